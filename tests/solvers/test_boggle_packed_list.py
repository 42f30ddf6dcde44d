from random import Random
from string import ascii_letters
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import boggle as reference
from tests.strategies import boards
from webapp.solvers.boggle.words import trie_walk, unfolding
from webapp.solvers.boggle.words.answer import find_words
from webapp.solvers.boggle.words.packed_list import PackedList
from webapp.solvers.boggle.words.word_graph import pack
from webapp.solvers.boggle.words.word_list import WordList
from webapp.solvers.budget import Budget, OutOfTimeError

WORDS = st.sets(st.text("ABÑ", min_size=1, max_size=6), min_size=1, max_size=60).map(sorted)
BOARDS = boards(st.sampled_from(["A", "A", "B", "Ñ", "AB", "ÑAB", "Я", "#"]), 4)


@pytest.fixture(autouse=True, scope="module")
def _many_tries():
    with patch.object(unfolding, "WORDS_PER_TRIE", 0.001):
        yield


@given(WORDS, st.lists(st.text("ABÑЯ?\n\ud800", max_size=6)))
def test_it_holds_exactly_its_words(words, others):
    packed = PackedList(pack(words))
    assert (list(packed), len(packed)) == (words, len(words))
    assert list(map(packed.word, range(len(words)))) == words
    assert [word for word in words + others if word in packed] == [word for word in words + others if word in words]


@given(BOARDS, WORDS, st.booleans(), st.sampled_from([None, (0, 0)]))
def test_it_finds_what_a_whole_trie_finds(board, words, diagonals, through):
    found = find_words(board, PackedList(pack(words)), diagonals, Budget.of(60), through)
    assert found.complete
    assert list(found.paths) == list(find_words(board, WordList(words), diagonals, Budget.of(60), through).paths)
    for word, path in found.paths.items():
        assert "".join(board[row][column] for row, column in path) == word
        assert through is None or through in path


@pytest.mark.parametrize("words_per_trie", [10, 10_000])
@pytest.mark.parametrize(
    "tuning", [{"PATHS_PER_PRUNE": 0}, {"PATHS_PER_GUESS": -1000}], ids=["pruning often", "guessing each word"]
)
@pytest.mark.parametrize("seed", range(5))
def test_it_finds_what_the_plain_search_finds(seed, tuning, words_per_trie):
    random = Random(seed)
    board = [random.choices(["A", "A", "B", "C", "D", "Ñ", "QU"], k=4) for _ in range(4)]
    words = sorted({"".join(random.choices([*"AABCDÑU", "QU"], k=random.randint(1, 7))) for _ in range(500)})
    with patch.multiple(trie_walk, **tuning), patch.object(unfolding, "WORDS_PER_TRIE", words_per_trie):
        found = find_words(board, PackedList(pack(words)), True, Budget.of(60))
    assert list(found.paths) == sorted(reference.all_words(board, reference.build_trie(words)))


def test_a_word_longer_than_any_stem_is_found():
    word = "AB" * 20
    assert list(find_words([word], PackedList(pack([word, word + "A"])), True, Budget.of(60)).paths) == [word]


def test_an_alphabet_too_large_for_a_mask_is_refused():
    with pytest.raises(ValueError, match="more than 32 letters"):
        pack(sorted(ascii_letters))


def test_out_of_time_it_keeps_what_earlier_batches_found():
    board, words = ["ABCDEFGH"], sorted("ABCDEFGH"[start:end] for end in range(9) for start in range(end))
    polls = []
    find_words(board, PackedList(pack(words)), True, Budget.of(60, lambda: polls.append(None)))
    del polls[: len(polls) // 2]

    def run_out():
        if not polls:
            raise OutOfTimeError
        polls.pop()

    found = find_words(board, PackedList(pack(words)), True, Budget.of(60, run_out))
    assert not found.complete
    assert set() < set(found.paths) < set(words)
