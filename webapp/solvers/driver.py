"""Runs any traced search, a step at a time.

A search is a generator in the textbook's shape. It yields a step, `(rule, move)`, for each thing it does, and
where the textbook would call itself it yields the child generator. The driver keeps the stack, so depth costs
neither Python's recursion limit nor the time that `yield from` spends passing each step up.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeAlias

STEPS_PER_BATCH = 512


class Kind(IntEnum):
    CHOOSE = 0
    REJECT = 1
    RECALL = 2
    SOLUTION = 3
    UNDO = 4


@dataclass(frozen=True, eq=False)
class Rule:
    """One place in a search that yields a step."""

    kind: Kind
    name: str
    is_optimisation: bool = False


Step: TypeAlias = tuple[Rule, Any]
Search: TypeAlias = Iterator["Step | Search"]

UNDO = Rule(Kind.UNDO, "undo")
# A search for a single solution still returns through every call once it has one.
RETURN = Rule(Kind.UNDO, "return")
SOLUTION = Rule(Kind.SOLUTION, "solution")


def drive(root: Search, nodes_by_depth: list[int]) -> Iterator[list[Step]]:
    """Run a search, giving its steps in batches and counting the nodes it enters into `nodes_by_depth`."""
    nodes_by_depth[0] = 1
    stack = [root]
    batch: list[Any] = []
    while stack:
        for yielded in stack[-1]:
            if type(yielded) is not tuple:
                nodes_by_depth[len(stack)] += 1
                stack.append(yielded)  # type: ignore[arg-type]
                break
            batch.append(yielded)
            if len(batch) == STEPS_PER_BATCH:
                yield batch
                batch = []
        else:
            stack.pop()
    yield batch
