"""A task's ordinary solution: our own code, which is shown to learners and run here with its work counted."""

import ast
import inspect
import sys
from collections.abc import Callable, Sequence
from itertools import cycle
from types import CodeType
from typing import Any, NamedTuple

from webapp.debugger.types.base import Type
from webapp.debugger.types.nodes import Tree, TreeNode, tree_of
from webapp.lazy import lazy

STEPS_PER_POLL = 256
_PULSE = (*[True] * (STEPS_PER_POLL - 1), False)
_ABOUT_NODES = "# A TreeNode has a `val`, and a `left` and a `right` child, either of which may be None.\n"


class Work(NamedTuple):
    # As a browser counts them: a step is a call, or one turn of a loop.
    calls: int
    steps: int


def _copy(value: Any) -> Any:
    """Of a JSON value, several times quicker than `deepcopy`."""
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value


class OrdinarySolution:
    def __init__(self, holder: type, function: str, is_in_place: bool, types: Sequence[Type] = ()) -> None:
        self._holder, self._function, self._is_in_place = holder, function, is_in_place
        self._trees = {place for place, type_ in enumerate(types) if isinstance(type_, Tree)}

    @lazy
    def source(self) -> str:
        """A whole program, as LeetCode takes it: the class, and what it uses of the standard library."""
        text = inspect.getsource(sys.modules[self._holder.__module__])
        statements = ast.parse(text).body
        [own] = [each for each in statements if isinstance(each, ast.ClassDef) and each.name == self._holder.__name__]
        used = {node.id for node in ast.walk(own) if isinstance(node, ast.Name)}
        imports = "".join(
            f"from {each.module} import {', '.join(names)}\n"
            for each in statements
            if isinstance(each, ast.ImportFrom) and str(each.module).partition(".")[0] in sys.stdlib_module_names
            if (names := [one.name for one in each.names if one.name in used])
        )
        about = _ABOUT_NODES if TreeNode.__name__ in used else ""
        return f"{imports}\n\n{about}{ast.get_source_segment(text, own)}\n".lstrip()

    def output(self, arguments: list[Any]) -> Any:
        return self._call(self._holder, arguments)

    def counted(self, arguments: list[Any], poll: Callable[[int], None]) -> tuple[Any, Work]:
        """Its output and its work. `poll` hears the steps so far now and then, and may raise an error to stop it."""
        pulses, polls = [cycle(_PULSE), cycle(_PULSE)], [0, 0]

        def on_poll(kind: int) -> bool:
            polls[kind] += 1
            poll(sum(polls) * STEPS_PER_POLL)
            return True

        names: dict[str, Any] = {"_tick0": pulses[0].__next__, "_tick1": pulses[1].__next__, "_poll": on_poll}
        exec(self._counting, names)
        output = self._call(names[self._holder.__name__], arguments)
        # Each pulse is run on to its end, to see how far it had got.
        calls, turns = (
            (count + 1) * STEPS_PER_POLL - 1 - sum(iter(pulse.__next__, False))
            for count, pulse in zip(polls, pulses, strict=True)
        )
        return output, Work(calls, calls + turns)

    def _call(self, holder: type, arguments: list[Any]) -> Any:
        copies = [tree_of(each) if place in self._trees else _copy(each) for place, each in enumerate(arguments)]
        output = getattr(holder(), self._function)(*copies)
        return copies[0] if self._is_in_place else output

    @lazy
    def _counting(self) -> CodeType:
        """With a tick wherever a browser's Python puts one."""
        tree = ast.parse(f"from __future__ import annotations\n{self.source}")
        call, turn = (ast.parse(f"_tick{kind}() or _poll({kind})", mode="eval").body for kind in (0, 1))
        for node in list(ast.walk(tree)):
            if isinstance(node, ast.FunctionDef | ast.For | ast.While):
                node.body.insert(0, ast.Expr(call if isinstance(node, ast.FunctionDef) else turn))
            elif isinstance(node, ast.comprehension):
                node.ifs.insert(0, turn)
            elif isinstance(node, ast.Lambda):
                node.body = ast.BoolOp(ast.And(), [turn, node.body])
        return compile(ast.fix_missing_locations(tree), self._holder.__module__, "exec")
