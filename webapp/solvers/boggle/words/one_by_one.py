"""Giving the guess solver the words that are too long or too repetitive for a walk of the trie."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from webapp.solvers.boggle.guess.attempt import Attempt
from webapp.solvers.boggle.letters import BLOCKED
from webapp.solvers.boggle.tiles import Tiles, Trail
from webapp.solvers.boggle.words.trie import Trie
from webapp.solvers.budget import Budget

FIRST_TICKS = 5_000
TICKS_GROWTH = 8


def guess_each(
    tiles: Tiles, word_at: Callable[[int], str], trie: Trie, numbers: Iterable[int], through: int | None, budget: Budget
) -> Iterator[tuple[int, Trail]]:
    """The number and path of each word that is on the board. Hard ones are retried after the easy ones."""
    pin = None
    if through is not None:
        # A path must use the cell if the word has a letter that only the cell shows.
        taken = {*map(chr, trie.alphabet), *tiles.letter_supply}
        marker = next(letter for letter in map(chr, count()) if letter not in taken)
        pin = tiles.faces[through], marker
        pinned_tiles = tiles.with_face(through, marker)
    ticks = FIRST_TICKS
    while True:
        undecided = array("i")
        for number in numbers:
            budget.check()
            word = word_at(number)
            if BLOCKED in word or tiles.length_within_supply(word) < len(word):
                continue
            if pin is None:
                verdict, trail = _first_valid(tiles, [word], ticks, budget)
            else:
                verdict, trail = _first_valid(pinned_tiles, _marked(word, *pin), ticks, budget)
            if verdict:
                yield number, trail
            elif verdict is None:
                undecided.append(number)
        if not undecided:
            return
        numbers, ticks = undecided, ticks * TICKS_GROWTH


def _marked(word: str, face: str, marker: str) -> Iterator[str]:
    """The word with each occurrence of the face in turn replaced by the marker."""
    return (word[:at] + marker + word[at + len(face) :] for at in range(len(word)) if word.startswith(face, at))


def _first_valid(tiles: Tiles, guesses: Iterable[str], ticks: int, budget: Budget) -> tuple[bool | None, Trail]:
    verdict: bool | None = False
    for guess in guesses:
        budget.check()
        attempt = Attempt(tiles, guess, budget)
        if valid := attempt.decide(ticks):
            return True, attempt.longest
        if valid is None:
            verdict = None
    return verdict, []
