"""A task: what a solution must define, what its inputs may be, and what it must give back."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import Any, Literal

from webapp.debugger.comparing import Equal, Valid, canonical
from webapp.debugger.constraints import Between, Rule
from webapp.debugger.solution import STEPS_PER_POLL, OrdinarySolution
from webapp.debugger.themes import Theme
from webapp.debugger.types.base import Type
from webapp.debugger.types.containers import TupleOf
from webapp.debugger.types.scalars import Size
from webapp.lazy import lazy
from webapp.solvers.budget import Budget
from webapp.text.base import TextError, compact_json

# One input: the function's arguments, as JSON values.
Arguments = list[Any]
# Inputs that are written out, or a function that makes them.
Inputs = Sequence[Arguments] | Callable[[Random], Iterable[Arguments]]

MOST_VALUES = 200_000
RESULTS_PER_POLL = 1000
STEPS_PER_CHECK = 16 * STEPS_PER_POLL
# Outside the constraints, the ordinary solution goes only so far. Each of its steps may copy the input.
LARGEST_UNALLOWED, MOST_STEPS_TIMES_SIZE = 5000, 10_000_000
TOO_MANY = "This input leads to choices that are too many to compare. Try a smaller one."
_FAULTS = (ArithmeticError, LookupError, RecursionError, StopIteration, TypeError, ValueError)


@dataclass(frozen=True)
class Spelling:
    """Other symbols that solutions commonly use for a task's own, in both the input and the output."""

    symbols: Mapping[str, int | str]
    # One of the task's symbols, which code that goes by them is all but sure to quote.
    sign: str
    # For the verdict on code that was given these.
    note: str

    def read(self, value: Any) -> Any:
        """In the task's symbols."""
        if isinstance(value, list):
            return list(map(self.read, value))
        return next((own for own, other in self.symbols.items() if other == value), value)


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    # Its LeetCode number, or a slug.
    key: int | str
    title: str
    # Paragraphs, with a blank line between them. Text between backticks is code.
    statement: str = ""
    # Where it stands in the practice list. Within a theme, a lower `place` comes first.
    theme: Theme | None = None
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    place: int = 0
    function: str
    # Whether well-known other problems have a function of the same name and parameters.
    has_namesakes: bool = False
    # What the one such namesake returns, if that tells the two apart. Code that returns it is never judged.
    namesake_returns: Type | None = None
    # Where the namesake is a task too: a pattern in the code of this one's solutions, for when they declare no types.
    telltale: str = ""
    # Whether other functions have the name, with other parameters. Then only the whole signature speaks for the task.
    has_common_name: bool = False
    # What else solutions call the function, or a parameter. The function's are taken to be common names.
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    parameters: Mapping[str, Type]
    # None if the answer is what is left in the first argument.
    returns: Type | None
    # By language, where LeetCode's stub has another type than annotations.py gives: {"java": {"return": "int[]"}}.
    stub_types: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Whether the answer may be left in the first argument, by a solution that returns nothing.
    may_work_in_place: bool = False
    # Each is asked only of arguments that keep their types' limits and the constraints before it.
    constraints: Sequence[Between | Rule] = ()
    # A class as LeetCode takes it: the ordinary, readable, recursive solution that a visitor's is measured against.
    solution: type | None = None
    # Where that is too slow to give the true outputs, or takes values that are not JSON.
    # Takes the arguments, leaves them unchanged, and gives a right output or an iterator of its results. A page's input
    # may be far outside the constraints, so one that can take long also has a parameter `budget`, and polls it.
    reference: Callable[..., Any] | None = None
    comparison: Equal | Valid = Equal.EXACTLY
    examples: Sequence[Arguments]
    spellings: Sequence[Spelling] = ()
    # Inputs for mistakes that chance would not find, which even a slow right solution finishes.
    traps: Inputs = ()
    # Whether such a solution finishes a random input, where being short is not enough.
    is_quick: Callable[..., bool] = lambda *_: True
    # In place of random inputs at the limits, where those are too easy, or too hard for an accepted solution.
    hardest: Inputs = ()
    # Python that needs more calls and turns of loops on one input is slow. No accepted solution needs a third of it.
    most_steps: int = 16_000_000
    # For a task that is played out in rounds: the true board after each.
    stages: Callable[[Arguments, Budget], Sequence[Any]] = lambda *_: ()
    # The depths at which two outputs may differ in order and still be equal.
    any_order_at: tuple[int, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        if not (self.solution or self.reference):
            raise ValueError("A task needs a solution or a reference.")
        if isinstance(self.comparison, Equal):
            if "float" in self.output_type.annotation:
                raise ValueError("Languages round fractions differently, so a check of validity must judge them.")
            depths = {*self.comparison.value, *self.output_type.any_order_at}
            object.__setattr__(self, "any_order_at", tuple(sorted(depths)))

    @property
    def validity(self) -> Valid | None:
        return self.comparison if isinstance(self.comparison, Valid) else None

    @property
    def label(self) -> str:
        return f"{self.key}. {self.title}" if isinstance(self.key, int) else self.title

    @property
    def in_place(self) -> Literal["never", "may", "always"]:
        return "always" if self.returns is None else "may" if self.may_work_in_place else "never"

    @lazy
    def input_type(self) -> TupleOf:
        return TupleOf(tuple(self.parameters.values()))

    @lazy
    def ordinary(self) -> OrdinarySolution | None:
        if not self.solution:
            return None
        return OrdinarySolution(self.solution, self.function, self.returns is None, self.input_type.parts)

    @property
    def output_type(self) -> Type:
        return self.returns or self.input_type.parts[0]

    def fits(self, arguments: object) -> bool:
        """Whether these are of the types that the function takes."""
        return self.input_type.fits(arguments)

    def broken_constraint(self, arguments: Arguments) -> str | None:
        """The first that these well-typed arguments break, as a clause such as "nums has 1 to 10 numbers"."""
        given = dict(zip(self.parameters, arguments, strict=True))
        limits = (self.parameters[name].broken(name, value) for name, value in given.items())
        return next(filter(None, chain(limits, (each.broken(given) for each in self.constraints))), None)

    def input_line(self, arguments: Arguments) -> str:
        return ", ".join(
            f"{name} = {compact_json(each)}" for name, each in zip(self.parameters, arguments, strict=True)
        )

    def size(self, arguments: Arguments) -> int:
        return self.input_type.size(arguments)

    def truth(self, arguments: Arguments, budget: Budget) -> Any:
        """A right output. Raises TextError if an input outside the constraints has none, or too long a one."""
        try:
            return self._right_output(arguments, budget)
        except _FAULTS as error:
            # Both ways to the answer were written for allowed inputs, so on any other they may fail.
            if isinstance(error, TextError) or not (broken := self.broken_constraint(arguments)):
                raise
            no_answer = f"This input has no answer. The task promises that {broken}."
            raise TextError(TOO_MANY if isinstance(error, RecursionError) else no_answer) from error

    def accepts(self, arguments: Arguments, output: Any, truth: Any) -> bool:
        if not self.output_type.fits(output):
            return False
        if self.validity:
            return bool(self.validity.check(output, truth, *arguments))
        return canonical(output, self.any_order_at) == canonical(truth, self.any_order_at)

    def _right_output(self, arguments: Arguments, budget: Budget) -> Any:
        typed = zip(self.input_type.parts, arguments, strict=True)
        if any(isinstance(kind, Size) and value < 0 for kind, value in typed):
            raise ValueError("Nothing has a negative size.")
        if self.reference:
            output = self.reference(*arguments, **({"budget": budget} if self._polls else {}))
            return _gathered(output, budget) if isinstance(output, Iterator) else output
        output = self._ordinary_output(arguments, budget)
        is_long = isinstance(output, list) and len(output) > RESULTS_PER_POLL
        return _gathered(iter(output), budget) if is_long else output

    def _ordinary_output(self, arguments: Arguments, budget: Budget) -> Any:
        """Outside the constraints it might never end, so there it goes only so far."""
        assert self.ordinary
        is_allowed = not self.broken_constraint(arguments)
        size = 0 if is_allowed else self.size(arguments) + self._counts_in(arguments)

        def poll(steps: int) -> None:
            if not is_allowed or steps % STEPS_PER_CHECK == 0:
                budget.check()
            if size > LARGEST_UNALLOWED or steps * size > MOST_STEPS_TIMES_SIZE:
                raise TextError(TOO_MANY)

        if not is_allowed:
            poll(0)
        return self.ordinary.counted(arguments, poll)[0]

    def _counts_in(self, arguments: Arguments) -> int:
        """A number that only a constraint keeps small, such as the k of k workers, can cost as much as a length."""
        bounded = {each.subject for each in self.constraints if isinstance(each, Between)}
        given = zip(self.parameters, arguments, strict=True)
        return sum(abs(value) for name, value in given if name in bounded and isinstance(value, int))

    @lazy
    def _polls(self) -> bool:
        return self.reference is not None and "budget" in inspect.signature(self.reference).parameters


def _gathered(results: Iterator[Any], budget: Budget) -> list[Any]:
    output: list[Any] = []
    values = 0
    for result in results:
        values += len(result) if isinstance(result, list | tuple | str) else 1
        if values > MOST_VALUES:
            raise TextError(f"This input has over {len(output):,} results, too many to compare. Try a smaller one.")
        output.append(list(result) if isinstance(result, tuple) else result)
        if len(output) % RESULTS_PER_POLL == 0:
            budget.check()
    return output
