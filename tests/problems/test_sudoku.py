import json
from html import unescape
from random import Random

import pytest

from tests.inputs.sudoku import PUZZLE, SOLVED, random_board, rows
from tests.reference.sudoku import all_solutions, is_solution

OPEN = "12../34../..../...."
IMPOSSIBLE = "12../..../..3./..4."
GRID = SOLVED.replace("/", "\n")
CHARACTERS = [list(row) for row in SOLVED.split("/")]


def test_leetcode_s_input_line_is_solved(api):
    line = f"Input: board = {json.dumps([list(row) for row in PUZZLE.split('/')])}\nOutput: {json.dumps(CHARACTERS)}"
    reply = api("sudoku", board=line)
    assert (reply["solution"], reply["unique"], reply["other"], reply["reason"]) == (rows(SOLVED), True, None, None)


def test_a_clash_says_how_many_times_the_digit_comes(api):
    assert api("sudoku", board="44.4/..../..../....")["reason"] == (
        "Row 1 has three 4s: one at row 1, column 1 and another at row 1, column 2."
    )


def test_a_second_solution_is_given_and_drawn(api, client):
    reply = api("sudoku", board=OPEN)
    assert reply["unique"] is False
    assert reply["solution"] != reply["other"]
    assert all(is_solution(reply[key], rows(OPEN)) for key in ("solution", "other"))
    assert client.get(f"/sudoku?board={OPEN}").text.count('class="differing"') == 2


def test_running_out_of_time_is_not_a_no(make_client):
    reply = make_client(budget_seconds=0).post("/api/sudoku", json={"board": PUZZLE}).json
    assert (reply["status"], reply["solution"], reply["unique"], reply["reason"]) == ("partial", None, None, None)


def test_every_completion_passes(api):
    assert {api("sudoku/check", board=OPEN, answer=each)["correct"] for each in all_solutions(rows(OPEN))} == {True}


def test_a_verdict_agrees_with_the_rules(api):
    random = Random(0)
    for _ in range(150):
        givens = random_board(random)
        board = next(all_solutions(givens), None) or [[digit or 1 for digit in row] for row in givens]
        is_solvable, side = is_solution(board, givens), len(board)
        r, c = random.randrange(side), random.randrange(side)
        board[r][c] = random.randint(1, side + 1)
        reply = api("sudoku/check", board=givens, answer=board)
        assert reply["correct"] == is_solution(board, givens)
        if is_solvable and api("sudoku", board=givens)["unique"]:
            assert reply["first_fault"] == (None if reply["correct"] else [r, c])


@pytest.mark.parametrize(
    "answer",
    [
        CHARACTERS,
        int(SOLVED.replace("/", "")),
        f"Output: {json.dumps(CHARACTERS)}",
        f"Solved board: {CHARACTERS}\nTime: 0.0123 s",
        f"board = {CHARACTERS}",
        f"True\n{GRID}\nSteps: 4209",
        f"Puzzle:\n{PUZZLE.replace('/', chr(10))}\n\nSolution:\n{GRID}",
        f"{PUZZLE.replace('/', '')}\n{SOLVED.replace('/', '')}",
        "\n".join(map(str, CHARACTERS)) + "\nNone",
        "[\n" + ",\n".join(f"  [\n    {', '.join(map(repr, row))}\n  ]" for row in CHARACTERS) + "\n]",
        str([[ord(digit) for digit in row] for row in CHARACTERS]).replace(",", ""),
        "\n".join(" ".join(row) + " " for row in CHARACTERS),
        f"Output\n{GRID}\nExpected\n{PUZZLE}",
    ],
)
def test_outputs_as_programs_print_them(api, answer):
    assert api("sudoku/check", board=PUZZLE, answer=answer)["correct"] is True


@pytest.mark.parametrize(
    "answer", [False, "False", "No solution exists", "None", IMPOSSIBLE, f"{IMPOSSIBLE}\nUnsolvable"]
)
def test_no_solution_is_right_for_an_impossible_board(api, answer):
    assert api("sudoku/check", board=IMPOSSIBLE, answer=answer)["correct"] is True


@pytest.mark.parametrize(
    ("board", "answer", "cell", "said"),
    [
        (OPEN, "false", None, "finds no solution"),
        (OPEN, OPEN, [0, 2], "The board is unchanged"),
        (OPEN, "1234/3412/2143/432.", [3, 3], "it is still blank"),
        (OPEN, "2134/3412/1243/4321", [0, 0], "the puzzle gives 1 there, and you have 2"),
        (OPEN, "1324/2413/3142/4231", [0, 1], "rows and columns swapped"),
        ("1.../..../..../....", "1234/2341/3412/4123", [0, 1], "look at the test of the box"),
        (IMPOSSIBLE, "1234/3412/2133/4341", [0, 2], "This puzzle has no solution"),
    ],
)
def test_a_wrong_answer_is_explained(api, board, answer, cell, said):
    reply = api("sudoku/check", board=board, answer=answer)
    assert (reply["correct"], reply["first_fault"]) == (False, cell)
    assert said in reply["message"]


@pytest.mark.parametrize(
    ("answer", "cause"), [("None", "in place"), ("true", "no board"), (GRID[:-10], "8 rows of 9"), (GRID[:-1], "Row 9")]
)
def test_output_that_is_no_whole_board_is_not_marked(client, answer, cause):
    reply = client.post("/api/sudoku/check", json={"board": PUZZLE, "answer": answer})
    assert cause in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("off", "cell", "said"),
    [
        ("", "7,6", "Right."),
        ("", "0,0", "has 2 digits left, but row 8, column 7 has only 1"),
        ("fewest_first", "7,6", "row order, and row 1, column 1 comes first"),
    ],
)
def test_predict_asks_for_the_next_cell(client, off, cell, said):
    form = {"board": PUZZLE, "off": off, "predict": "true", "step": "0", "go": f"prediction=0:{cell}"}
    assert said in unescape(client.post("/sudoku", data=form, headers={"HX-Request": "true"}).text)
