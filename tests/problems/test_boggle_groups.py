"""Joining links to one game, the timer that a player changed, and ranks."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.problems.test_boggle_games import play
from webapp.problems.boggle.challenge import PLAYERS, Entrant
from webapp.problems.boggle.merging import merged
from webapp.problems.boggle.ranks import by_letter_and_length, rank_of
from webapp.text.sealing import seal

ANA, BO, CY = Entrant("Ana", ["BINGO", "LAW"]), Entrant("Bo", ["LAW"]), Entrant("Cy", ["WAGE"])


@given(st.lists(st.lists(st.sampled_from([ANA, BO, CY]), unique_by=id), max_size=5))
def test_links_in_any_order_give_everyone_once(links):
    everyone = []
    for link in links:
        everyone = merged(everyone, link, None)
    assert sorted(everyone) == sorted({player.name: player for link in links for player in link}.values())


def test_namesakes_with_other_words_are_two_players_however_often_they_are_joined():
    other = Entrant("ana", ["WAGE"])
    both = merged([ANA], [other], None)
    assert [player.name for player in both] == ["Ana", "ana 2"]
    assert merged(both, [other, ANA], None) == both


@pytest.mark.parametrize("words", [[], ["BINGO"], ["BINGO", "LAW"]])
def test_names_that_were_typed_with_different_numbers_are_different_players(words):
    first, second = ANA._replace(name="Team 1"), Entrant("Team 2", words)
    assert (
        merged([first], [], own=second) == merged([first], [], second._replace(words=[*words, "WAGE"]), [1]) == [first]
    )
    assert merged([second], [first], None) == [second, first]


def test_a_namesake_who_has_another_number_in_each_link_is_one_player():
    third = Entrant("Ana 2", ["WAGE", "LAW", "BINGO"])
    assert merged([ANA, third], [third._replace(name="Ana 3")], None) == [ANA, third]


def test_a_game_that_was_shared_before_its_end_or_its_name_is_one_player():
    assert merged([ANA._replace(words=["BINGO"])], [ANA], None) == [ANA]
    assert len(merged([ANA._replace(name="Player 1")], [ANA], None)) == 1


def test_the_visitor_is_not_their_own_rival():
    assert merged([ANA, BO], [CY], own=ANA) == merged([ANA, BO], [ANA, CY], own=ANA) == [BO, CY]


@pytest.mark.parametrize(("in_the_link", "kept"), [(4, 7), (8, 8)])
def test_joining_leaves_room_for_the_visitor_and_names_those_left_out(client, in_the_link, kept):
    def players(names):
        return seal("\n".join(f"{name}\tLAW" for name in names))

    link, remembered = players("ABCDEFGH"[:in_the_link]), players(["W", "X", "Y", "Zoe"])
    reply, state = play(client, f"join={remembered}", players=link, found="BINGO", name="Ana", is_over="true")
    assert len(PLAYERS.read(state["fill"].get("players", link), [])) == kept
    assert re.search("leaves out .*Zoe", reply.text)


def test_players_without_a_timer_are_read_as_they_were_written():
    assert PLAYERS.read(seal("Ana\tBINGO LAW\nBo\t"), []) == [ANA, Entrant("Bo", [])]


def test_a_player_who_changed_the_timer_is_marked_for_everyone_after(client):
    players = seal("Ana\tBINGO\t180")
    _, state = play(client, "pass_on=now", players=players, seconds="600", found="LAW", name="Bo", is_over="true")
    reply, _ = play(client, players=state["fill"]["players"], seconds="180", found="WAGE", is_over="true")
    assert reply.text.count("changed the timer") == 1
    assert "changed the timer to 10:00" in reply.text


def test_ranks_rise_with_the_share_of_the_known_words():
    known = ["LAW"] * 100
    assert [rank_of(points, known).title for points in (0, 3, 4, 20, 55, 400)] == [
        "Warming up",
        "Warming up",
        "Good start",
        "Great",
        "Genius",
        "Genius",
    ]
    assert (rank_of(4, known).next_points, rank_of(55, known).next_title, rank_of(0, [])) == (10, None, None)


def test_hints_count_words_and_give_none_away(client):
    assert by_letter_and_length(["LAW", "LAG", "LINGO", "BINGO"]) == {"B": {5: 1}, "L": {3: 2, 5: 1}}
    reply, _ = play(client, hints="true", words="BINGO,LINGO,LAW", found="LAW")
    assert ('id="word-hints"' in reply.text, "BINGO" in reply.text.split("data-state")[0]) == (True, False)


def test_the_best_find_is_a_word_that_scored(client):
    reply, _ = play(client, players=seal("Ana\tBINGO"), found="BINGO LAW", is_over="true")
    assert re.findall(r"Your best find</small> <b>(\w+)", reply.text) == ["LAW"]


def test_a_challenge_that_was_cut_short_offers_its_board(client):
    cut = seal("Ana\tBINGO LAW")[:-6]
    assert "Play this board on your own" in play(client, players=cut)[0].text
    assert play(client, "players=&beat=", players=cut)[1]["error"] is None
