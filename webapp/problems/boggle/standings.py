"""Several players on one board. A word that two of them found scores for neither."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from webapp.problems.boggle.challenge import Entrant
from webapp.problems.boggle.lexicon import Lexicon, Ruling
from webapp.text.base import joined_with_and, plural
from webapp.text.words.papers import Paper

MOST_NAMES_SAID = 8


@dataclass(frozen=True)
class Standing:
    name: str
    rulings: list[Ruling]
    # From 1. Players with equal points share one.
    rank: int = 1

    @property
    def label(self) -> str:
        return self.name or "No name"

    @property
    def points(self) -> int:
        return sum(ruling.points for ruling in self.rulings)

    def count(self, verdict: str | None) -> int:
        return sum(ruling.verdict == verdict for ruling in self.rulings)


def standings_of(lexicon: Lexicon, papers: Sequence[Paper | Entrant]) -> list[Standing]:
    """In the order of the papers."""
    players = [Standing(paper.name, lexicon.rule_on(paper.words)) for paper in papers]
    finders: dict[str, list[Standing]] = defaultdict(list)
    for player in players:
        for ruling in player.rulings:
            if not ruling.fault:
                finders[lexicon.rules.plain(ruling.word)].append(player)

    def struck_if_shared(player: Standing, ruling: Ruling) -> Ruling:
        others = [other.label for other in finders[lexicon.rules.plain(ruling.word)] if other is not player]
        if ruling.fault or not others:
            return ruling
        return replace(ruling, verdict="shared", fault=f"shared with {named(others)}")

    scored = [
        replace(player, rulings=[struck_if_shared(player, each) for each in player.rulings]) for player in players
    ]
    totals = sorted((player.points for player in scored), reverse=True)
    return [replace(player, rank=totals.index(player.points) + 1) for player in scored]


def who_wins(standings: Sequence[Standing]) -> str:
    winners = [player for player in standings if player.rank == 1]
    names, points = named([player.label for player in winners]), plural(winners[0].points, "point")
    return f"{names} wins with {points}." if len(winners) == 1 else f"{names} tie with {points}."


def named(names: Sequence[str]) -> str:
    """
    >>> named(["Ana"]), named(["Ana", "Bo", "Cy"])
    ('Ana', 'Ana, Bo and Cy')
    """
    if len(names) > MOST_NAMES_SAID:
        names = [*names[:2], f"{len(names) - 2:,} others"]
    return joined_with_and(names)
