"""Solutions from the days of Python 2, which LeetCode still accepts."""

import ast
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any

RENAMED = {"iteritems": "items", "itervalues": "values", "iterkeys": "keys", "has_key": "__contains__"}
RENAMED_IN_MODULES = {"maxint": "maxsize", "izip_longest": "zip_longest"}
SIGNS = {"xrange", *RENAMED, *RENAMED_IN_MODULES}
ALIASES = {"xrange": range, "unichr": chr, "long": int, "unicode": str, "izip": zip, "izip_longest": zip_longest}


def _listing(function: Callable[..., Iterable[object]]) -> Callable[..., list[object]]:
    return lambda *arguments: list(function(*arguments))


class _Divisor:
    """`a / _Divisor(b)` rounds down if both are whole. It serves `/=` too, and evaluates each side once."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, other: Any) -> Any:
        return other // self.value if isinstance(other, int) and isinstance(self.value, int) else other / self.value


OLD_MEANINGS = {
    "range": _listing(range),
    "map": _listing(map),
    "filter": _listing(filter),
    "zip": _listing(zip),
    "__divisor__": _Divisor,
    "__listed__": list,
}


def modernise(tree: ast.Module) -> None:
    """Only for a program that Python 3 could not run as it stands. It then needs OLD_MEANINGS."""
    nodes = list(ast.walk(tree))
    divides_truly = any(isinstance(node, ast.alias) and node.name == "division" for node in nodes)
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.BinOp(op=ast.Div()) if not divides_truly:
                node.right = _through("__divisor__", node.right)
            case ast.AugAssign(op=ast.Div()) if not divides_truly:
                node.value = _through("__divisor__", node.value)
            case ast.Call(func=ast.Attribute(attr="keys" | "values" | "items" as name), args=[]) if name not in own:
                view = ast.copy_location(ast.Call(node.func, [], []), node)
                node.func, node.args = ast.copy_location(ast.Name("__listed__", ast.Load()), node), [view]
            case ast.Attribute(attr=name) if name not in own:
                node.attr = (RENAMED | RENAMED_IN_MODULES).get(name, name)


def _through(function: str, value: ast.expr) -> ast.expr:
    return ast.fix_missing_locations(ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [value], []), value))
