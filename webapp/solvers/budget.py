"""The wall-time allowance that every solver polls."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic


class OutOfTimeError(Exception):
    """The budget ended before the work did."""


@dataclass(frozen=True)
class Budget:
    deadline: float
    # Lets the server hold back or turn away long work. Whatever it raises passes through the solver.
    on_poll: Callable[[], None] = lambda: None

    @classmethod
    def of(cls, seconds: float, on_poll: Callable[[], None] = lambda: None) -> "Budget":
        return cls(monotonic() + seconds, on_poll)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - monotonic())

    def check(self) -> None:
        self.on_poll()
        if monotonic() >= self.deadline:
            raise OutOfTimeError

    def share(self, fraction: float) -> "Budget":
        """A budget that ends early, leaving the rest of the time for what comes next."""
        return Budget.of(self.seconds_left * fraction, self.on_poll)

    def at_most(self, seconds: float) -> "Budget":
        return Budget.of(min(seconds, self.seconds_left), self.on_poll)
