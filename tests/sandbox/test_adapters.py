"""The worker that runs a visitor's code, with each language's adapter: what it gives back."""

from itertools import groupby, permutations

import pytest

from tests.sampling import sampled
from tests.sandbox.boxes import CALL, FAILURE, RETURN, Written, fingerprint, shared_box
from tests.sandbox.pastes import JAVASCRIPT, PYTHON

# Long enough for any machine, where the deadline is not what is tested.
PATIENT = {"seconds": 60}
ECHO = {"python": "def solve(x): return x", "javascript": "const solve = (x) => x"}
ECHO["java"] = "public Object solve(Object x) { return x; }"
ENDLESS = {
    "python": "def solve(x):\n    while True:\n        print(x)",
    "javascript": "function solve(x) {\n  while (true)\n    console.log(x);\n}",
    "java": "public void solve(int x) {\n  while (true) System.out.println(x);\n}",
}
# The two agree line for line. STORE and UNDO are filled in rightly or wrongly.
SUBSETS = {
    "python": """
        def solve(nums):
            found, path = [], []
            def extend(start):
                found.append(STORE)
                for i in range(start, len(nums)):
                    path.append(nums[i])
                    extend(i + 1)
                    UNDO
                return start
            print("from", nums)
            extend(0)
            return found
    """,
    "javascript": """
        var solve = function (nums) {
          const found = [], path = [];
          const extend = (start) => {
            found.push(STORE);
            for (let i = start; i < nums.length; i++) {
              path.push(nums[i]);
              extend(i + 1);
              UNDO; }
            return start; };
          console.log("from", nums);
          extend(0);
          return found; };
    """,
}
# Each gives back its argument, from that many calls deep.
DEEP_PYTHON = [
    "def solve(n):\n    cache = {}\n    return n and 1 + solve(n - 1)",
    "import functools\n@functools.lru_cache(maxsize=8)\ndef solve(n): return n and 1 + solve(n - 1)",
    "class Solution:\n    @cache\n    def solve(self, n): return n and 1 + self.solve(n - 1)",
    "def solve(n): return n and sum(1 + solve(m) for m in [n - 1])",
    "def down(n): return n and 1 + down(n - 1)\nZERO = down(9000) - 9000\ndef solve(n): return ZERO + down(n)",
]
DEEP_JAVASCRIPT = [
    "const solve = (n) => n && 1 + solve(n - 1)",
    "class Solution { solve(n) { return n && 1 + this.#less(n) } #less(n) { return this.solve(n - 1) } }",
    "function solve(n, { one } = { one: 1 }) { try { return n && one + solve.call(null, n - 1) } finally { n = 0 } }",
]
DEEP_JAVA = [
    "public int solve(int n) { return n == 0 ? 0 : 1 + solve(n - 1); }",
    "static int down(int n) { try { return n == 0 ? 0 : 1 + solve(n - 1); } finally { n = 0; } }\n"
    "static int solve(int n) { return down(n); }",
]
COPY = {"python": "path[:]", "javascript": "[...path]"}


def subsets(language, store=None, undo="path.pop()"):
    return SUBSETS[language].replace("STORE", store or COPY[language]).replace("UNDO", undo)


@pytest.fixture
def python():
    return shared_box("python")


@pytest.fixture
def javascript():
    return shared_box("javascript")


@pytest.fixture(params=["python", "javascript"])
def box(request):
    return shared_box(request.param)


and_java = pytest.mark.parametrize("box", ["python", "javascript", "java"], indirect=True)


# Pasting


@pytest.mark.parametrize(
    ("box", "paste"),
    [*(("python", name) for name in PYTHON), *(("javascript", name) for name in JAVASCRIPT)],
    indirect=["box"],
)
def test_a_paste_runs_unchanged_and_gives_the_same_when_traced(box, paste):
    source = (PYTHON if box.language == "python" else JAVASCRIPT)[paste]
    assert "fault" not in box.load(source)
    assert box.output([1, 2], **PATIENT) == [2, 4]
    trace = box.trace([1, 2], **PATIENT)
    kind, _, returned = trace.events[-1]
    assert (kind, trace.is_cut) == (RETURN, False)
    assert returned in ("[2, 4]", "(2, 4)", "Set {2, 4}", "[2n, 4n]")


@pytest.mark.parametrize(
    ("source", "message", "line"),
    [
        ("function solve(n) {\n  return n +;\n}", "SyntaxError: Unexpected token", 2),
        ("solve(n) {\n  return n +;\n}", "SyntaxError: Unexpected token", 2),
        ('// Sums.\nconst R = require("ramda");\nconst solve = (n) => R.sum(n);', '"ramda" is not available', 2),
        ("function one(n) {}\nfunction two(n) {}", "no function named solve", None),
    ],
)
def test_javascript_that_cannot_be_run_is_unreadable(javascript, source, message, line):
    fault = javascript.load(source)["fault"]
    assert (fault["kind"], fault["line"]) == ("unreadable", line)
    assert message in fault["message"]


@and_java
def test_an_answer_may_be_given_in_place(box):
    source = {
        "python": "def solve(a): a.reverse()",
        "javascript": "function solve(a) { a.reverse() }",
        "java": "public void solve(List<Integer> a) { Collections.reverse(a); }",
    }[box.language]
    box.load(source, inPlace="may")
    assert box.output([1, 2]) == [2, 1]
    box.load(source)
    assert box.output([1, 2]) is None


def test_one_may_stand_for_true(box):
    box.load(ECHO[box.language], returnsTruth=True)
    assert [box.call(value)["output"] for value in (0, 1, 2)] == ["false", "true", "2"]


def test_none_stands_for_false_as_on_leetcode(python):
    python.load(ECHO["python"], returnsTruth=True)
    assert python.output(None) is False


@pytest.mark.parametrize(
    ("box", "source"),
    [
        ("python", "def solve(x, seen=[]):\n    seen.append(x)\n    return seen"),
        ("javascript", "const seen = [];\nfunction solve(x) { seen.push(x); return seen }"),
        ("javascript", "function solve(x) { seen = [...(globalThis.seen ?? []), x]; return seen }"),
        ("java", "static List<Integer> seen = new ArrayList<>();\nObject solve(int x) { seen.add(x); return seen; }"),
    ],
    indirect=["box"],
)
def test_state_lasts_until_a_fresh_start(box, source):
    box.load(source)
    assert [box.output(1), box.output(2), box.output(3, isFresh=True)] == [[1], [1, 2], [3]]
    assert box.trace(5, earlier=[[4]]).subjects(RETURN) == ["[4, 5]"]
    assert box.trace(5, earlier=[[4]]).trace.leftover == "seen"


def test_one_program_leaves_nothing_for_the_next(javascript):
    javascript.load("Array.prototype.extra = 1; Math.max = Math.min; left = 1; const solve = (x) => x")
    javascript.load("const solve = () => [typeof [].extra, Math.max(1, 2), typeof left]")
    assert javascript.output(0) == ["undefined", 2, "undefined"]


@and_java
@pytest.mark.parametrize("any_order_at", [[], [0], [0, 1]])
def test_the_fingerprint_is_the_crc_of_the_canonical_form(box, any_order_at):
    box.load(ECHO[box.language], anyOrderAt=any_order_at)
    for output in ([[2, 10, -1], [], [1]], ["b", "é", "😀", "\uff41", 'a"\n'], [["b", "a"], ["A"]], True, 7, "213", []):
        assert box.call(output)["fingerprint"] == fingerprint(output, any_order_at), output


def test_console_log_writes_values_as_a_console_would(javascript):
    javascript.load("""
        class Node { next = this }
        const solve = (x) => console.log("a", [x, "b", 1n, 0.5], new Set([null]), new Map([[1, {}]]),
          new Node(), { "c d": solve });
    """)
    said = "a [ 1, 'b', 1n, 0.5 ] Set(1) { null } Map(1) { 1 => {} } <ref *1> Node { next: [Circular *1] } "
    said += "{ 'c d': [Function: solve] }\n"
    assert javascript.call(1)["prints"] == said


# Faults


@pytest.mark.parametrize(
    ("box", "source", "message", "line"),
    sampled(
        [
            ("python", "def at(a):\n    return a[5]\ndef solve(a):\n    return at(a)", "IndexError", 2),
            ("javascript", "function at(a) {\n  return a[5].b;\n}\nconst solve = (a) => at(a);", "TypeError", 2),
            ("javascript", "const one = () => 1;\nfunction solve(a) {\n  one() + missing;\n}", "ReferenceError", 3),
            (
                "javascript",
                "function solve(a) {\n  for (let i = 0; !i || a[i].b; i++) {\n    a = [];\n  }\n}",
                "Type",
                2,
            ),
            ("javascript", "const n = 0;\nfunction solve(a) {\n  n++;\n}", "TypeError", 3),
            ("javascript", 'function solve(a) {\n\n  throw "no";\n}', 'Uncaught "no"', 3),
            ("python", "def solve(a):\n    return solve(a)", "too deep", 2),
            ("python", "@cache\ndef f(n): return f(n + 1)\ndef solve(a):\n    return f(0)", "too deep", 2),
            ("python", "def solve(a): return sum(map(solve, [a]))", "too deep", 1),
            ("javascript", "function solve(a) {\n  return solve(a);\n}", "too deep", 2),
            ("python", "def solve(a):\n    return any(solve(a + [0]) for _ in 'ab')", "too deep", 2),
            (
                "javascript",
                "function solve(a) {\n  const b = [...a]; a.push(0); return solve(a) + b;\n}",
                "too deep",
                2,
            ),
            ("javascript", "function solve(a) {\n  [0, 1].forEach((n) => solve([...a, n]));\n}", "too deep", 2),
            ("python", "def solve(a): return [[0] * 2000] * 2000", "more than 3,000,000 values", None),
            ("javascript", "const solve = (a) => Array(2000).fill(Array(2000))", "more than 3,000,000 values", None),
            ("javascript", "const solve = (a) => (a.push(a), a)", "contains itself", None),
            (
                "java",
                "int at(int[] a) {\n  return a[5];\n}\nint solve(int[] a) { return at(a); }",
                "ArrayIndexOutOf",
                2,
            ),
            ("java", "int[] b;\nint solve(int[] a) {\n  return b.length;\n}", "java.lang.NullPointerException", 3),
            ("java", "static int b = 0;\nstatic int c = 1 / b;\nint solve(int[] a) { return c; }", "/ by zero", 2),
            ("java", "int solve(int[] a) {\n  return solve(a);\n}", "java.lang.StackOverflowError", 2),
            ("java", "Object solve(List<Object> a) { a.add(a); return a; }", "contains itself", None),
        ],
        2,
    ),
    indirect=["box"],
)
def test_an_error_is_named_with_its_line_and_the_next_run_works(box, source, message, line):
    box.load(source)
    fault = box.call([], **PATIENT)["fault"]
    assert (fault["kind"], fault["line"]) == ("error", line)
    assert message in fault["message"]
    box.load(ECHO[box.language])
    assert box.output(1) == 1


def test_an_array_that_never_stops_growing_is_stopped(javascript):
    javascript.load("function solve(a) {\n  for (const all = []; a.push(1); ) all.push([...a]);\n}")
    fault = javascript.call([], **PATIENT)["fault"]
    assert (fault["kind"], fault["line"]) == ("memory", 2)


@pytest.mark.parametrize(
    ("box", "source"),
    [*(("python", source) for source in DEEP_PYTHON), *(("javascript", source) for source in DEEP_JAVASCRIPT)],
    indirect=["box"],
)
def test_recursion_goes_as_deep_as_on_leetcode(box, source):
    assert "fault" not in box.load(source)
    assert [box.output(depth, **PATIENT) for depth in (3, 100_000, 4)] == [3, 100_000, 4]


@pytest.mark.parametrize("source", DEEP_JAVA)
def test_recursion_goes_as_deep_as_on_a_jvm(source):
    java = shared_box("java")
    java.load(source)
    assert [java.output(depth, **PATIENT) for depth in (3, 20_000, 4)] == [3, 20_000, 4]


@pytest.mark.parametrize(
    ("box", "source"),
    [
        ("python", "def solve(n): return n and 1 + max([n - 1], key=solve)"),
        ("javascript", "function solve(n) { return n && 1 + Array.from([n - 1], solve)[0] }"),
    ],
    indirect=["box"],
)
def test_recursion_that_the_browser_has_no_room_for_meets_a_limit_and_is_no_error(box, source):
    box.load(source)
    assert box.call(50_000, **PATIENT)["fault"]["kind"] == "limit"
    assert box.output(3) == 3


@pytest.mark.parametrize("paste", JAVASCRIPT)
def test_a_paste_gives_the_same_on_our_own_stack(javascript, paste):
    assert "fault" not in javascript.load(JAVASCRIPT[paste], isDeep=True)
    assert javascript.output([1, 2], **PATIENT) == [2, 4]


@pytest.mark.slow
@and_java
def test_printing_for_ever_runs_out_of_time_and_keeps_the_start(box):
    box.load(ENDLESS[box.language])
    reply = box.call(7, seconds=0.5)
    assert (reply["fault"]["kind"], reply["fault"]["line"], reply["prints"]) == ("timeout", 2, "7\n" * 1000)
    assert box.trace(7, seconds=0.5).is_cut


def test_javascript_that_catches_the_deadline_has_still_run_out_of_time(javascript):
    javascript.load("function solve(x) { try { for (;;); } catch { return x } }")
    assert javascript.call(1, seconds=0.05)["fault"]["kind"] == "timeout"


@pytest.mark.slow
def test_code_that_never_looks_at_the_clock_is_ended_and_loaded_again(javascript):
    javascript.load('const solve = (x) => x || eval("for (;;);")')
    assert javascript.call(0, seconds=0.05)["fault"]["kind"] == "timeout"
    assert javascript.output(1) == 1


@pytest.mark.slow
@and_java
def test_a_long_output_is_left_behind_but_has_its_fingerprint(box):
    box.load(ECHO[box.language], anyOrderAt=[0])
    output = list(permutations(range(8)))
    reply = box.call(output, **PATIENT)
    assert (reply["output"], reply["fingerprint"]) == (None, fingerprint([list(row) for row in output], [0]))


# Traces


def test_a_trace_has_calls_lines_variables_prints_and_stores(box):
    box.load(subsets(box.language))
    trace = box.trace([1, 2], **PATIENT)
    assert trace.subjects(CALL) == ["solve([1, 2])", "extend(0)", "extend(1)", "extend(2)", "extend(2)"]
    assert trace.subjects(RETURN) == ["2", "1", "2", "0", "[[], [1], [1, 2], [2]]"]
    assert trace.lines[:12] == [2, 3, 10, 11, 4, 5, 6, 7, 4, 5, 6, 7]
    assert trace.history("path") == ["[]", "[1]", "[1, 2]", "[1]", "[]", "[2]", "[]"]
    said = {"python": "from [1, 2]\n", "javascript": "from [ 1, 2 ]\n"}[box.language]
    assert [(trace.events[event][1], text) for event, text in trace.prints] == [(11, said)]
    assert trace.stores == [(4, "[]", 0), (4, "[1]", 1), (4, "[1, 2]", 2), (4, "[2]", 3)]


def test_a_list_that_is_stored_twice_has_one_identity(box):
    box.load(subsets(box.language, store="path"))
    assert box.trace([1], **PATIENT).stores == [(4, "[]", 0), (4, "[1]", 0)]


def test_a_trace_ends_with_the_error(box):
    box.load(subsets(box.language, undo="missing"))
    kinds_and_lines = [event[:2] for event in box.trace([1], **PATIENT).events[-2:]]
    assert kinds_and_lines == [(FAILURE, 8), (FAILURE, 11)]


@pytest.mark.parametrize("box", [pytest.param("python", marks=pytest.mark.slow), "javascript"], indirect=True)
@pytest.mark.slow
def test_a_long_trace_drops_its_lines_and_keeps_20000_calls(box):
    box.load(subsets(box.language))
    trace = box.trace(list(range(15)), **PATIENT)
    assert (trace.has_lines, trace.is_cut) == (False, True)
    assert len(trace.subjects(CALL)) >= 20_000


def test_javascript_values_are_written_as_its_console_would(javascript):
    javascript.load("""
        class Solution {
          solve(x) {
            this.seen = new Set([1]);
            const count = 1n;
            const all = [new Map([["a", undefined]]), { b: null, "c d": NaN }, new Solution(), Uint8Array.of(1)];
            [x].forEach((item) => {
              x = item + 1;
            });
          }
        }
    """)
    trace = javascript.trace(1, **PATIENT)
    assert trace.history("all") == ['[Map {"a" => undefined}, {b: null, "c d": NaN}, Solution {}, [1]]']
    assert [trace.history(name) for name in ("this.seen", "count", "item")] == [["Set {1}"], ["1n"], ["1"]]
    assert (trace.subjects(CALL), trace.lines) == (["solve(1)"], [3, 4, 5, 6, 7])


def test_python_values_are_written_as_it_would(python):
    python.load("""
        class Slotted:
            __slots__ = ("a", "b")
            def __init__(self): self.a = 1
            def __repr__(self): raise SystemExit
        def solve(x):
            plain = [(1,), (), set(), frozenset({2}), deque([None]), {"k": True}, Counter("a"), 2.0, -inf, 2**70]
            others = [Slotted(), solve, range(3), b"x", iter([]), "é\\n", 10**5000, "x" * 2000]
            return 0
    """)
    trace = python.trace(1, **PATIENT)
    plain = '[(1,), (), set(), frozenset({2}), deque([None]), {"k": True}, {"a": 1}, 2.0, -inf, 1180591620717411303424]'
    assert trace.history("plain")[0] == plain
    others = """[Slotted(a=1), <function solve>, range(0, 3), b'x', <list_iterator>, "é\\n", …, "xxx"""
    assert trace.history("others")[0].startswith(others)


# Each is a statement in Python and in JavaScript, which may use `a` and `b`, and what `a` then is in Python.
CHANGES = [
    ("a = [b, b]", "a = [b, b]", "[[0], [0]]"),
    ("b[0] = False", "b[0] = false", "[[False], [False]]"),
    ("a[1] = [False]", "a[1] = [false]", "[[False], [False]]"),
    ("a[1].append(a)", "a[1].push(a)", "[[False], [False, …]]"),
    ("a[0] = {1: b}", "a[0] = new Map([[1, b]])", "[{1: [False]}, [False, …]]"),
    ("a[0][1] = 2", "a[0].set(1, 2)", "[{1: 2}, [False, …]]"),
    ("a[1] = Node(Node(None))", "a[1] = new Node(new Node(null))", "[{1: 2}, Node(next=Node(next=None))]"),
    ("a[1].next.next = a[1]", "a[1].next.next = a[1]", "[{1: 2}, Node(next=Node(next=…))]"),
]
NODES = {
    "python": "class Node:\n def __init__(self, next): self.next = next\ndef solve(b):\n LINES\n return 0",
    "javascript": "function Node(next) { this.next = next }\nfunction solve(b) { let a;\n LINES\n return 0 }",
}


def test_every_change_inside_a_value_is_seen_and_objects_keep_their_identities(box):
    lines = [change[box.language == "javascript"] for change in CHANGES]
    box.load(NODES[box.language].replace("LINES", "\n ".join(lines)))
    written = Written(box.ask("trace", [[0]], PATIENT), "python")
    trace, values = written.trace, written.trace.values
    states = [value for value, _ in groupby(value for _, value in trace.history("a")) if values.identity(value)]
    assert [values.text(state) for state in states] == [text for *_, text in CHANGES]
    assert len(set(map(values.identity, states))) == 1
    b = values.identity(trace.value("b", 0))
    are_b = [[values.identity(item) == b for item in values.items(state)] for state in states[1:3]]
    assert are_b == [[True, True], [True, False]]
    cycle = values.items(values.items(states[3])[1])[1]
    assert (values.tag(cycle), values.identity(cycle)) == ("cycle", values.identity(states[0]))


@pytest.mark.parametrize(
    ("box", "source"),
    [
        (
            "python",
            "def solve(n):\n a = b = []\n for _ in range(n): a, b = [a, a], [b]\n c = [0] * 10**6\n return 0",
        ),
        (
            "javascript",
            "function solve(n) { let a = [], b = a;\n while (n--)\n [a, b] = [[a, a], [b]];\n"
            "const c = Array(1e6).fill(0);\n return 0 }",
        ),
    ],
    indirect=["box"],
    ids=["python", "javascript"],
)
def test_a_value_that_is_vast_deep_or_long_is_cut(box, source):
    box.load(source)
    trace = box.trace(70, **PATIENT).trace
    tags = [list(tags_within(trace.values, trace.value(name, trace.last))) for name in "abc"]
    assert [("cut" in each, 50 < len(each) < 1000) for each in tags] == [(True, True)] * 3


def tags_within(values, value):
    yield values.tag(value)
    for item in values.items(value):
        yield from tags_within(values, item)


# Interference


def test_code_that_garbles_its_reply_is_refused_and_the_next_run_works(javascript):
    javascript.load("function solve(x) { if (!x) String.prototype.slice = () => ({}); return x }")
    assert "interfered" in javascript.call(0)["fault"]["message"]
    assert javascript.output(1) == 1
