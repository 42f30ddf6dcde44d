"""The last resort: suppose a digit, and follow what it forces until something has no option left."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.solvers.budget import Budget
from webapp.solvers.sudoku.cover import Cover, Need, each_bit

# A case counts for this many forced digits, when the shortest argument is chosen.
COST_OF_A_CASE = 10


@dataclass(frozen=True)
class Refutation:
    supposed: int
    # The entries that then follow, in order, each with the need that forces it. Those that play no part are left out.
    forced: Sequence[tuple[int, Need]]
    # What has no option left, or else only options that each lead to a contradiction of their own.
    unmet: Need
    cases: Sequence["Refutation"]
    # The entries whose absence it takes for granted.
    relies_on: int

    @property
    def technique(self) -> str:
        return "cases" if self.cases else "contradiction"

    @property
    def removed(self) -> int:
        return self.supposed

    @property
    def cost(self) -> int:
        return len(self.forced) + sum(COST_OF_A_CASE + case.cost for case in self.cases)


def refute(cover: Cover, allowed: int, supposed: int, most_cases: int, budget: Budget) -> Refutation | None:
    """For an entry that is in no solution. None if it takes more cases than that."""
    room = [most_cases]

    def follow(before: int, needs: Sequence[Need], bit: int) -> Refutation | None:
        budget.check()
        written: dict[int, Need | None] = {bit: None}
        allowed, needs = _take_forced(cover, before & cover.allows[bit], needs, written)
        if not needs:
            return None
        tightest, cases = min(needs, key=lambda need: (need.options & allowed).bit_count()), []
        for option in each_bit(tightest.options & allowed):
            room[0] -= 1
            if room[0] < 0 or not (case := follow(allowed, needs, option)):
                return None
            cases.append(case)
        return _trimmed(cover, before, written, tightest, cases)

    return follow(allowed, [need for need in cover.needs if (need.options & allowed).bit_count() > 1], supposed)


def _take_forced(
    cover: Cover, allowed: int, needs: Sequence[Need], written: dict[int, Need | None]
) -> tuple[int, Sequence[Need]]:
    """A round at a time, which keeps the chains short. It stops when some need has no option."""
    while True:
        left = [(need, need.options & allowed) for need in needs]
        needs = [need for need, options in left if options not in written]
        singles = [(need, bit) for need, bit in left if bit.bit_count() == 1 and bit not in written]
        if not singles or not all(options for _, options in left):
            return allowed, needs
        for need, bit in singles:
            if bit & allowed:
                written.setdefault(bit, need)
                allowed &= cover.allows[bit]


def _trimmed(
    cover: Cover, before: int, written: dict[int, Need | None], unmet: Need, cases: list[Refutation]
) -> Refutation:
    absent = unmet.options & ~sum(case.supposed for case in cases)
    for case in cases:
        absent |= case.relies_on

    def ruling_out(options: int) -> set[int]:
        return {next(bit for bit in written if not cover.allows[bit] & option) for option in each_bit(options & before)}

    involved = ruling_out(absent)
    for bit, need in reversed(written.items()):
        if need and bit in involved:
            involved |= ruling_out(need.options ^ bit)
            absent |= need.options ^ bit
    forced = [(bit, need) for bit, need in written.items() if need and bit in involved]
    return Refutation(next(iter(written)), forced, unmet, cases, absent & ~before)
