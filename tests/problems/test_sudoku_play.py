"""Hints, grades and the Play tab."""

import html
import re
from itertools import product
from random import Random

import pytest

from tests.reference.sudoku import all_solutions
from tests.sampling import crossed, sampled
from webapp.problems.sudoku.explaining import stages_of
from webapp.problems.sudoku.problem import Sudoku
from webapp.solvers.budget import Budget
from webapp.solvers.sudoku.answer import solutions
from webapp.solvers.sudoku.cover import cover_of, each_bit
from webapp.solvers.sudoku.deal import KNOWN, deal, deal_graded
from webapp.solvers.sudoku.hints import GRADES, grade_of, hardest_technique, next_hint
from webapp.solvers.sudoku.layout import Entry, pencil_marks, with_entries
from webapp.solvers.sudoku.refuting import Refutation
from webapp.tasks.traps.sudokus import LEETCODE_EXAMPLE
from webapp.text.boards.sudoku import read_sudoku

AMPLE = 10**6
BLANK = "/".join(["." * 9] * 9)
SOLUTION = "534678912/672195348/198342567/859761423/426853791/713924856/961537284/287419635/345286179"
INKALA = Sudoku.examples["Arto Inkala's hard puzzle"]["board"]


def clash(one, other):
    """Written apart from the solver's own tables."""
    is_peer = (
        one.row == other.row
        or one.column == other.column
        or (one.row // 3, one.column // 3) == (other.row // 3, other.column // 3)
    )
    return one != other and (one.cell == other.cell or (one.digit == other.digit and is_peer))


def options(need, marks):
    return [entry for entry in cover_of(9).entries_in(need.options) if entry in marks]


def replay(refutation, marks):
    """Each line of the argument must follow from the pencil marks that are left."""
    entry_of = cover_of(9).entries_in
    for bit, need in [(refutation.supposed, None), *refutation.forced]:
        [entry] = entry_of(bit)
        assert options(need, marks) == [entry] if need else entry in marks
        marks = {other for other in marks if not clash(entry, other)}
    assert set(options(refutation.unmet, marks)) <= {entry_of(case.supposed)[0] for case in refutation.cases}
    for case in refutation.cases:
        if entry_of(case.supposed)[0] in marks:
            replay(case, marks)


def solved_by_hints(board):
    """The techniques used. Each step must keep the solution, and follow from the steps shown before it."""
    [solution], used, entries_in = solutions(board, Budget.of(AMPLE)), set(), cover_of(9).entries_in
    while hint := next_hint(board, solution, Budget.of(AMPLE)):
        marks = {Entry(*cell, digit) for cell, digits in pencil_marks(board).items() for digit in digits}
        for step in hint.steps:
            removed = {entry for bit in each_bit(step.removed) for entry in entries_in(bit)}
            assert all(solution[row][column] != digit for row, column, digit in removed)
            if isinstance(step, Refutation):
                replay(step, marks)
            else:
                for way in product(*(options(need, marks) for need in step.bases)):
                    is_possible = not any(clash(*pair) for pair in product(way, way))
                    assert not is_possible or all(any(clash(each, entry) for each in way) for entry in removed)
            marks -= removed
        assert options(hint.need, marks) == [hint.entry]
        assert solution[hint.entry.row][hint.entry.column] == hint.entry.digit
        assert len(stages_of(hint, board)) == len(hint.steps) + 3
        used.update(hint.techniques)
        board = with_entries(board, [hint.entry])
    assert board == solution
    return used


@pytest.mark.parametrize(("seed", "count"), sampled([(0, 20), (1, 1000), (2, 1000)], 3))
def test_hints_alone_solve_any_puzzle_and_never_go_past_its_grade(seed, count):
    random, seen = Random(seed), set()
    for _ in range(count):
        board = deal(9, random)
        used = solved_by_hints(board) - {"hidden single", "naked single"}
        grades = [grade_of(technique.replace("cases", "contradiction")) for technique in used | {"single"}]
        assert max(grades, key=list(GRADES).index) == grade_of(hardest_technique(board, Budget.of(AMPLE)))
        seen |= used
    assert count < 1000 or seen >= {each for techniques in GRADES.values() for each in techniques} - {
        "single",
        "hidden triple",
    }


@pytest.mark.slow
def test_the_hardest_known_puzzles_are_argued_case_by_case():
    assert "cases" in solved_by_hints(read_sudoku(INKALA, []))


@pytest.mark.parametrize(("grade", "seconds"), crossed(GRADES, [0, AMPLE]))
def test_a_dealt_puzzle_has_its_grade_and_one_solution_however_little_time_there_is(grade, seconds):
    board = deal_graded(grade, Random(5), Budget.of(seconds))
    assert grade_of(hardest_technique(board, Budget.of(AMPLE))) == grade
    assert len(list(all_solutions(board))) == 1
    assert board != read_sudoku(KNOWN[grade], [])


def test_the_api_gives_the_next_digit_or_the_mistakes(api):
    reply = api("sudoku/hint", board=LEETCODE_EXAMPLE)
    row, column = reply["cell"]
    assert (str(reply["digit"]), reply["mistakes"]) == (SOLUTION.split("/")[row][column], [])
    assert (reply["techniques"], reply["grade"]) == (["hidden single"], "easy")
    wrong = api("sudoku/hint", board=LEETCODE_EXAMPLE, entries="9.41" + BLANK[4:])
    assert (wrong["mistakes"], wrong["cell"]) == ([[0, 0], [0, 3]], None)
    full = api("sudoku/hint", board=LEETCODE_EXAMPLE, entries=SOLUTION)
    assert (full["status"], full["mistakes"], full["cell"]) == ("complete", [], None)


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"board": BLANK}, "board", "several solutions"),
        ({"board": "11" + BLANK[2:]}, "board", "no solution. Row 1 has two 1s"),
        ({"board": LEETCODE_EXAMPLE, "entries": "1.../..../..../...."}, "entries", "the puzzle has 9"),
        ({"board": "1.../2.../...2/...4", "marks": "12-9"}, "marks", "outside"),
        ({"board": LEETCODE_EXAMPLE, "marks": "r1c1"}, "marks", "not pencil marks"),
    ],
)
def test_what_cannot_be_hinted_at_is_refused_with_the_cause(client, fields, field, cause):
    error = client.post("/api/sudoku/hint", json=fields).json["error"]
    assert (error["field"], cause in error["message"]) == (field, True)


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


@pytest.mark.parametrize(
    ("entries", "checked", "said"),
    [
        ("..4" + BLANK[3:], "", "Easy: 50 cells to fill."),
        ("..1" + BLANK[3:], "", "Easy: 50 cells to fill."),
        ("534" + LEETCODE_EXAMPLE[3:], "true", "Right so far, with 50 to go."),
        ("..1" + BLANK[3:], "true", "1 digit is wrong."),
        (SOLUTION, "", "Solved!"),
    ],
)
def test_the_page_says_no_more_than_was_asked(client, entries, checked, said):
    page = client.get("/sudoku", query_string={"board": LEETCODE_EXAMPLE, "entries": entries, "checked": checked})
    assert said in text_of(page)
    assert (entries == SOLUTION) == ("6 7 2 1 9 5 3 4 8" in page.text)


def test_a_hint_rubs_out_a_mistake_before_it_goes_on(client):
    fields = {"board": LEETCODE_EXAMPLE, "entries": "..41" + BLANK[4:], "tab": "play", "go": "hint=next"}
    assert "hinted=1" in client.post("/sudoku", data=fields).location
    assert client.post("/sudoku", data=fields | {"hinted": "2"}).location.endswith("entries=..4" + BLANK[3:-1] + "%2E")


@pytest.mark.parametrize("tab", ["result", "play"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.replace('"', "").replace(",", ";"),
        lambda text: "sep=,\n" + text.lstrip("\ufeff").replace("\r\n", ",\r\n"),
    ],
)
def test_a_downloaded_table_opens_again_as_the_puzzle(client, api, tab, saved):
    table = client.get("/sudoku/table.csv", query_string={"board": LEETCODE_EXAMPLE, "tab": tab}).text
    assert api("sudoku", board=saved(table))["input"] == {"board": read_sudoku(LEETCODE_EXAMPLE, [])}
    assert (tab == "result") == ("5,3,4,6,7,8,9,1,2" in table)


def test_the_table_for_programs_opens_as_its_solution(client, api):
    reply = api("sudoku", board=client.get("/sudoku/results.csv", query_string={"board": LEETCODE_EXAMPLE}).text)
    assert reply["input"]["board"] == read_sudoku(SOLUTION, [])
    assert "holds no puzzle" in reply["notes"][0]
