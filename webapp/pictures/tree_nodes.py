"""A node of the drawn search tree, and the states that it passes through."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

STATE_NAMES = {
    "branch": "current branch",
    "solution": "solution",
    "fruitful": "led to solutions",
    "dead": "dead end",
    "recalled": "recalled",
    "pruned": "pruned",
    "rejected": "rejected",
    "ahead": "still to come",
}


class Drawn(NamedTuple):
    """All of a node that shows. It is the same at most steps, so its markup can be kept."""

    step: int
    name: str
    rejection: str | None
    folded: int
    more_before: bool
    more_after: bool
    lines: tuple[str, ...]
    x: float
    y: int
    width: int
    height: int


@dataclass(eq=False)
class Node:
    # The step on the page that enters or rejects it.
    step: int
    name: str
    # "pruned" or "rejected", if it is never entered.
    rejection: str | None = None
    # "solution" or "recalled", if the step after it says so.
    ending: str | None = None
    # The step that goes back out of it.
    left_at: int | None = None
    is_fruitful: bool = False
    # How many nodes are hidden below it, and whether any are hidden beside it.
    folded: int = 0
    more_before: bool = False
    more_after: bool = False
    children: list[Self] = field(default_factory=list)

    # The layout sets the rest. `x` is the middle of the top edge.
    lines: list[str] = field(default_factory=list)
    x: float = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @property
    def drawn(self) -> Drawn:
        hidden = self.folded, self.more_before, self.more_after
        lines = tuple(self.lines)
        return Drawn(self.step, self.name, self.rejection, *hidden, lines, self.x, self.y, self.width, self.height)

    def edge_to(self, child: "Node") -> str:
        """As an SVG path."""
        top = self.y + self.height
        middle = (top + child.y) // 2
        return f"M{self.x} {top}C{self.x} {middle} {child.x} {middle} {child.x} {child.y}"

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_open_at(self, step: int) -> bool:
        return not self.rejection and self.step <= step and (self.left_at is None or step < self.left_at)

    def state_at(self, step: int) -> str:
        if step < self.step:
            return "ahead"
        if self.is_open_at(step):
            return self.ending if self.ending and step == self.step + 1 else "branch"
        return self.rejection or self.ending or ("fruitful" if self.is_fruitful else "dead")
