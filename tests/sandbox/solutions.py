"""Solutions as learners write them."""

SUBSETS = """\
class Solution:
    def subsets(self, nums):
        found, path = [], []
        def grow(start):
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                grow(i + 1)
                path.pop()
        grow(0)
        return found
"""
SHARED_LIST = SUBSETS.replace("path[:]", "path")
NEVER_POPS = SUBSETS.replace("path.pop()", "pass")
SKIPS_EVERY_REPEAT = SUBSETS.replace("subsets(self, nums):", "subsetsWithDup(self, nums):").replace(
    "                path.append",
    "                if i and nums[i] == nums[i - 1]:\n                    continue\n                path.append",
)
KEEPS_RESULTS = """\
class Solution:
    found = []
    def subsets(self, nums):
        for size in range(len(nums) + 1):
            self.found.extend(combinations(nums, size))
        return self.found
"""
QUEENS = """\
def totalNQueens(n):
    used, queens = [0] * n, []
    def place(row):
        if row == n:
            return 1
        total = 0
        for column in range(n):
            if not used[column] and all(abs(column - c) != row - r for r, c in enumerate(queens)):
                used[column] = 1
                queens.append(column)
                total += place(row + 1)
                queens.pop()
                used[column] = 0
        return total
    return place(0)
"""
NEVER_UNMARKS = """\
var exist = function (board, word) {
    const walk = (r, c, i) => {
        if (i === word.length) return true;
        if (board[r]?.[c] !== word[i]) return false;
        board[r][c] = "#";
        return walk(r + 1, c, i + 1) || walk(r - 1, c, i + 1) || walk(r, c + 1, i + 1) || walk(r, c - 1, i + 1);
    };
    return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
};
"""
NEVER_LIFTS_A_QUEEN = """\
def totalNQueens(n):
    columns, rising, falling = set(), set(), set()
    def place(row):
        if row == n:
            return 1
        count = 0
        for column in range(n):
            if column not in columns and row + column not in rising and row - column not in falling:
                columns.add(column)
                rising.add(row + column)
                falling.add(row - column)
                count += place(row + 1)
        return count
    return place(0)
"""
CRUSHES_ONCE = """\
def candyCrush(board):
    height, width = len(board), len(board[0])
    gone = set()
    for r in range(height):
        for c in range(width):
            for run in ([(r, c + k) for k in range(3)], [(r + k, c) for k in range(3)]):
                if run[2][0] < height and run[2][1] < width and len({board[y][x] for y, x in run}) == 1:
                    gone.update(run)
    for c in range(width):
        kept = [board[r][c] for r in range(height) if (r, c) not in gone]
        for r, candy in enumerate([0] * (height - len(kept)) + kept):
            board[r][c] = candy
    return board
"""
