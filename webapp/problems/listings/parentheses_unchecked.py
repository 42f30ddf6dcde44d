class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        results, path = [], []

        def is_balanced():
            depth = 0
            for character in path:
                depth += 1 if character == "(" else -1
                if depth < 0:
                    return False
            return depth == 0

        def build(opened, closed):  # @ start
            if len(path) == 2 * n:
                if is_balanced():  # @ unbalanced
                    results.append("".join(path))  # @ solution
                return
            path.append("(")  # @ open
            build(opened + 1, closed)  # @ open
            path.pop()  # @ undo_open
            path.append(")")  # @ close
            build(opened, closed + 1)  # @ close
            path.pop()  # @ undo_close

        build(0, 0)
        return results
