"""A sample of what tests/bench/fixes.py measures, and that its judge can be trusted."""

import pytest

from tests.debugger.debugger_pages import Shown
from tests.sampling import sampled
from tests.sandbox.fixing import seek_fix
from tests.slips.judging import first_failure
from tests.slips.programs import programs, read_programs, right_programs, slips

# So long that a busy machine changes nothing.
SECONDS = 300
MENDED = (
    "77 javascript global results, keeps the last results",
    "78 python doubling, append for extend",
    "22 typescript counting down, or for and",
    "46 python2 remaining list, never gets shorter",
    "22 python counts, never pops",
    "39 java loop from a start index, removes by value as if by index",
)


def named(name):
    return next(program for program in programs() if program.name == name)


@pytest.mark.parametrize("name", sampled(MENDED, 10))
def test_a_slip_gets_a_fix_that_is_right_outside_the_product(name):
    slip = named(name)
    fix = seek_fix(slip.code, slip.task, slip.language, SECONDS)["fix"]
    assert fix["state"] == "found"
    assert first_failure(slip, slip.code, cpu_seconds=1)
    assert first_failure(slip, fix["source"]) is None


ONE_FOR_EACH_TASK = {program.task: program.name for program in right_programs() if program.part == "tuned"}


@pytest.mark.parametrize("name", sampled([name for _, name in sorted(ONE_FOR_EACH_TASK.items())], 10))
def test_a_right_program_passes_with_no_fix_and_no_finding(client, name):
    right = named(name)
    found = seek_fix(right.code, right.task, right.language)
    shown = Shown(client, found["report"] | {"code": right.code}, language=right.language)
    assert (shown.verdict, found["fix"], shown.has_findings) == ("passed", None, False)


def test_every_slip_has_a_name_and_code_of_its_own():
    assert len({each.name for each in programs()}) == len({each.code for each in programs()}) == len(programs())
    assert {slip.places for slip in slips()} == {1, 2}


def test_a_slip_can_break_indent_and_drop_lines():
    text = "=== 1 python f\nif a:\n    b\n    c\n    d\ne\n--- all\nb ==> x\\ny\nc ==>\nd ==> <<d\ne ==> >>e\n"
    assert list(read_programs(text, "tuned"))[1].code == "if a:\n    x\n    y\nd\n    e\n"
