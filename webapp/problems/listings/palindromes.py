class Solution:
    def partition(self, s: str) -> list[list[str]]:
        results, path = [], []

        def is_palindrome(piece):
            return piece == piece[::-1]

        def cut(start):  # @ start
            if start == len(s):
                if not all(map(is_palindrome, path)):  # @ -early_check late_check
                    return  # @ -early_check late_check
                results.append(path[:])  # @ solution
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if not is_palindrome(piece):  # @ +early_check early_check
                    continue  # @ +early_check early_check
                path.append(piece)  # @ cut
                cut(end)  # @ cut
                path.pop()  # @ undo

        cut(0)
        return results
