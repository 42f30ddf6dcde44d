class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        keys = ["", "", "abc", "def", "ghi", "jkl"]
        keys += ["mno", "pqrs", "tuv", "wxyz"]
        results, path = [], []

        def spell(index):  # @ start
            if index == len(digits):
                results.append("".join(path))  # @ solution
                return
            for letter in keys[int(digits[index])]:
                path.append(letter)  # @ add
                spell(index + 1)  # @ add
                path.pop()  # @ undo

        spell(0)
        return results
