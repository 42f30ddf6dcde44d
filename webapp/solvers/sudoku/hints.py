"""The next digit that a person can deduce, with only the steps that lead to it; and how hard a puzzle is."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from webapp.solvers.budget import Budget
from webapp.solvers.sudoku.cover import Cover, Need, cover_of, each_bit
from webapp.solvers.sudoku.layout import Board, Entry, entries_of
from webapp.solvers.sudoku.refuting import Refutation, refute
from webapp.solvers.sudoku.techniques import Pattern, simplest_patterns

# A puzzle has the grade of the hardest technique that it needs.
GRADES = {
    "easy": ("single",),
    "medium": ("pointing", "claiming", "naked pair", "hidden pair"),
    "hard": ("naked triple", "hidden triple", "X-wing", "XY-wing"),
    "expert": ("contradiction",),
}
_BY_DIFFICULTY = [technique for techniques in GRADES.values() for technique in techniques]
# People see a digit's one place in a box soonest, and a cell's one digit last.
_SINGLES = ["box", "row", "column", None]

Step = Pattern | Refutation


@dataclass(frozen=True)
class Hint:
    # Each takes pencil marks away, which leaves `need` with one option: `entry`.
    steps: Sequence[Step]
    need: Need
    entry: Entry

    @property
    def techniques(self) -> list[str]:
        return [*(step.technique for step in self.steps), "hidden single" if self.need.unit else "naked single"]


def next_hint(board: Board, solution: Board, budget: Budget) -> Hint | None:
    """For a board that is part of its only solution. None if it is full."""
    cover = cover_of(len(board))
    placed = sum(cover.bits[entry] for entry in entries_of(board))
    needs = [need for need in cover.needs if not need.options & placed]
    needs.sort(key=lambda need: _SINGLES.index(need.unit.kind if need.unit else None))
    allowed, steps = cover.allowed_on(board), list[Step]()
    while needs:
        budget.check()
        if need := _single(needs, allowed):
            [entry] = cover.entries_in(need.options & allowed)
            return Hint(_needed(steps, need.options & ~allowed), need, entry)
        patterns = simplest_patterns(cover, allowed)
        # Best of all is one that leaves a digit to write.
        fruitful = [each for each in patterns if _single(needs, allowed & ~each.removed)]
        taken: Sequence[Step] = (fruitful or patterns)[:1] or _refutations(cover, needs, allowed, solution, budget)
        for step in taken:
            steps.append(step)
            allowed &= ~step.removed
    return None


def _single(needs: Sequence[Need], allowed: int) -> Need | None:
    return next((need for need in needs if (need.options & allowed).bit_count() == 1), None)


def _needed(steps: Sequence[Step], absent: int) -> list[Step]:
    kept = []
    for step in reversed(steps):
        if step.removed & absent:
            kept.append(step)
            absent |= step.relies_on
    return kept[::-1]


def _refutations(
    cover: Cover, needs: Sequence[Need], allowed: int, solution: Board, budget: Budget
) -> list[Refutation]:
    """The shortest that rule out all but one option of some need. The solution only tells which are worth trying."""
    wrong = allowed & ~sum(cover.bits[entry] for entry in entries_of(solution))
    fewest = min((need.options & wrong).bit_count() for need in needs)
    for doubling in count():
        most_cases = 0 if not doubling else 4**doubling
        # Without cases there is time to look at needs with one option more.
        choices = dict.fromkeys(
            options for need in needs if (options := need.options & wrong).bit_count() <= fewest + (not doubling)
        )
        bits = dict.fromkeys(bit for options in choices for bit in each_bit(options))
        refuted = {bit: found for bit in bits if (found := refute(cover, allowed, bit, most_cases, budget))}
        whole = [[refuted[bit] for bit in each_bit(each)] for each in choices if refuted.keys() >= {*each_bit(each)}]
        if whole:
            return min(whole, key=lambda found: sum(each.cost + 5 for each in found))
    raise AssertionError


def hardest_technique(board: Board, budget: Budget) -> str:
    """That a puzzle with one solution needs, if the simplest is always taken first."""
    cover, hardest = cover_of(len(board)), "single"
    allowed, needs = cover.allowed_on(board), [need.options for need in cover.needs]
    while True:
        budget.check()
        left = [options & allowed for options in needs]
        needs = [options for options in left if options.bit_count() > 1]
        if not needs:
            return hardest
        before = allowed
        for bit in (options for options in left if options.bit_count() == 1):
            allowed &= cover.allows[bit]
        if allowed != before:
            continue
        if not (patterns := simplest_patterns(cover, allowed)):
            return "contradiction"
        hardest = max(hardest, patterns[0].technique, key=_BY_DIFFICULTY.index)
        for pattern in patterns:
            allowed &= ~pattern.removed


def grade_of(technique: str) -> str:
    return next(grade for grade, techniques in GRADES.items() if technique in techniques)
