"""The LeetCode tasks that a problem covers."""

from dataclasses import dataclass, field

from webapp.problems.kit.fields import Raw


@dataclass(frozen=True)
class Task:
    number: int
    title: str
    # The name that a solution defines.
    function: str
    # Fields that open the page under this task's rules, where its first example does not.
    opens_on: Raw = field(default_factory=dict)
