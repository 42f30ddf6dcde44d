"""A goal for one player: ranks by the points of the words that people know, and hints at those still to find."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from webapp.problems.boggle.lexicon import BoardWords, Lexicon
from webapp.solvers.boggle.letters import length, score
from webapp.wordlists.obscenities import is_obscene

# Each takes this percentage of the points of the known words. Any word counts towards it.
RANKS = {"Warming up": 0, "Good start": 4, "Solid": 10, "Great": 20, "Amazing": 35, "Genius": 55}
# Only English has a list of common words. In the other languages, short words stand in for those.
LONGEST_TAKEN_AS_KNOWN = 5
# Longer words are counted together.
LONGEST_HINTED = 8


@dataclass(frozen=True)
class Rank:
    title: str
    # The points that it takes, and the next rank with its points, if there is one.
    points: int
    next_title: str | None
    next_points: int


def known_words(lexicon: Lexicon, on_board: BoardWords) -> list[str]:
    rules = lexicon.rules
    if rules.words is not None:
        return on_board.words
    is_known = lexicon.is_common if lexicon.is_english else lambda word: length(word) <= LONGEST_TAKEN_AS_KNOWN
    known = [word for word in on_board.words if is_known(word) and not is_obscene(word, rules.dictionary)]
    return known or on_board.words


def rank_of(points: int, known: Collection[str]) -> Rank | None:
    """None if the board has no points to give. Ranks that take the same points count as the highest of them."""
    total = sum(map(score, known))
    titles = {ceil(share * total / 100): title for title, share in RANKS.items()}
    if not total:
        return None
    reached = max(needed for needed in titles if needed <= points)
    following = min((needed for needed in titles if needed > points), default=reached)
    return Rank(titles[reached], reached, titles[following] if following > reached else None, following)


def by_letter_and_length(words: Collection[str]) -> dict[str, Counter[int]]:
    counts: dict[str, Counter[int]] = {}
    for word in sorted(words):
        counts.setdefault(word[0], Counter())[min(length(word), LONGEST_HINTED)] += 1
    return counts
