"""The tasks in an order worth following."""

import re
from collections.abc import Iterable, Sequence

from webapp.debugger.task import Task
from webapp.debugger.themes import Theme

_WORD = re.compile(r"[^\W_]+")


def in_course_order(tasks: Iterable[Task]) -> list[Task]:
    themes = [*Theme, None]
    return sorted(tasks, key=lambda task: (themes.index(task.theme), task.place))


def next_after(task: Task, course: Sequence[Task]) -> Task | None:
    return course[course.index(task) + 1] if task in course[:-1] else None


def words_of(task: Task) -> list[str]:
    """What a search finds it by. static/js/practice/main.js matches them as `matches` does."""
    about = f"{task.key} {task.title} {task.function} {task.difficulty} {task.theme.title if task.theme else ''}"
    return list(dict.fromkeys(_WORD.findall(about.lower())))


def matches(task: Task, query: str) -> bool:
    words = _WORD.findall(query.lower())
    return bool(words or not query) and all(any(known.startswith(word) for known in words_of(task)) for word in words)
