"""The most wasteful solutions of kinds that LeetCode is thought to accept. None may be called slow."""

from textwrap import dedent

_PYTHON = {
    "47 every order, then a set": """
        def permuteUnique(nums):
            found = []
            def extend(path):
                if len(path) == len(nums):
                    order = [nums[i] for i in path]
                    if order not in found:
                        found.append(order)
                for i in range(len(nums)):
                    if i not in path:
                        extend(path + [i])
            extend([])
            return found""",
    "47 built-ins": "def permuteUnique(nums): return list(set(permutations(nums)))",
    "60 counts up to k": """
        def getPermutation(n, k):
            count, used = 0, [False] * (n + 1)
            def extend(text):
                nonlocal count
                if len(text) == n:
                    count += 1
                    return text if count == k else ""
                for digit in range(1, n + 1):
                    if not used[digit]:
                        used[digit] = True
                        found = extend(text + str(digit))
                        used[digit] = False
                        if found:
                            return found
            return extend("")""",
    "52 every order of columns": """
        def totalNQueens(n):
            return sum(
                n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)})
                for p in permutations(range(n))
            )""",
    "51 looks at the whole board": """
        def solveNQueens(n):
            board, found = [["."] * n for _ in range(n)], []
            def is_safe(row, column):
                for r in range(n):
                    for c in range(n):
                        if board[r][c] == "Q" and (c == column or abs(r - row) == abs(c - column)):
                            return False
                return True
            def place(row):
                if row == n:
                    return found.append(["".join(each) for each in board])
                for column in range(n):
                    if is_safe(row, column):
                        board[row][column] = "Q"
                        place(row + 1)
                        board[row][column] = "."
            place(0)
            return found""",
    "37 starts from the corner each time": """
        def solveSudoku(board):
            def fits(r, c, digit):
                for i in range(9):
                    if digit in (board[r][i], board[i][c], board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3]):
                        return False
                return True
            def fill():
                for r in range(9):
                    for c in range(9):
                        if board[r][c] == ".":
                            for digit in "123456789":
                                if fits(r, c, digit):
                                    board[r][c] = digit
                                    if fill():
                                        return True
                                    board[r][c] = "."
                            return False
                return True
            fill()""",
    "1655 every split for each pile": """
        def canDistribute(nums, quantity):
            full = 1 << len(quantity)
            sums = [sum(q for i, q in enumerate(quantity) if mask >> i & 1) for mask in range(full)]
            can = [True] + [False] * (full - 1)
            for pile in Counter(nums).values():
                for mask in reversed(range(full)):
                    part = mask
                    while part:
                        if sums[part] <= pile and can[mask ^ part]:
                            can[mask] = True
                        part = (part - 1) & mask
            return can[-1]""",
    "1799 every mask and both orders, with its own gcd": """
        def maxScore(nums):
            def divisor(a, b):
                return divisor(b, a % b) if b else a
            @cache
            def best(mask, turn):
                score = 0
                for i in range(len(nums)):
                    for j in range(len(nums)):
                        if i != j and not mask >> i & 1 and not mask >> j & 1:
                            rest = best(mask | 1 << i | 1 << j, turn + 1)
                            score = max(score, turn * divisor(nums[i], nums[j]) + rest)
                return score
            return best(0, 1)""",
    "77 every mask": """
        def combine(n, k):
            masks = [mask for mask in range(1 << n) if bin(mask).count("1") == k]
            return [[i + 1 for i in range(n) if mask >> i & 1] for mask in masks]""",
    "77 takes or skips to the end": """
        def combine(n, k):
            def choose(i, path):
                if i > n:
                    return [path] if len(path) == k else []
                return choose(i + 1, path + [i]) + choose(i + 1, path)
            return choose(1, [])""",
    "39 every order, then a set": """
        def combinationSum(candidates, target):
            found = set()
            def extend(path, left):
                if left == 0:
                    found.add(tuple(sorted(path)))
                for number in candidates:
                    if number <= left:
                        extend(path + [number], left - number)
            extend([], target)
            return list(found)""",
    "40 overshoots": """
        def combinationSum2(candidates, target):
            candidates.sort()
            found = []
            def extend(start, path):
                if sum(path) == target:
                    found.append(path)
                if sum(path) < target:
                    for i in range(start, len(candidates)):
                        if i == start or candidates[i] != candidates[i - 1]:
                            extend(i + 1, path + [candidates[i]])
            extend(0, [])
            return found""",
    "131 every set of cuts": """
        def partition(s):
            found = []
            for mask in range(1 << len(s) - 1):
                ends = [0] + [i + 1 for i in range(len(s) - 1) if mask >> i & 1] + [len(s)]
                pieces = [s[a:b] for a, b in zip(ends, ends[1:])]
                if all([piece == piece[::-1] for piece in pieces]):
                    found.append(pieces)
            return found""",
    "22 every string": """
        def generateParenthesis(n):
            def is_balanced(text):
                depths = list(accumulate(1 if mark == "(" else -1 for mark in text))
                return min(depths) == depths[-1] == 0
            return ["".join(text) for text in product("()", repeat=2 * n) if is_balanced(text)]""",
    "212 a set of prefixes, never pruned": """
        def findWords(board, words):
            starts, whole, found = {word[:i + 1] for word in words for i in range(len(word))}, set(words), set()
            def trace(r, c, text, seen):
                if 0 <= r < len(board) and 0 <= c < len(board[0]) and (r, c) not in seen:
                    text += board[r][c]
                    if text in whole:
                        found.add(text)
                    if text in starts:
                        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                            trace(y, x, text, seen | {(r, c)})
            for r in range(len(board)):
                for c in range(len(board[0])):
                    trace(r, c, "", set())
            return list(found)""",
    "980 looks at the whole grid at each end": """
        def uniquePathsIII(grid):
            def walk(r, c):
                if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] < 0:
                    return 0
                if grid[r][c] == 2:
                    return int(all([cell != 0 for row in grid for cell in row]))
                grid[r][c] = -1
                count = sum(walk(r + y, c + x) for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0)))
                grid[r][c] = 0
                return count
            return next(walk(r, row.index(1)) for r, row in enumerate(grid) if 1 in row)""",
    "hanoi makes every move": "def hanoi(n): return hanoi(n - 1) + 1 + hanoi(n - 1) if n else 0",
    "3211 every string": """
        def validStrings(n):
            def write(text):
                if len(text) < n:
                    return write(text + "0") + write(text + "1")
                return [text] if all([text[i:i + 2] != "00" for i in range(n - 1)]) else []
            return write("")""",
    "subset-sum every mask": """
        def isSubsetSum(arr, target):
            masks = range(1 << len(arr))
            return any(sum([n for i, n in enumerate(arr) if mask >> i & 1]) == target for mask in masks)""",
    "494 every choice of signs": """
        def findTargetSumWays(nums, target):
            def ways(i, total):
                if i == len(nums):
                    return int(total == target)
                return ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])
            return ways(0, 0)""",
    "2597 checks against the whole path": """
        def beautifulSubsets(nums, k):
            def count(start, path):
                later = [i for i in range(start, len(nums)) if all([abs(nums[i] - n) != k for n in path])]
                return sum(1 + count(i + 1, path + [nums[i]]) for i in later)
            return count(0, [])""",
    "526 from the first place": """
        def countArrangement(n):
            used = [False] * (n + 1)
            def count(place):
                if place > n:
                    return 1
                ways = 0
                for number in range(1, n + 1):
                    if not used[number] and (number % place == 0 or place % number == 0):
                        used[number] = True
                        ways += count(place + 1)
                        used[number] = False
                return ways
            return count(1)""",
    "2375 every order of nine digits": """
        def smallestNumber(pattern):
            for order in permutations("123456789", len(pattern) + 1):
                if all([(a < b) == (way == "I") for a, b, way in zip(order, order[1:], pattern)]):
                    return "".join(order)""",
    "1415 every string": """
        def getHappyString(n, k):
            happy = [text for text in product("abc", repeat=n) if all([a != b for a, b in pairwise(text)])]
            return "".join(happy[k - 1]) if k <= len(happy) else ''""",
    "301 keeps or drops each parenthesis": """
        def removeInvalidParentheses(s):
            found = set()
            def scan(i, text, depth):
                if i == len(s):
                    return depth == 0 and found.add(text)
                if s[i] in "()":
                    scan(i + 1, text, depth)
                if s[i] != ")" or depth:
                    scan(i + 1, text + s[i], depth + (s[i] == "(") - (s[i] == ")"))
            scan(0, "", 0)
            longest = max(map(len, found))
            return [text for text in found if len(text) == longest]""",
    "282 works out each text": """
        def addOperators(num, target):
            found = []
            for signs in product(["", "+", "+-", "*"], repeat=len(num) - 1):
                text = "".join([digit + sign for digit, sign in zip(num, signs)]) + num[-1]
                value = sum([prod(map(int, term.split("*"))) for term in text.split("+")])
                if value == target and not re.search("(?<![0-9])0[0-9]", text):
                    found.append(text.replace("+-", "-"))
            return found""",
    "1849 every cutting": """
        def splitString(s):
            def cut(start, terms):
                if start == len(s):
                    return len(terms) > 1 and all(a - b == 1 for a, b in pairwise(terms))
                return any(cut(end, terms + [int(s[start:end])]) for end in range(start + 1, len(s) + 1))
            return cut(0, [])""",
    "140 has no memo": """
        def wordBreak(s, wordDict):
            heads = [word for word in wordDict if s.startswith(word)]
            rests = [word + " " + rest for word in heads for rest in wordBreak(s[len(word):], wordDict)]
            return rests + [s] * (s in heads)""",
    "1219 steps before it looks": """
        def getMaximumGold(grid):
            def dig(r, c, seen):
                if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or not grid[r][c] or (r, c) in seen:
                    return 0
                steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
                return grid[r][c] + max([dig(r + y, c + x, seen | {(r, c)}) for y, x in steps])
            return max(dig(r, c, set()) for r in range(len(grid)) for c in range(len(grid[0])))""",
    "graph-colouring tries every colour against every edge": """
        def graphColoring(v, edges, m):
            def paint(colours):
                if any([max(a, b) < len(colours) and colours[a] == colours[b] for a, b in edges]):
                    return False
                return len(colours) == v or any(paint(colours + [colour]) for colour in range(m))
            return paint([])""",
    "boggle makes a new grid of marks for each start": """
        def findWord(board, guess):
            n = len(board)
            def trace(r, c, i, used):
                if i == len(guess):
                    return True
                if not (0 <= r < n and 0 <= c < n) or used[r][c] or board[r][c] != guess[i]:
                    return False
                used[r][c] = True
                found = any(trace(r + y, c + x, i + 1, used) for y in (-1, 0, 1) for x in (-1, 0, 1))
                used[r][c] = False
                return found
            return any(trace(r, c, 0, [[False] * n for _ in board]) for r in range(n) for c in range(n))""",
    "knights-tour takes the moves as they come": """
        def tourOfKnight(m, n, r, c):
            board = [[-1] * n for _ in range(m)]
            leaps = [(y, x) for y in range(-2, 3) for x in range(-2, 3) if abs(y * x) == 2]
            def visit(r, c, moves):
                if not (0 <= r < m and 0 <= c < n) or board[r][c] >= 0:
                    return False
                board[r][c] = moves
                if moves == m * n - 1 or any(visit(r + y, c + x, moves + 1) for y, x in leaps):
                    return True
                board[r][c] = -1
            visit(r, c, 0)
            return board""",
    "2305 every way": """
        def distributeCookies(cookies, k):
            def largest(owners):
                shares = [0] * k
                for bag, child in zip(cookies, owners):
                    shares[child] += bag
                return max(shares)
            return min(map(largest, product(range(k), repeat=len(cookies))))""",
    "473 does not sort, and tries every side": """
        def makesquare(matchsticks):
            sides = [sum(matchsticks) // 4] * 4
            def lay(i):
                if i == len(matchsticks):
                    return True
                for side in range(4):
                    if matchsticks[i] <= sides[side]:
                        sides[side] -= matchsticks[i]
                        if lay(i + 1):
                            return True
                        sides[side] += matchsticks[i]
                return False
            return sum(matchsticks) % 4 == 0 and lay(0)""",
    "698 fills one group at a time, with no memo": """
        def canPartitionKSubsets(nums, k):
            share, used = sum(nums) // k, [False] * len(nums)
            def fill(start, groups, total):
                if groups == 0 or total == share:
                    return groups == 0 or fill(0, groups - 1, 0)
                for i in range(start, len(nums)):
                    if not used[i] and total + nums[i] <= share:
                        used[i] = True
                        if fill(i + 1, groups, total + nums[i]):
                            return True
                        used[i] = False
                return False
            return sum(nums) % k == 0 and fill(0, k, 0)""",
    "698 tries every group for each number": """
        def canPartitionKSubsets(nums, k):
            nums.sort(reverse=True)
            room = [sum(nums) // k] * k
            def place(i):
                if i == len(nums):
                    return True
                for group in range(k):
                    if nums[i] <= room[group]:
                        room[group] -= nums[i]
                        if place(i + 1):
                            return True
                        room[group] += nums[i]
                return False
            return sum(nums) % k == 0 and place(0)""",
    "1723 every subset for each worker": """
        def minimumTimeRequired(jobs, k):
            sums = [sum(job for i, job in enumerate(jobs) if mask >> i & 1) for mask in range(1 << len(jobs))]
            least = sums[:]
            for _ in range(k - 1):
                for mask in reversed(range(len(sums))):
                    part = mask
                    while part:
                        least[mask] = min(least[mask], max(sums[part], least[mask ^ part]))
                        part = (part - 1) & mask
            return least[-1]""",
    "1723 does not sort, and only stops at the best so far": """
        def minimumTimeRequired(jobs, k):
            loads, best = [0] * k, [inf]
            def assign(job):
                if job == len(jobs):
                    best[0] = min(best[0], max(loads))
                    return
                for worker in range(k):
                    if loads[worker] + jobs[job] < best[0]:
                        loads[worker] += jobs[job]
                        assign(job + 1)
                        loads[worker] -= jobs[job]
                    if loads[worker] == 0:
                        break
            assign(0)
            return best[0]""",
}
# By a name that begins with the task's key.
WASTEFUL = {name: dedent(code).strip() for name, code in _PYTHON.items()}
