"""Objects that lead to others of their kind: the nodes of trees and linked lists."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from webapp.debugger.state.scope import RETURNED, Scope
from webapp.debugger.state.survey import Survey
from webapp.debugger.trace.repeats import MOST_VARIABLES_SEEN
from webapp.debugger.trace.values import SEQUENCES, Values, cut

MOST_NODES = 150
MOST_FIELDS, MOST_CHILDREN = 12, 26
OBJECTS_SAMPLED = 400
LONGEST_LABEL, LONGEST_DETAIL = 5, 16
# These are links even in a run where they stay empty.
_USUAL_LINKS = ("left", "right", "next")
# These would lead back up or across, and hide the shape.
_OTHER_LINKS = ("parent", "prev", "previous", "random")

# A class's name and its fields, since JavaScript's plain objects have only the fields.
Kind = tuple[str, ...]


@dataclass
class Node:
    identity: int
    label: str
    # All that it holds besides its links.
    details: str
    # Whether it has one link, as in a linked list.
    is_chained: bool
    # The identities that it leads to. An empty link is 0, and one that was not recorded is -1.
    links: list[int]
    # Where the links are in a dict, as in a trie, the key of each.
    keys: dict[int, str] = field(default_factory=dict)
    pointers: list[str] = field(default_factory=list)
    # Whether the call that is at work was given it, and whether any call on the stack was.
    is_current: bool = False
    is_on_stack: bool = False
    # What the last step did.
    is_changed: bool = False
    new_links: frozenset[int] = frozenset()

    @property
    def style(self) -> str:
        place = "current" if self.is_current else "pointed" if self.pointers else "stacked" if self.is_on_stack else ""
        return f"{place} changed" if self.is_changed else place


def _fields(values: Values, value: int) -> dict[str, int]:
    return {values.characters(key) or "": item for key, item in islice(values.pairs(value), MOST_FIELDS)}


def _kind(values: Values, value: int) -> Kind:
    name = values.class_name(value)
    return (name,) if name else ("", *_fields(values, value))


def _held(values: Values, value: int) -> list[tuple[int, int]]:
    """The items of a field that may be a collection of children, each with its key or -1."""
    if values.tag(value) in SEQUENCES:
        return [(-1, item) for item in values.items(value)[:MOST_CHILDREN]]
    return [] if values.class_name(value) else list(islice(values.pairs(value), MOST_CHILDREN))


def _first_objects(values: Values) -> Iterator[int]:
    return islice((each for each in range(len(values)) if values.tag(each) == "object"), OBJECTS_SAMPLED)


def is_built_backwards(survey: Survey) -> bool:
    """Whether the run's first link leads to an older node, as in `Node(1, Node(2))`."""
    values = survey.values
    for value in _first_objects(values):
        for item in _fields(values, value).values():
            if values.tag(item) == "object" and _kind(values, item) == _kind(values, value):
                return values.identity(item) < values.identity(value)
    return False


def _links_by_kind(survey: Survey) -> dict[Kind, dict[str, bool]]:
    """For each kind of node, the fields that lead to others, and whether each holds several."""
    values = survey.values
    found: dict[Kind, dict[str, bool]] = {}
    for value in _first_objects(values):
        kind = _kind(values, value)
        for name, item in _fields(values, value).items():
            if name in _OTHER_LINKS or kind == ("", name):
                continue
            if (name in _USUAL_LINKS and values.is_nothing(item)) or _is_of(values, item, kind):
                found.setdefault(kind, {})[name] = False
            elif kind[0] and any(_is_of(values, child, kind) for _, child in _held(values, item)):
                found.setdefault(kind, {})[name] = True
    return found


def _is_flag(values: Values, value: int) -> bool:
    return values.is_nothing(value) or isinstance(values.atom(value), bool)


def _is_of(values: Values, value: int, kind: Kind) -> bool:
    return values.tag(value) == "cycle" or (values.tag(value) == "object" and _kind(values, value) == kind)


def _read(scope: Scope, value: int) -> tuple[Node, list[int]] | None:
    """The node that this state is of, and the values that it leads to."""
    values = scope.values
    if values.tag(value) != "object" or not values.identity(value):
        return None
    if not (links := scope.survey.once(_links_by_kind).get(_kind(values, value))):
        return None
    fields = _fields(values, value)
    own = {name: item for name, item in fields.items() if name not in links and not values.identity(item)}
    details = ", ".join(f"{name[:LONGEST_DETAIL]}: {values.text(item, LONGEST_DETAIL)}" for name, item in own.items())
    label = next((_label(values, item) for item in own.values() if not _is_flag(values, item)), "")
    children: list[tuple[int, int]] = []
    for name in sorted((name for name in fields if name in links), key=lambda name: name == "right"):
        held = _held(values, fields[name]) if links[name] else None
        children += [(-1, fields[name])] if held is None else [each for each in held if values.identity(each[1])]
    del children[MOST_CHILDREN:]
    identities = [-1 if values.tag(child) == "cut" else values.identity(child) for _, child in children]
    if values.is_cut(value):
        identities += [-1] * len(links.keys() - fields.keys())
    keys = {values.identity(child): _label(values, key) for key, child in children if key >= 0}
    is_chained = list(links.values()) == [False]
    node = Node(values.identity(value), label, details, is_chained, identities, keys)
    return node, [child for _, child in children]


def _label(values: Values, value: int) -> str:
    return cut(values.characters(value) or values.text(value, LONGEST_DETAIL), LONGEST_LABEL)


def node_label(scope: Scope, value: int) -> str | None:
    """None if it is no node."""
    found = _read(scope, scope.now(value)) if scope.values.tag(value) in ("object", "cycle") else None
    return found[0].label or "node" if found else None


def _arguments(scope: Scope) -> Iterator[tuple[int, int]]:
    """The objects that the calls on the stack were given, each with its call."""
    for call in scope.stack:
        given = scope.trace.arguments(call)[:MOST_VARIABLES_SEEN]
        yield from ((call, value) for value in given if scope.values.tag(value) == "object")


def nodes_in_reach(scope: Scope) -> dict[int, Node]:
    """By identity. The stack's arguments lead to the whole of a tree of which the innermost call sees one branch."""
    values, objects = scope.values, scope.survey.objects
    if not (scope.is_recorded and scope.survey.once(_links_by_kind)):
        return {}
    arguments = list(islice(_arguments(scope), 4 * MOST_NODES))
    held = [variable.value for variable in scope.variables]
    inside = [item for value in held for _, item in _held(values, value) or islice(values.pairs(value), MOST_FIELDS)]
    waiting = deque([*held, *(value for _, value in arguments), *inside])
    nodes: dict[int, Node] = {}
    while waiting and len(nodes) < MOST_NODES:
        value = waiting.popleft()
        if values.tag(value) not in ("object", "cycle") or values.identity(value) in nodes:
            continue
        state = scope.now(value)
        if found := _read(scope, state):
            node, children = found
            nodes[node.identity] = node
            waiting += children
            before = objects.at(state, scope.moment - 1)
            if before != state and (earlier := _read(scope, before)):
                node.is_changed = earlier[0].details != node.details
                was = dict(enumerate(earlier[0].links))
                node.new_links = frozenset(
                    link for place, link in enumerate(node.links) if was.get(place) not in (link, -1)
                )
    for call, value in arguments:
        if given := nodes.get(values.identity(value)):
            given.is_on_stack = True
            given.is_current |= call == scope.stack[0]
    for variable in scope.variables:
        pointed = nodes.get(values.identity(variable.value))
        if pointed and not variable.caller and not (variable.name == RETURNED and pointed.pointers):
            pointed.pointers.append(cut(variable.name, 12))
    return nodes
