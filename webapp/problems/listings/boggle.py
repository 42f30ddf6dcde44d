from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = {(r, c): tile for r, row in enumerate(board)
                 for c, tile in enumerate(row)}
        if Counter(word) - Counter("".join(cells.values())):  # @ +letter_counts letter_counts
            return False  # @ +letter_counts letter_counts
        steps = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        steps = sorted([*steps, (-1, -1), (-1, 1), (1, -1), (1, 1)])  # @ +diagonals
        used = set()
        path = []  # @ -early_check

        def extend(rest, choices):  # @ start
            if not rest:
                return True  # @ +early_check solution
                return "".join(path) == word  # @ -early_check solution misspelt
            for r, c in choices:
                tile = cells[r, c]
                if not rest.startswith(tile):  # @ +early_check early_check
                    continue  # @ +early_check early_check
                if tile == "#":  # @ -early_check blocked
                    continue  # @ -early_check blocked
                if (r, c) in used:  # @ used
                    continue  # @ used
                near = [(r + down, c + across) for down, across in steps
                        if (r + down, c + across) in cells]
                used.add((r, c))  # @ use
                path.append(tile)  # @ -early_check use
                if extend(rest[len(tile) :], near):  # @ use
                    return True  # @ return
                used.remove((r, c))  # @ undo
                path.pop()  # @ -early_check undo
            return False

        return extend(word, list(cells))
