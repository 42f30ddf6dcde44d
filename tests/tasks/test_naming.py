"""Which task code is taken for, where a name is shared, common, or one of several."""

import pytest

from tests.debugger.test_anything import Pressed
from tests.sampling import sampled
from tests.tasks.dealt import TASKS
from webapp.debugger.reading import read_code, stub

CAN_BREAK = """class Solution:
    def wordBreak(self, s, wordDict):
        return not s or any(s.startswith(w) and self.wordBreak(s[len(w):], wordDict) for w in wordDict)
"""
SENTENCES = """var wordBreak = function (s, wordDict) {
  const rests = (w) => (w === s ? [w] : wordBreak(s.slice(w.length), wordDict).map((rest) => `${w} ${rest}`));
  return wordDict.filter((w) => s.startsWith(w)).flatMap(rests);
};
"""
PATH_COUNT = """class Solution:
    def pathSum(self, root, targetSum):
        def down(node, left):
            return (node.val == left) + sum(down(c, left - node.val) for c in (node.left, node.right) if c)
        return down(root, targetSum) + sum(self.pathSum(c, targetSum) for c in (root.left, root.right) if c)
"""
MOVES = """def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, b)
        hanoi(n - 1, c, b, a)
"""
GUESS = """def NAME(board, word):
    def on(r, c, rest, used):
        if not (0 <= r < len(board) and 0 <= c < len(board)) or board[r][c] != rest[0] or (r, c) in used:
            return False
        return not rest[1:] or any(on(r + y, c + x, rest[1:], []) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return any(on(r, c, word, []) for r in range(len(board)) for c in range(len(board)))
"""


def key_of(code, key=None):
    task = read_code(code, None, TASKS.values(), key).task
    return task and task.key


@pytest.mark.parametrize(
    ("key", "header"),
    [
        (36, "boolean isValidSudoku(char[][] board)"),
        (113, "List<List<Integer>> pathSum(TreeNode root, int targetSum)"),
        (139, "boolean wordBreak(String s, List<String> wordDict)"),
        (140, "List<String> wordBreak(String s, List<String> wordDict)"),
        (797, "List<List<Integer>> allPathsSourceTarget(int[][] graph)"),
        (967, "int[] numsSameConsecDiff(int n, int k)"),
        (1239, "int maxLength(List<String> arr)"),
        (1255, "int maxScoreWords(String[] words, char[] letters, int[] score)"),
        (1718, "int[] constructDistancedSequence(int n)"),
        (1980, "String findDifferentBinaryString(String[] nums)"),
    ],
)
def test_javas_stub_is_leetcodes(key, header):
    assert f"public {header} {{" in stub(TASKS[key], "java")


@pytest.mark.parametrize(
    ("code", "key"),
    [
        (CAN_BREAK, 139),
        (CAN_BREAK + "print(f'{1} {2}', ' ')", 139),
        ("def wordBreak(s, wordDict):\n    s = ' ' + s", 139),
        (SENTENCES, 140),
        ("def word_break(s, words):\n    return [' '.join(words)]", 140),
        ("def wordBreak(s, words):\n    return [f'{w} {s}' for w in words]", 140),
        ("/** @return {string[]} */\nvar wordBreak = function(s, wordDict) {};", 140),
        ('def wordBreak(self, s, wordDict):\n    """:rtype: bool"""\n    return " " in s', 139),
        ("def pathSum(self, root, sum):\n    pass", 113),
        ("def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:\n    pass", None),
        ("class Solution { public int pathSum(TreeNode root, int targetSum) { } }", None),
        ("def pathSum(root, target):\n    pass\ndef hasPathSum(root, n):\n    return pathSum(root, n)", None),
        ("def find_word(board, word):\n    pass\nprint(find_word([], ''))", "boggle"),
        ("function checkWord( board, guess ) {}", "boggle"),
        ("const isValid = (board, word) => true;", "boggle"),
        (
            "boolean isValid(char[][] board, String guess) {}\nvoid main() {\n  isValid(a, b);\n}",
            "boggle",
        ),
        ("class Solution:\n    def isValid(self, s: str) -> bool:\n        pass", None),
        ("def isValid(board, row, col, digit):\n    pass", None),
        ("def isValid(board, guess):\n    pass\ndef solve(board):\n    isValid(board, 1)", None),
        ("def findWord(text, word):\n    pass", None),
        (MOVES, None),
        ("def isValidSudoku(board): pass\ndef solve(board):\n    isValidSudoku(board)", None),
        ("def isValidSudoku(board): pass\ndef demo():\n    isValidSudoku([])", 36),
        ("def tower_of_hanoi(disks):\n    pass", "hanoi"),
        ("class A { static void hanoi(int n) {} }", None),
        ("def subset_sum(nums, target, i=0):\n    pass", "subset-sum"),
        ("def smallestNumber(self, n: int) -> int:\n    pass", None),
        ("def findPath(graph, start, end):\n    pass", None),
        (
            "def isValidSudoku(b): pass\nclass S:\n    def solveSudoku(self, b):\n        isValidSudoku(b)",
            37,
        ),
        ("def restoreIpAddresses(s):\n    return partition(s)\ndef partition(s):\n    pass", 93),
        ("function partition(s)\n{\n  splitString(s);\n}\nfunction splitString(s)\n{\n}", 131),
        ("def subsets(nums):\n    pass\ndef isSubsetSum(arr, sum):\n    subsets(arr)", "subset-sum"),
    ],
)
def test_the_task_that_code_is_named_for(code, key):
    assert key_of(code) == key


def test_a_chosen_task_takes_a_synonym_with_any_parameters_but_no_helper():
    assert read_code("def checkWord(b, w): pass", None, TASKS.values(), "boggle").function == "checkWord"
    code = "def isValid(r, c):\n    pass\ndef solve(b, w):\n    isValid(0, 0)"
    assert read_code(code, None, TASKS.values(), "boggle").function is None


@pytest.mark.parametrize(
    ("code", "fields"),
    sampled(
        [
            (CAN_BREAK, {"task": 140}),
            (SENTENCES, {"task": 139}),
            (PATH_COUNT, {}),
            (PATH_COUNT, {"task": 113}),
            (MOVES + "hanoi(2, 1, 2, 3)", {"task": "hanoi"}),
            (MOVES.replace("a, b, c", "a=1, b=2, c=3"), {}),
            ("def hanoi(n):\n    return hanoi(n - 1) + [n] + hanoi(n - 1) if n else []", {}),
            (GUESS.replace("NAME", "find_word").replace("for x in (-1, 0, 1)", "for x in (-1, 0, 1) if not x * y"), {}),
        ],
        2,
    ),
)
def test_a_solution_of_another_problem_is_only_run(client, code, fields):
    assert Pressed(client, code, **fields).verdict == "ran"


@pytest.mark.parametrize(
    ("code", "fields"),
    sampled(
        [
            *((GUESS.replace("NAME", name), {}) for name in ("isValid", "find_word", "checkWord")),
            (CAN_BREAK.replace("any(", "all("), {}),
            (SENTENCES.replace("[w]", "[]"), {}),
            ("class Solution:\n    def pathSum(self, root, targetSum):\n        return []", {}),
            ("def missing(nums):\n    return '1' * len(nums)\nprint(missing(['0']))", {"task": 1980}),
        ],
        2,
    ),
)
def test_a_mistake_is_judged_under_any_of_the_names(client, code, fields):
    assert Pressed(client, code, **fields).verdict == "wrong"
