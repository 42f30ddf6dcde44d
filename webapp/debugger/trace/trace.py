"""A traced call of the visitor's code, arranged so that any moment of it is quick to look at."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import IntEnum
from heapq import merge
from itertools import repeat
from typing import NamedTuple

from webapp.debugger.languages import ValueStyle
from webapp.debugger.report import SentTrace
from webapp.debugger.trace.values import Values

MOST_NAMES_FOLLOWED = 300
MOST_PARAMETERS = 24
MOST_PRINTED = 10_000


class Event(IntEnum):
    CALL = 0
    LINE = 1
    RETURN = 2
    RAISE = 3


class StoredResult(NamedTuple):
    """An addition to the list that is returned."""

    moment: int
    line: int
    value: int


class Recall(NamedTuple):
    """A cache answered a call just before this moment, so the function did not run."""

    moment: int
    line: int
    call: int
    value: int


class Trace:
    """A moment is the index of an event, and a value is an index into `values`, or -1 for none.

    Raises ValueError or LookupError if what was sent makes no sense.
    """

    def __init__(self, trace: SentTrace, style: ValueStyle) -> None:
        self.has_lines, self.is_cut, self.leftover = trace.has_lines, trace.is_cut, trace.leftover
        self.values = Values(trace.values, style)
        self.kinds = bytes(Event(event[0]) for event in trace.events)
        self.lines = array("i", (event[1] for event in trace.events))
        # A call with its arguments, a returned value, or an error's message.
        self.subjects = array("i", (self._known(event[2]) for event in trace.events))
        # For each moment, the call that it is in. For each call, its caller and the moment that it ends.
        self.call_at = array("i")
        self.callers: dict[int, int] = {}
        self.ends: dict[int, int] = {}
        self._first_calls: dict[int, int] = {}
        # For each variable, the moments at which it changes, and the value that it has from each.
        self._changes: dict[str, tuple[array[int], array[int]]] = {}
        self._read_calls()
        for moment, event in enumerate(trace.events):
            for name, value in zip(event[3::2], event[4::2], strict=True):
                self._note_change(moment, self.values.string(name), self._known(value))
        self.prints = [(self._within(moment), text) for moment, text in trace.prints]
        if sum(len(text) for _, text in self.prints) > MOST_PRINTED:
            raise ValueError("No run keeps so much of what it printed.")
        self.stores = [StoredResult(self._within(at), line, self._known(value, 0)) for at, line, value in trace.stores]
        self.stores.sort(key=lambda store: store.moment)
        self.recalls = [
            Recall(self._within(at), line, self._call(call), self._known(value, 0))
            for at, line, call, value in trace.recalls
        ]
        self.recalls.sort(key=lambda recall: recall.moment)
        # A function, a variable that it indexes, and the one or two variables that it does so with.
        self.indexes = trace.indexes
        # The names of each function's parameters, by its name and line.
        self.parameters = {(name, line): names.split()[:MOST_PARAMETERS] for line, name, names in trace.functions}

    def _known(self, value: int, least: int = -1) -> int:
        if not least <= value < len(self.values):
            raise ValueError("There is no such value.")
        return value

    def _call(self, value: int) -> int:
        if self.values.tag(self._known(value, 0)) != "call":
            raise ValueError("A call has a function and arguments.")
        return value

    def _within(self, moment: int) -> int:
        if not 0 <= moment <= self.last:
            raise ValueError("There is no such event.")
        return moment

    def _read_calls(self) -> None:
        if self.kinds[0] != Event.CALL:
            raise ValueError("A trace begins with a call.")
        stack: list[int] = []
        begun: dict[int, int] = {}
        for moment, kind in enumerate(self.kinds):
            if kind == Event.RAISE:
                self.values.string(self.subjects[moment])
            if kind == Event.CALL:
                if generator := self.values.identity(self._call(self.subjects[moment])):
                    self._first_calls[moment] = begun.setdefault(generator, moment)
                self.callers[moment] = stack[-1] if stack else -1
                stack.append(moment)
            self.call_at.append(stack[-1])
            if kind in (Event.RETURN, Event.RAISE):
                self.ends[stack.pop()] = moment
        if stack and not self.is_cut:
            raise ValueError("Every call of a whole trace ends.")

    def _note_change(self, moment: int, name: str, value: int) -> None:
        if name in self._changes or len(self._changes) < MOST_NAMES_FOLLOWED:
            moments, values = self._changes.setdefault(name, (array("i"), array("i")))
            moments.append(moment)
            values.append(value)

    @property
    def last(self) -> int:
        return len(self.kinds) - 1

    @property
    def names(self) -> list[str]:
        return list(self._changes)

    def function(self, call: int) -> str:
        return self.values.string(self.values.items(self.subjects[call])[0])

    def arguments(self, call: int) -> Sequence[int]:
        return self.values.items(self.subjects[call])[1:]

    def first_call(self, call: int) -> int:
        """Each time that a generator resumes is a call. This is the one that began it, or else the call itself."""
        return self._first_calls.get(call, call)

    def call_before(self, moment: int) -> int:
        """The call that was at work on the way to this moment, or -1."""
        call = self.call_at[moment]
        return self.callers[call] if call == moment else call

    def stack(self, moment: int) -> Iterator[int]:
        """The calls under way, the innermost first."""
        call = self.call_at[moment]
        while call >= 0:
            yield call
            call = self.callers[call]

    def value(self, name: str, moment: int) -> int:
        moments, values = self._changes.get(name, ((), ()))
        index = bisect_right(moments, moment)
        return values[index - 1] if index else -1

    def next_value(self, name: str, moment: int) -> int:
        """The first that it is given from this moment on."""
        moments, values = self._changes.get(name, ((), ()))
        index = bisect_left(moments, moment)
        return next((value for value in values[index : index + 2] if value >= 0), -1)

    def states(self) -> Iterator[dict[str, int]]:
        """The variables at each moment in turn, in one dict that is changed as it goes."""
        each = (zip(moments, repeat(name), values) for name, (moments, values) in self._changes.items())
        changes, variables = merge(*each), dict[str, int]()
        change = next(changes, None)
        for moment in range(len(self.kinds)):
            while change and change[0] == moment:
                _, name, variables[name] = change
                if variables[name] < 0:
                    del variables[name]
                change = next(changes, None)
            yield variables

    def variables(self, moment: int) -> dict[str, int]:
        return {name: value for name in self._changes if (value := self.value(name, moment)) >= 0}

    def history(self, name: str) -> Iterator[tuple[int, int]]:
        """Each moment at which a variable is seen with a new value."""
        return ((moment, value) for moment, value in zip(*self._changes.get(name, ()), strict=True) if value >= 0)
