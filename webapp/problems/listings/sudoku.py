class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        n = len(board)
        box = int(n ** 0.5)

        def options(row, column):
            top, left = row - row % box, column - column % box
            seen = set()
            for i in range(n):
                seen.add(board[row][i])
                seen.add(board[i][column])
                seen.add(board[top + i // box][left + i % box])
            return [d for d in "123456789"[:n] if d not in seen]

        def fill():  # @ start
            blanks = [(r, c) for r in range(n) for c in range(n)
                      if board[r][c] == "."]
            if not blanks:  # @ solution
                return True  # @ solution
            blanks.sort(key=lambda b: len(options(*b)))  # @ +fewest_first
            row, column = blanks.pop(0)
            digits = options(row, column)
            for digit in digits:
                board[row][column] = digit  # @ write
                if not all(options(*b) for b in blanks):  # @ +forward_check forward_check
                    board[row][column] = "."  # @ +forward_check forward_check
                    continue  # @ +forward_check forward_check
                if fill():  # @ write return
                    return True  # @ return
                board[row][column] = "."  # @ undo
            return False  # @ stuck

        for r in range(n):  # @ +clashing
            for c in range(n):  # @ +clashing
                given, board[r][c] = board[r][c], "."  # @ +clashing
                fits = given == "." or given in options(r, c)  # @ +clashing
                board[r][c] = given  # @ +clashing
                if not fits:  # @ +clashing clash
                    return  # @ +clashing clash
        fill()
