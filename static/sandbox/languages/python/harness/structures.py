"""Between JSON and what it has no form for. A shape is a type's name and then the shapes of its parts."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from .faults import Halt

MOST_NODES = 200_000
DEEPEST_FOUND = 30
LINKS = {"TreeNode": ("left", "right"), "ListNode": ("next",)}
VALUE_NAMES = ("val", "data", "value", "key", "item", "info")

Shape = list[Any]
# From a kind of node and a value, such a node.
Maker = Callable[[str, Any], Any]


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class Entries(dict[str, Any]):
    """A dict that the task asks for. Any other is a mistake, and is shown as Python writes it."""


def _has(shape: Shape, names: Iterable[str]) -> bool:
    return shape[0] in names or any(_has(part, names) for part in shape[1:])


def _usual_node(kind: str, value: object) -> Any:
    return (TreeNode if kind == "TreeNode" else ListNode)(value)


def built(value: Any, shape: Shape, make: Maker = _usual_node) -> Any:
    name, *parts = shape
    if not _has(shape, {"float", "Tuple", "Set", "Dict", "NaryNode", *LINKS}):
        return value
    if name == "float":
        return float(value)
    if name == "Tuple":
        items: list[Any] = []
        for item, part in zip(value, parts, strict=True):
            is_named = part[0] in LINKS and isinstance(item, int)
            items.append(_node_with(item, items[0]) if is_named else built(item, part, make))
        return tuple(items)
    if name == "Dict":
        return {int(key) if parts[0] == ["int"] else key: built(item, parts[1]) for key, item in value.items()}
    if name == "NaryNode":
        return _with_children(value, make)
    if name not in LINKS:
        return (set if name == "Set" else list)(built(item, parts[0], make) for item in value)
    # Both kinds of node are listed level by level.
    nodes = [None if item is None else make(name, item) for item in value]
    children = iter(nodes[1:])
    for node in (node for node in nodes if node is not None):
        vars(node).update({link: next(children, None) for link in LINKS[name]})
    return nodes[0] if nodes else None


def _with_children(values: list[Any], make: Maker) -> Any:
    """Level by level, with a None after each node's children."""
    families: list[list[Any]] = [[]]
    parent = 0
    for value in values:
        if value is None:
            parent += 1
        else:
            node = make("NaryNode", value)
            node.children = []
            families[parent].append(node)
            families.append(node.children)
    return next(iter(families[0]), None)


def _node_with(value: int, root: Any) -> Any:
    """The node that has this value, or else the value itself."""
    if kind := kind_of_node(root):
        nodes = [root]
        for node in nodes:
            if getattr(node, kind[1]) == value:
                return node
            nodes += (child for link in LINKS[kind[0]] if (child := getattr(node, link)) is not None)
    return value


def kind_of_node(value: object) -> tuple[str, str] | None:
    """A key of LINKS, and what its value is called."""
    fields = getattr(value, "__dict__", ()) or getattr(value, "__slots__", ())
    kind = next((name for name, links in LINKS.items() if all(link in fields for link in links)), None)
    value_name = kind and next((name for name in VALUE_NAMES if name in fields), None)
    return (kind, value_name) if kind and value_name else None


def listed(output: Any, shape: Shape) -> Any:
    """With its nodes as lists and its dicts marked. What has neither stays the very same object."""
    name, *parts = shape
    if name == "found":
        return _as_found(output)
    if name in LINKS:
        return by_level(output, name)
    if not _has(shape, {"Dict", *LINKS}):
        return output
    if name == "Dict" and isinstance(output, Mapping):
        return Entries({str(key): listed(item, parts[1]) for key, item in output.items()})
    if name != "Dict" and isinstance(output, list | tuple | set):
        return [listed(item, parts[min(place, len(parts) - 1)]) for place, item in enumerate(output)]
    return output


def _as_found(value: Any, depth: int = 0) -> Any:
    """For an output with no declared type. Nothing may be left as a short description, or unequal ones would agree."""
    if value is None or isinstance(value, int | float | str) or depth > DEEPEST_FOUND:
        return value
    if kind := kind_of_node(value):
        return by_level(value, *kind)
    if isinstance(value, Mapping):
        return Entries({str(key): _as_found(item, depth + 1) for key, item in value.items()})
    if isinstance(value, bytes | type) or not isinstance(value, Iterable):
        raise Halt("error", f"The output holds a {type(value).__name__}, which cannot be compared.")
    items = list(islice(value, MOST_NODES + 1))
    if len(items) > MOST_NODES:
        raise Halt("error", f"The output has more than {MOST_NODES:,} items.")
    if not set(map(type, items)) <= {int, str}:
        items = [_as_found(item, depth + 1) for item in items]
    return sorted(items, key=repr) if isinstance(value, set | frozenset) else items


def by_level(root: Any, name: str, value_name: str = "val") -> list[Any]:
    nodes = [root]
    for node in (node for node in nodes if node is not None):
        if not all(hasattr(node, field) for field in (value_name, *LINKS[name])):
            raise Halt("error", f"The output has something else where the task wants a {name}.")
        if len(nodes) > MOST_NODES:
            raise Halt("error", f"The output's nodes lead in a circle, or there are more than {MOST_NODES // 2:,}.")
        nodes += [getattr(node, link) for link in LINKS[name]]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else getattr(node, value_name) for node in nodes]
