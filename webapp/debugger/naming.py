"""The task that pasted code is named for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from webapp.debugger.definitions import Definition, definitions_in, kind_of, plain
from webapp.debugger.task import Task

# As LeetCode's stubs for JavaScript and Python 2 give it.
_RETURNS_IN_A_COMMENT = re.compile(r"(?:@returns? \{|:rtype: )([\w<>\[\]]{1,80})")
_PRINTING = re.compile(r"\b(?:print|console\.log)[^\n]*")


class Naming(NamedTuple):
    task: Task
    definition: Definition

    @property
    def is_by_synonym(self) -> bool:
        return plain(self.definition.name) != plain(self.task.function)

    @property
    def takes_as_many(self) -> bool:
        return self.definition.required <= len(self.task.parameters) <= len(self.definition.parameters)

    @property
    def parameters(self) -> tuple[str, ...]:
        """What the code calls the task's parameters, if each has its own name or a synonym. Otherwise none."""
        pairs = list(zip(self.task.parameters, self.definition.parameters, strict=False))
        are_known = all(plain(name) in map(plain, _names_for(self.task, own)) for own, name in pairs)
        return tuple(name for _, name in pairs) if are_known and self.takes_as_many else ()


def naming_in(source: str, bare: str, tasks: Iterable[Task], is_chosen: bool) -> Naming | None:
    """`bare` is the source `without_prose`. A task that `is_chosen` needs less to speak for it."""
    by_name = defaultdict(list)
    for task in tasks:
        for name in _names_for(task, task.function):
            by_name[plain(name)].append(task)
    definitions = definitions_in(bare, by_name)
    if len(commented := _RETURNS_IN_A_COMMENT.findall(source)) == 1:
        definitions = [each._replace(returns=each.returns or kind_of(commented[0])) for each in definitions]
    namings = [Naming(task, each) for each in definitions for task in by_name[plain(each.name)]]
    quiet = _PRINTING.sub("", source)
    told = {task for task in {each.task for each in namings} if task.telltale and re.search(task.telltale, quiet)}
    likely = (each for each in namings if _is_likely(each, is_chosen))
    return min(likely, key=lambda each: _rank(each, each.task in told), default=None)


def _names_for(task: Task, own: str) -> list[str]:
    return [own, *task.synonyms.get(own, ())]


def _is_likely(naming: Naming, is_chosen: bool) -> bool:
    task, definition = naming
    if is_chosen:
        return not naming.is_by_synonym or (naming.takes_as_many and not definition.is_helper)
    is_common = task.has_common_name or naming.is_by_synonym
    returns_its_type = definition.returns in ("", task.output_type.name)
    return not is_common or (bool(naming.parameters) and returns_its_type and not definition.is_helper)


def _rank(naming: Naming, has_telltale: bool) -> tuple[int, ...]:
    """The likeliest is least. A helper is called by another function, or is more indented, or has an earlier number."""
    task, definition = naming
    is_untold = bool(task.telltale) and not has_telltale
    number = task.key if isinstance(task.key, int) else 0
    virtues = (definition.is_helper, not naming.takes_as_many, naming.is_by_synonym, definition.indent, is_untold)
    return *virtues, -number, definition.name != task.function
