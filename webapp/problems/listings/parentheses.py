class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        results, path = [], []

        def build(opened, closed):  # @ start
            if len(path) == 2 * n:
                results.append("".join(path))  # @ solution
                return
            if opened < n:  # @ all_opened
                path.append("(")  # @ open
                build(opened + 1, closed)  # @ open
                path.pop()  # @ undo_open
            if closed < opened:  # @ nothing_to_close
                path.append(")")  # @ close
                build(opened, closed + 1)  # @ close
                path.pop()  # @ undo_close

        build(0, 0)
        return results
