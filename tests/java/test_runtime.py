"""What a run does that the JVM cannot be asked about: counts, halts, and our own words."""

import pytest

from tests.java.jvm import main_of, our_answers

FORMS = ["plain", "watched", "deep"]
NODE = "static class Node { Node next; int value; int[][] grid = new int[2][]; Node find(int key) { return null; } }"


def answer(statements, members="", **options):
    return our_answers([main_of(statements, members)], **options)[0]


@pytest.mark.parametrize("form", FORMS)
def test_steps_are_calls_and_turns_of_loops(form):
    fibonacci = "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }"
    done = answer("for (int i = 0; i < 300; i++) fib(3);", fibonacci, form=form)
    assert done.work == {"calls": 1 + 300 * 5, "steps": 1 + 300 * 6}


@pytest.mark.parametrize("form", FORMS)
def test_no_handler_runs_once_the_steps_are_used_up(form):
    handlers = 'catch (Throwable any) { System.out.print("catch"); } finally { System.out.print("finally"); return; }'
    resource = 'AutoCloseable door = () -> System.out.print("close")'
    done = answer(f"try ({resource}) {{\nwhile (true) {{}}\n}} {handlers}", steps=1000, form=form)
    assert (done.printed, done.ending) == ("", "timeout at line 2: The code ran out of steps.")
    assert done.work["steps"] == 1001


@pytest.mark.parametrize("made", ["new int[Integer.MAX_VALUE]", "new long[100000][100000]", "new int[999][999][999]"])
def test_a_huge_array_is_a_memory_fault(made):
    assert answer(f"\nObject made = {made};").ending.startswith("memory at line 2")


@pytest.mark.slow
def test_many_large_arrays_are_a_memory_fault():
    assert answer("\nvar kept = new ArrayList<int[]>(); while (true) kept.add(new int[999999]);").ending.startswith(
        "memory"
    )


def test_endless_recursion_is_a_stack_overflow():
    assert answer("down();", "static void down() { down(); }").ending == "java.lang.StackOverflowError"


def test_recursion_goes_deeper_than_the_browsers_stack():
    members = """interface Walk<T> { int from(T left); }
    static class Chain { Chain next; Chain(int left) { if (left > 0) next = new Chain(left - 1); } }
    static Walk<Integer> walk = left -> switch (left) { case 0 -> 0; default -> 1 + Main.walk.from(left - 1); };"""
    assert answer("new Chain(30000); System.out.print(walk.from(30000));", members)[:2] == ("30000", "")


@pytest.mark.parametrize(
    ("statement", "hint"),
    [
        ("node.next.value++;", "node.next is null."),
        ("node.grid[at][0] = 1;", "node.grid[at] is null."),
        ("node.find(at).find(2);", "node.find(at) gave null."),
        ("at += new HashMap<Integer, Integer>().get(3);", "….get(3) gave null."),
        ("Integer count = null; count++;", "count is null."),
        ("for (int each : new Integer[1]) {}", "An item is null."),
    ],
)
def test_a_null_is_named(statement, hint):
    ending = answer(f"Node node = new Node(); int at = 1;\n{statement}", NODE).ending
    assert ending == f"line 2: java.lang.NullPointerException: ? {hint}"


def test_reading_a_message_that_the_jvm_words_from_bytecode_is_refused():
    done = answer("try { args = null; args.clone(); } catch (Exception e) {\nSystem.out.print(e); }")
    assert done.printed == ""
    assert done.ending.startswith("unreadable at line 2: Reading the message")
