"""From a reference, examples and constraints to types, facts and inputs."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import strategies as st

from tests.sampling import given_sampled, sampled
from webapp.debugger.own.inputs import all_inputs, fresh_inputs, smaller_inputs
from webapp.debugger.own.problem import Description, read_problem
from webapp.debugger.types.nodes import tree_of
from webapp.page.fields import FieldError
from webapp.solvers.budget import Budget

NUMS = "nums = [3, 9, 4], k = 2"
GRID = 'grid = [["1","0","0"],["0","1","1"]]'
WORDS = 's = "leet", words = ["le", "et", "e"]'


def problem(call, constraints="", reference=None, **others):
    names = [piece.split()[-1] for piece in call.split("\n")[0].split(" = ")[:-1]]
    return read_problem(Description(reference or f"def solve({', '.join(names)}): pass", call, constraints, **others))


def inputs_of(*described, **others):
    groups = all_inputs(problem(*described, **others), Budget.of(600))
    return [arguments for group in groups.values() for arguments, _ in group]


@pytest.mark.parametrize(
    ("reference", "call", "signature"),
    [
        ("def f(a, k): pass", "f([1], 2)", "f(a: List[int], k: int)"),
        ("def f(a, k=0): pass", "[1]", "f(a: List[int])"),
        ("def go(a, i): pass\ndef f(a, k): return go(a, 0)", "[1]\n2", "f(a: List[int], k: int)"),
        ("def f(a, k):\n  def go(i, j): pass\n  return go(0, 0)", "k = 2, a = [1]", "f(a: List[int], k: int)"),
        ("class Solution:\n  def f(self, a: List[str], x: float): pass", "[], 2", "f(a: List[str], x: float)"),
        ("def f(root): return root.left", "[1,null,2,null,null]", "f(root: Optional[TreeNode])"),
        ("def f(head): return head.next", "[1,2]", "f(head: Optional[ListNode])"),
        ("def f(t: Optional[TreeNode]): pass", "[]", "f(t: Optional[TreeNode])"),
        ("def f(a: set[int], p: tuple[int, str]): pass", "{1, 2}, (1, 'x')", "f(a: Set[int], p: Tuple[int, str])"),
        ("def f(graph): pass", "{1: [2], 2: []}", "f(graph: Dict[int, List[int]])"),
        ("f = lambda a, b: a", "true, 'x'", "f(a: bool, b: str)"),
        ("/** @param {TreeNode} top */\nvar f = function (top) {};", "[1]", "f(top: Optional[TreeNode])"),
        ("const f = (a, k) => a;", "[1], 2.5", "f(a: List[int], k: float)"),
        ("function f(a: Array<number[]>, l: ListNode | null): void {}", "[[1]], []", "f(a: List[List[int]], l: Opti"),
        (
            "class Solution {\n  public int f(Map<String, Integer> m, char[][] g) { return 0; }\n}",
            '{"a":1}, [["x"]]',
            "f(m: Dict[str, int], g: List[List[str]])",
        ),
        (
            "class S {\n static int go(int n) { return n; }\n static int f(int n) {\n  return go(n);\n }\n}",
            "3",
            "f(n: int)",
        ),
    ],
)
def test_the_signature_comes_from_the_code_and_the_examples(reference, call, signature):
    task = problem(call, reference=reference).task
    written = ", ".join(f"{name}: {type_.annotation}" for name, type_ in task.parameters.items())
    assert f"{task.function}({written})".startswith(signature)


@pytest.mark.parametrize(
    "call",
    [
        "nums = [1,2], k = 3\nnums = [4], k = 5",
        "solve([1, 2], 3)\r\n\r\nsolve([4], 5)\r\n",
        "[1,2]\n3\n[4]\n5",
        "nums =\n[1,2]\nk =\n3\nnums =\n[4]\nk =\n5",
        "nums = [\n  1,\n  2\n], k = 3\n# another\nk = 5, nums = [4]",
        "Example 1:\n\nInput: nums = [1,2], k = 3\nOutput: 3\nExplanation: 1 + 2,\nand no more.\n\nExample 2:\n"
        "Input: nums = [4], k = 5\nOutput: 4\nConstraints:\n1 <= k <= 9",
        "**Input:** nums = [1,2], k = 3 **Output:** 3\n**Input:** nums = [4], k = 5 **Output:** 4",
        "```\n\ufeffnums\xa0=\xa0[1,2], k = 3\nnums = [4], k = 5\n```",
    ],
)
def test_examples_read_alike_however_they_were_pasted(call):
    read = problem(call, reference="def solve(nums, k): pass")
    assert read.task.examples == [[[1, 2], 3], [[4], 5]]
    assert [each.output for each in read.examples] == (["3", "4"] if "Output" in call else [None, None])


@pytest.mark.parametrize(
    ("call", "line", "meaning"),
    [
        (NUMS, "1 <= nums.length <= 10^4", "the length of nums is from 1 to 10,000"),
        (NUMS, "- `1 ≤ len(nums) ≤ 2 × 10⁴`", "the length of nums is from 1 to 20,000"),
        (
            NUMS,
            "<li><code>1 &lt;= nums.size() &lt;= 10<sup>3</sup></code></li>",
            "the length of nums is from 1 to 1,000",
        ),
        (
            NUMS,
            "-10^4 < nums[i], k < 1e4",
            "nums[i] is above -10,000 and below 10,000; k is above -10,000 and below 10,000",
        ),
        (NUMS, "-2**31 <= k <= 2^31 - 1", "k is from -2,147,483,648 to 2,147,483,647"),
        (
            NUMS,
            "1 <= k <= nums.length <= 1,000",
            "k is from 1 to the length of nums; the length of nums is at most 1,000",
        ),
        (NUMS, "9 >= k >= 1", "k is at most 9 and at least 1"),
        (NUMS, "1 <= k <= 9, 2 <= nums[i] <= 20", "k is from 1 to 9; nums[i] is from 2 to 20"),
        (NUMS, "0 <= sum(nums[i]) <= 1000", "the sum of nums is from 0 to 1,000"),
        (NUMS, "nums.length == 2 * k - 1", "the length of nums is (2 × k) - 1"),
        (NUMS, "k is in the range [1, 5].", "k is from 1 to 5"),
        (NUMS, "k is even.", "k mod 2 is 0"),
        (NUMS, "All the integers in nums are unique.", "the items of nums are all different"),
        (NUMS, "nums[i] is either 3, 4, or 9.", "nums[i] is 3, 4 or 9"),
        ("a = [1, 2]", "a is sorted in non-decreasing order.", "the items of a are in ascending order"),
        (
            "a = [2, 1]",
            "a is strictly decreasing",
            "the items of a are all different; the items of a are in descending order",
        ),
        (GRID, "grid[i][j] is ‘0’ or ‘1’.", 'grid[i][j] is "0" or "1"'),
        (WORDS, "s and words[i] consist of only lowercase English letters.", "s[i] is a to z; words[i][j] is a to z"),
        (WORDS, "s consists of English letters, digits and spaces ' '.", 's[i] is a to z, A to Z, 0 to 9 or " "'),
        (WORDS, "All the strings of words are unique.", "the items of words are all different"),
        (WORDS, "1 <= words[i].length <= |s|", "the length of words[i] is from 1 to the length of s"),
        ('s = "()"', "s consists of parentheses only '()[]'.", 's[i] is "(", ")", "[" or "]"'),
        ('digits = "23"', "digits[i] is a digit in the range ['2', '4'].", 'digits[i] is "2", "3" or "4"'),
        ('digits = "23"', "digits consists of digits only", "digits[i] is 0 to 9"),
        ('way = "up"', 'way is "up" or "down"', 'way is "up" or "down"'),
    ],
)
def test_a_line_is_read_and_said_back(call, line, meaning):
    [read] = problem(call, line).lines
    assert (read.cause, read.meaning) == ("", meaning)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nums is an ascending array that is possibly rotated.", "no form that is known"),
        ("nums is not sorted", "no form that is known"),
        ("At most one valid answer exists.", "no form that is known"),
        ("1 <= n <= 20", "n is not a parameter"),
        ("nums[i] != nums[j]", "same index"),
        ("nums[i] <= nums[i + 1]", "no form that is known"),
        ("1 <= k[i] <= 5", "not a list or a string"),
        ("1 <= nums <= 5", "not a number"),
        ("k <= 9^9^9", "power"),
        ("nums consists of lowercase letters", "another kind"),
    ],
)
def test_a_line_that_is_not_understood_is_listed_with_the_cause_and_limits_nothing(line, cause):
    read = problem(NUMS, line)
    assert cause in read.lines[0].cause
    assert read.assumptions == problem(NUMS).assumptions


def test_a_power_that_was_flattened_by_copying_is_pointed_out():
    [line] = problem(NUMS, "1 <= nums.length <= 104").lines
    assert (line.meaning[-6:], "write 10^4" in line.remark) == ("to 104", True)


def is_search_tree(values):
    def walk(node):
        return [*walk(node.left), node.val, *walk(node.right)] if node else []

    return all(one < other for one, other in pairwise(walk(tree_of(values))))


KEPT = {
    "binary search": (
        "nums = [-2, 0, 3], target = 3",
        "1 <= nums.length <= 10^4\n-10^4 < nums[i], target < 10^4\nnums has distinct values sorted in ascending order.",
        lambda nums, target: nums and nums == sorted(set(nums)) and max(map(abs, [*nums, target])) < 10**4,
    ),
    "grid": (
        GRID,
        "1 <= m <= 5\n2 <= n <= 30\nm == grid.length\nn == grid[i].length\ngrid[i][j] is '0' or '1'.",
        lambda g: 1 <= len(g) <= 5 and all(2 <= len(row) == len(g[0]) <= 30 and set(row) <= {"0", "1"} for row in g),
    ),
    "square": (
        "matrix = [[1,2],[3,4]]",
        "n == matrix.length == matrix[i].length\n1 <= n <= 20\n-9 <= matrix[i][j] <= 9",
        lambda m: 1 <= len(m) <= 20 and all(len(row) == len(m) for row in m),
    ),
    "edges": (
        "n = 3, edges = [[0,1],[1,2]]",
        "2 <= n <= 50\n0 <= edges.length <= 60\nedges[i] = [ai, bi]\n0 <= ai, bi < n\nai != bi",
        lambda n, edges: all(len(e) == 2 and 0 <= min(e) < max(e) < n for e in edges),
    ),
    "intervals": (
        "spans = [[1,3],[2,6]]",
        "1 <= spans.length <= 9\nspans[i].length == 2\n0 <= spans[i][0] <= spans[i][1] <= 10^4",
        lambda spans: all(0 <= start <= end <= 10**4 for start, end in spans),
    ),
    "equal lengths": (
        "n = 2, weights = [1,2], values = [5,6]",
        "n == weights.length == values.length\n1 <= n <= 40\n1 <= weights[i], values[i] <= 99",
        lambda n, weights, values: n == len(weights) == len(values),
    ),
    "k of n": ("n = 4, k = 2", "1 <= k <= n <= 20", lambda n, k: 1 <= k <= n <= 20),
    "product": ("m = 2, n = 3", "1 <= m, n <= 20\nm * n <= 40", lambda m, n: 1 <= m * n <= 40),
    "search tree": (
        "root = [2,1,3]",
        "The number of nodes in the tree is in the range [1, 50].\n0 <= Node.val <= 99\nroot is a binary search tree.",
        lambda root: 1 <= len(root) - root.count(None) <= 50 and is_search_tree(root),
    ),
    "sorted, by the example": ("a = [-2,0,3,8,9], x = 3", "", lambda a, x: a == sorted(set(a)) and -2 <= x <= 9),
    "letters, by the example": (WORDS, "", lambda s, words: s and all(words) and set("".join([s, *words])) <= {*"let"}),
    "a square of strings, by the example": ('maze = ["..#","#..","..."]', "", lambda m: {*map(len, m)} == {len(m)}),
    "pairs, by the example": ("points = [[1,2],[3,4],[0,5]]", "", lambda points: {*map(len, points)} == {2}),
    "a cell, by its name": ("n = 5, row = 2, col = 1", "", lambda n, row, col: 0 <= min(row, col) <= max(row, col) < n),
    "words that happen to be short": (
        'names = ["a","b"]',
        "2 <= names.length <= 5\n1 <= names[i].length <= 4",
        lambda names: all(1 <= len(name) <= 4 for name in names),
    ),
    "nested": ("items = [1,[2,[3]],4]", "", lambda items: set(json.dumps(items)) <= set("[], 1234")),
    "dict": ('ages = {"al": 3, "bo": 9}', "", lambda ages: all(1 <= age <= 9 for age in ages.values())),
}


@pytest.mark.parametrize("name", sampled(KEPT, 3))
def test_every_input_keeps_the_constraints_and_there_are_many(name):
    call, constraints, holds = KEPT[name]
    reference = "def f(root): root.left" if "root" in call else None
    read, inputs = problem(call, constraints, reference), inputs_of(call, constraints, reference)
    assert [line.text for line in read.lines if line.cause] == []
    assert len(inputs) >= 40
    smaller = [each for each, _ in smaller_inputs(read, max(inputs[:80], key=read.task.size), Budget.of(600))]
    fresh = [each for each, _ in fresh_inputs(read, Random(1), Budget.of(600))]
    assert smaller
    assert [each for each in [*inputs, *smaller, *fresh] if not holds(*each)] == []


def test_the_inputs_reach_the_limits_and_are_always_the_same():
    call, constraints, _ = KEPT["intervals"]
    inputs = inputs_of(call, constraints)
    assert {len(spans) for (spans,) in inputs} >= {1, 9}
    assert max(end for (spans,) in inputs for _, end in spans) == 10**4
    assert inputs == inputs_of(call, constraints)


def test_an_input_that_is_ruled_out_is_not_tried():
    assert [[1], 1] in inputs_of(NUMS)
    assert [[1], 1] not in inputs_of(NUMS, ruled_out="k = 1, nums = [1]")


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"reference": " "}, "reference", "Paste a solution"),
        ({"reference": "Dear teacher, my dog ate it."}, "reference", "No function was found"),
        ({"reference": "#include <vector>\nint f(int a, int b) {}"}, "reference", "C++"),
        ({"call": ""}, "call", "Give an example"),
        ({"call": "nums = range(3), k = 2"}, "call", "not an input"),
        ({"call": "nums = [1, 2, k = 2"}, "call", "not an input"),
        ({"call": "1, 2, 3"}, "call", "gives 3 values"),
        ({"call": "[1], 2\n'x', 2"}, "call", "one kind of value"),
        ({"constraints": "5 <= k <= 3"}, "constraints", "allow no input: k would be at least 5 and at most 3"),
        ({"constraints": "k > nums.length\nnums.length >= 3\nk < 3"}, "constraints", "allow no input"),
        ({"constraints": "nums.length <= 2"}, "constraints", "The example breaks “nums.length <= 2”"),
        ({"constraints": "k > 0\n" * 61}, "constraints", "the limit is 60"),
        ({"ruled_out": NUMS}, "ruled_out", "Every example is ruled out"),
        ({"checker": "def ok(output): pass"}, "checker", "takes (output, nums, k)"),
    ],
)
def test_what_cannot_be_used_is_refused_beside_its_box(changes, field, message):
    with pytest.raises(FieldError) as caught:
        read_problem(Description("def f(nums, k): pass", NUMS)._replace(**changes))
    assert (caught.value.field, message in caught.value.message) == (field, True), caught.value.message


CALLS = [NUMS, GRID, WORDS, "x = 1.5, on = true", "a = [[1,'x'],[2,'y']], d = {'k': [1]}", "a = [], s = ''", "a = [[]]"]
TERMS = [
    *"kxasd012",
    "-1",
    "10^9",
    "2.5",
    "n",
    "1/0",
    "nums[i]",
    "nums[0]",
    "a[i]",
    "a[i][0]",
    "a[i][1]",
    "s[i]",
    "n * k",
]
TERMS += ["nums.length", "s.length", "a.length", "a[i].length", "d.length", "grid[i].length", "sum(nums)", "k % 2"]
TERMS += ["words[i].length", "grid[i][j].length", "grid.length", "10^30", "k / 2", "[n, m]", "x / k"]
ENDINGS = ["is sorted", "is unique", "is 1 or 2", "is 'x'", "is even", "is digits", "is non-empty", "is 'le' or 'et'"]
terms, signs = st.sampled_from(TERMS), st.sampled_from(["<=", "<", "==", "!=", ">=", ","])
subjects = st.sampled_from(["nums", "words", "grid", "a", "s", "d", "a[i]", "x", "on", "words[i]"])
lines = (st.tuples(terms, signs, terms) | st.tuples(terms, signs, terms, signs, terms)).map(" ".join)


@given_sampled(
    15,
    300,
    call=st.sampled_from(CALLS),
    lines=st.lists(lines | st.tuples(subjects, st.sampled_from(ENDINGS)).map(" ".join), max_size=3),
)
def test_any_constraints_give_inputs_that_keep_them_or_a_message(call, lines):
    try:
        read = problem(call, "\n".join(lines))
    except FieldError:
        return
    inputs = [each for each, _ in fresh_inputs(read, Random(1), Budget.of(600))]
    for arguments in [*read.task.examples, *inputs[:20]]:
        given = dict(zip(read.task.parameters, arguments, strict=True))
        assert not read.task.broken_constraint(arguments)
        assert all(fact.holds(given) for line in read.lines for fact in line.facts)
    assert all(isinstance(line.meaning, str) for line in read.lines)
