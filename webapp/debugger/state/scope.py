"""The variables to show at one moment, and what the last step did to them."""

from dataclasses import dataclass, replace
from itertools import islice

from webapp.debugger.state.history import Assignments
from webapp.debugger.state.survey import Index, Survey
from webapp.debugger.trace.repeats import MOST_VARIABLES_SEEN
from webapp.debugger.trace.trace import Event
from webapp.debugger.trace.values import COLLECTIONS, cut

# The adapters follow calls no deeper.
DEEPEST = 201
# They keep the variables of this many steps, however slow the machine.
STEPS_ALWAYS_WHOLE = 999
MOST_CALLERS, MOST_OF_CALLERS = 3, 8
LONGEST_NAME = 40
RETURNED = "returns"


@dataclass(frozen=True)
class Variable:
    name: str
    value: int
    # What it held before the last step, or -1 if it is new.
    before: int
    # Its place among all the run's variables.
    place: int
    # The moment of its last change.
    changed_at: int
    # If the call that is at work does not see it, the caller's function that does.
    caller: str = ""

    @property
    def is_changed(self) -> bool:
        return self.value != self.before

    @property
    def label(self) -> str:
        return cut(self.name, LONGEST_NAME)


class Scope:
    def __init__(self, survey: Survey, moment: int) -> None:
        self.survey, self.moment, self.trace, self.values = survey, moment, survey.trace, survey.values
        # The innermost first.
        self.stack = list(islice(self.trace.stack(moment), DEEPEST))
        self.function = self.trace.function(self.stack[0])
        self.own = {name: self._own(name, value) for name, value in self._seen_at(moment)}
        # A long run's recording stops keeping variables, and what was seen before that is out of date.
        self.is_recorded = bool(self.own) or moment <= max(survey.last_change, STEPS_ALWAYS_WHOLE)
        of_callers = self._of_callers() if self.is_recorded else []
        self.variables = sorted([*self.own.values(), *of_callers], key=lambda variable: variable.place)
        if self.trace.kinds[moment] == Event.RETURN and (value := self.trace.subjects[moment]) >= 0:
            self.variables.append(Variable(RETURNED, value, value, len(survey.places), moment))

    def _seen_at(self, moment: int) -> list[tuple[str, int]]:
        return list(islice(self.trace.variables(moment).items(), MOST_VARIABLES_SEEN))

    def _own(self, name: str, value: int) -> Variable:
        survey, moment = self.survey, self.moment
        before = value if moment == self.stack[0] else self.trace.value(name, survey.before[moment])
        if self.values.are_one(before, value) and survey.before[moment] != moment - 1:
            # What the calls in between did to it was marked as they did it.
            before = survey.objects.at(value, moment - 1)
        changed_at = self._last_change(name, value, moment)
        if changed_at == moment and moment and self.trace.value(name, survey.before[moment]) >= 0:
            # So that each click goes further back.
            earlier = survey.before[moment]
            changed_at = self._last_change(name, self.trace.value(name, earlier), earlier)
        return Variable(name, value, before, survey.places[name], changed_at)

    def _last_change(self, name: str, value: int, moment: int) -> int:
        assigned = self.survey.once(_assignments, name).latest(moment)
        return max(assigned, self.survey.objects.last_change(value, moment))

    def _of_callers(self) -> list[Variable]:
        """The lists and boards of the functions further out, which would otherwise come and go with each helper."""
        found: dict[str, Variable] = {}
        functions = {self.function}
        for inner, call in zip(self.stack, self.stack[1:], strict=False):
            function, then = self.trace.function(call), self.survey.before[inner]
            if function in functions or len(functions) > MOST_CALLERS:
                continue
            functions.add(function)
            for name, held in self._seen_at(then):
                if name not in self.own and name not in found and self.is_drawn(name, held):
                    value = self.now(held)
                    changed_at = max(
                        self._last_change(name, held, then), self.survey.objects.last_change(held, self.moment)
                    )
                    found[name] = Variable(name, value, value, self.survey.places[name], changed_at, function)
        return list(found.values())[:MOST_OF_CALLERS]

    def is_drawn(self, name: str, value: int) -> bool:
        """Whether it has parts to show. A string has only if the code indexes it."""
        is_text = name in self.survey.indexes and self.values.characters(value) is not None
        return is_text or self.values.tag(value) in COLLECTIONS

    def now(self, value: int) -> int:
        return self.survey.objects.at(value, self.moment)

    def part(self, whole: Variable, name: str, value: int) -> Variable:
        """An object inside a variable, as a variable of its own."""
        objects = self.survey.objects
        before, changed_at = objects.at(value, self.moment - 1), objects.last_change(value, self.moment)
        changed_at = whole.changed_at if changed_at < 0 else changed_at
        return replace(whole, name=name, value=self.now(value), before=before, changed_at=changed_at)

    def indexes(self, names: list[str]) -> list[Index]:
        """What the function that is at work indexes these with, in the order of its source."""
        uses = (use for name in names for use in self.survey.indexes.get(name, ()))
        return list(dict.fromkeys(index for function, index in uses if function == self.function))

    def number(self, name: str | None) -> int | None:
        held = self.values.atom(self.own[name].value) if name in self.own else None
        return held if type(held) is int else None


def _assignments(survey: Survey, name: str) -> Assignments:
    return Assignments(survey.trace, name)
