from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import crush as reference
from tests.strategies import boards, candies
from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import play
from webapp.solvers.crush.history import History
from webapp.solvers.crush.moves import deal_playable


@given(candies)
def test_cascade_equals_plain_loops(api, board):
    final, rounds = reference.cascade(board)
    reply = api("crush", board=board)
    assert reply["board"] == final
    assert [list(map(tuple, round_["crushed"])) for round_ in reply["rounds"]] == rounds
    assert reply["crushed_total"] == sum(map(len, rounds))


@given(boards(st.integers(0, 4), 8, 3))
def test_moves_equal_trying_every_swap(api, board):
    expected = reference.moves(reference.cascade(board)[0])
    assert api("crush/moves", board=board)["moves"] == expected
    for move in expected[:2]:
        before, after = api("crush", board=board), api("crush", board=board, swaps=[move["swap"]])
        assert after["crushed_total"] - before["crushed_total"] == move["crushed_total"]


@given(candies)
def test_every_candy_is_crushed_once_or_survives(board):
    cascade = play(board, [], Budget.of(60))
    history = History(cascade)
    first, *_, last = [*history.frames()] * 2
    assert history.kinds(last) == cascade.final.tolist()
    for candy in first[first > 0].tolist():
        track = history.track(candy)
        assert track.kind == board[track.started[0]][track.started[1]]
        assert (
            track.ended in cascade.rounds[track.crushed_in - 1].cells
            if track.crushed_in
            else last[track.ended] == candy
        )


@given(st.integers(3, 9), st.integers(3, 9), st.integers(3, 6), st.integers(0, 99))
def test_a_dealt_board_has_no_run_and_a_move(height, width, kinds, seed):
    board = deal_playable(height, width, kinds, Random(seed))
    assert not reference.marked(board)
    assert reference.moves(board)


@pytest.mark.parametrize(
    ("swap", "why"),
    [
        ([[0, 0], [0, 1]], "makes no run"),
        ([[1, 0], [2, 1]], "not side by side"),
        ([[0, 2], [1, 2]], "is empty"),
        ([[3, 0], [4, 0]], "off the board"),
    ],
)
def test_an_illegal_swap_is_named(client, swap, why):
    error = client.post("/api/crush", json={"board": "230/342/121/415", "swaps": [swap]}).json["error"]
    assert error["field"] == "swaps"
    assert error["message"].startswith("Swap 1 ")
    assert why in error["message"]


@pytest.mark.parametrize(
    ("board", "output", "name", "round_"),
    [
        ("231/111/122/341", "231/111/122/341", "stopped_early", 1),
        ("200/111/322/452", "000/200/322/452", None, None),
        ("020/111/232/454", "020/000/232/454", "no_gravity", 1),
        ("134/125/167", "134/125/167", "rows_only", 1),
        ("400/100/100/123/444", "000/000/000/023/000", None, None),
        ("167/189/123/444", "067/089/023/444", "columns_only", 1),
        ("2134/1114/3124", "0000/2130/3120", "crushed_while_scanning", 1),
        ("1111/2345", "0001/2345", "crushed_while_scanning", 1),
    ],
)
def test_usual_mistakes_are_recognised(api, board, output, name, round_):
    mistakes = api("crush/check", board=board, answer=output)["mistakes"]
    assert {"name": name, "round": round_} in mistakes if name else mistakes == []


def test_a_mistake_is_placed_in_the_round_where_it_first_matters(api):
    # The row of 2s goes first; only then do the 1s meet in a column.
    reply = api("crush/check", board="134/222/156/178", answer="000/134/156/178")
    assert {"name": "rows_only", "round": 2} in reply["mistakes"]
    assert reply["first_difference"] == [1, 0]


def test_a_wrong_size_or_a_leftover_mark_is_explained(api):
    assert "keeps the size at 1×3" in api("crush/check", board="111", answer="[[0,0]]")["message"]
    assert api("crush/check", board="111", answer="[[0,-1,0]]")["first_difference"] == [0, 1]
