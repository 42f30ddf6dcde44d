"""Finding a problem by what a visitor knows of it: a name, a LeetCode number or address, or a function's name."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from webapp.debugger.task import Task
from webapp.page.fields import Raw
from webapp.problems.base.problem import AnyProblem
from webapp.problems.registry import PROBLEMS, WORKBENCH

LONGEST_QUERY = 200

_ADDRESS = re.compile(r"problems/([\w-]+)")
_FILLER = {"leetcode", "lc", "problem", "no", "the"}


@dataclass(frozen=True)
class Match:
    problem: AnyProblem
    fields: Raw = field(default_factory=dict)
    # False when the query only resembles it.
    is_named: bool = False


def find(query: str) -> list[Match]:
    """The one problem that the query names, or else all that it might mean."""
    address = _ADDRESS.search(query)
    words = _words(address[1] if address else query[:LONGEST_QUERY])
    named = _by_name()
    # A number comes first in LeetCode's own headings, as in "40. Combination Sum II", but "40 queens" is a size.
    if words and words[0].isdecimal() and (numbered := named.get(words[0])):
        meant = [problem for problem in PROBLEMS if _mentions(_names_of(problem), words[1:])]
        if not meant or numbered.problem in meant:
            return [numbered]
    if (name := "".join(words)) in named:
        return [named[name]]
    # Another task's number or address must not lead to a task that only sounds like it.
    if address or not words or name.isdecimal():
        return []
    words = [word for word in words if not word.isdecimal()]
    for describe in (_names_of, _all_about):
        if found := [Match(problem) for problem in PROBLEMS if _mentions(describe(problem), words)]:
            return found
    # The right letters in the wrong order, as in "soduku", are a likelier slip than their likeness says.
    jumbled = [known for known in named if sorted(known) == sorted(name)]
    close = get_close_matches(name, named, 1, 0.8) or get_close_matches(name, jumbled, 1, 0.6)
    return [Match(named[known].problem) for known in close]


def task_named(query: str) -> Task | None:
    """Of those that have no problem's page. A name that several have names none."""
    address = _ADDRESS.search(query)
    words = _words(address[1] if address else query[:LONGEST_QUERY])

    def names_of(task: Task) -> list[str]:
        return ["".join(_words(name)) for name in (str(task.key), task.title, task.function, task.label)]

    named = [task for task in WORKBENCH.tasks if "".join(words) in names_of(task)]
    named = [task for task in named if words == _words(task.title)] or named
    return named[0] if len(named) == 1 and named[0] not in WORKBENCH.homes else None


def _words(text: str) -> list[str]:
    """
    >>> _words("LeetCode #40: Combination Sum II")
    ['40', 'combination', 'sum', '2']
    """
    words = re.findall(r"\d+|[^\W\d_]+", text.casefold())
    return [{"ii": "2", "iii": "3"}.get(word, word) for word in words if word not in _FILLER]


def _by_name() -> dict[str, Match]:
    named: dict[str, Match] = {}
    for problem in PROBLEMS:
        names: dict[str, Raw] = {name: {} for name in (problem.name, problem.title)}
        names |= {
            name: lent.opens_on
            for task, lent in problem.tasks.items()
            for name in (str(task.key), task.title, task.function)
        }
        named |= {"".join(_words(name)): Match(problem, fields, is_named=True) for name, fields in names.items()}
    return named


def _names_of(problem: AnyProblem) -> str:
    return " ".join([problem.name, problem.title, *(task.title for task in problem.tasks)])


def _all_about(problem: AnyProblem) -> str:
    return f"{_names_of(problem)} {problem.summary}"


def _mentions(text: str, words: list[str]) -> bool:
    return all(any(known.startswith(word) for known in _words(text)) for word in words)
