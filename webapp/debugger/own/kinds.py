"""What kind of value a parameter holds, as its annotation and its examples tell. Limits come later."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from webapp.text.base import TextError

NODES = ("TreeNode", "ListNode")
# A list whose items are numbers or such lists, to any depth.
NESTED = "Nested"
_WORDS = {
    "int": "int long short byte integer bigint",
    "float": "float double",
    "bool": "bool boolean",
    "str": "str string",
    "char": "char character",
    "List": "list array arraylist linkedlist sequence iterable collection",
    "Set": "set hashset treeset frozenset",
    "Tuple": "tuple",
    "Dict": "dict map hashmap treemap record mapping",
    "TreeNode": "treenode",
    "ListNode": "listnode",
}
_NAMES = {word: name for name, words in _WORDS.items() for word in words.split()}
_TOKEN = re.compile(r"\[\]|\w+|[\[\]<>,]")
_USUAL_NAMES = {"TreeNode": r"(root|node|tree|subroot|[pqt])\d?", "ListNode": r"(head[ab]?|node|l|list)\d?"}
_LINKS = {"TreeNode": r"\.left\b", "ListNode": r"\.next\b(?!\()"}


@dataclass(frozen=True)
class Kind:
    # As Python writes it, "char", NESTED, or "" where nothing tells.
    name: str = ""
    parts: tuple["Kind", ...] = ()

    def part(self, place: int = 0) -> "Kind":
        """What indexing gives."""
        if self.name == "str":
            return Kind("char")
        return self.parts[min(place, len(self.parts) - 1)] if self.parts else Kind()

    @property
    def is_number(self) -> bool:
        return self.name in ("int", "float")

    @property
    def has_length(self) -> bool:
        return self.name == "str" or bool(self.parts)

    @property
    def depth(self) -> int:
        return 1 + self.part(len(self.parts)).depth if self.has_length else 0


def annotated(text: str) -> Kind:
    """
    >>> annotated("Optional[List[List[int]]]") == annotated("int[][]") == annotated("List<List<Integer>>")
    True
    """
    # Each open bracket's kinds so far.
    levels: list[list[Kind]] = [[]]
    for token in _TOKEN.findall(text[:200]):
        kinds = levels[-1]
        if token in "[<":
            levels.append([])
        elif token in "]>" and len(levels) > 1:
            parts, outer = tuple(levels.pop()), levels[-1]
            name = outer.pop().name if outer else "Tuple"
            outer.append(parts[0] if not name and parts else Kind(name, parts))
        elif token == "[]" and kinds:
            kinds.append(Kind("List", (kinds.pop(),)))
        elif token[0].isalpha() and token not in ("typing", "readonly", "None", "null", "undefined"):
            kinds.append(Kind(_NAMES.get(token.lower(), "")))
    return next(iter(levels[0]), Kind())


def kind_of_parameter(name: str, annotation: str, values: Sequence[Any], source: str, constraints: str) -> Kind:
    """Raises TextError if the values are of no one kind."""
    hint = annotated(annotation)
    is_flat = all(type(value) is list and list not in map(type, value) for value in values)
    if not hint.name and is_flat:
        has_gaps = any(None in value for value in values)
        for node in NODES:
            is_named_so = re.fullmatch(_USUAL_NAMES[node], name, re.IGNORECASE) or (has_gaps and node == "TreeNode")
            if re.search(rf"\b{name}{_LINKS[node]}" if not is_named_so else _LINKS[node], source):
                hint = Kind(node)
                break
    try:
        kind = kind_of(values, hint)
    except ValueError:
        wanted = f" that suits its type, {annotation.strip()}" if hint.name else ""
        raise TextError(f"The examples do not give {name} one kind of value{wanted}.") from None
    has_words = re.search("word|str|dict", name.lower()) or re.search(rf"\b{name}\[\w\]\.length ?<", constraints)
    are_short_words = kind.part().name == "char" and kind.parts and hint.part().name != "char" and has_words
    return Kind(kind.name, (Kind("str"),)) if are_short_words else kind


def kind_of(values: Sequence[Any], hint: Kind) -> Kind:
    """Raises ValueError if there is none."""
    types = set(map(type, values))
    if not types:
        count = {"Dict": 2, "Tuple": len(hint.parts), **dict.fromkeys(("List", "Set", *NODES), 1)}.get(hint.name, 0)
        return Kind(hint.name or "int", tuple(kind_of((), hint.part(place)) for place in range(count)))
    if types == {list}:
        return _kind_of_lists(values, hint)
    if types == {dict} and hint.name in ("", "Dict"):
        keys = [key for value in values for key in value]
        are_numbers = hint.part().name != "str" and all(re.fullmatch(r"0|-?[1-9]\d{0,14}", key) for key in keys)
        items = [item for value in values for item in value.values()]
        return Kind("Dict", (Kind("int" if are_numbers else "str"), kind_of(items, hint.part(1))))
    if types <= {int, float} and hint.name in ("", "int", "float"):
        return Kind("float" if float in types or hint.name == "float" else "int")
    if types == {bool} and hint.name in ("", "bool"):
        return Kind("bool")
    if types == {str} and hint.name in ("", "str"):
        return Kind("str")
    if types == {str} and hint.name == "char" and set(map(len, values)) == {1}:
        return hint
    raise ValueError


def _kind_of_lists(values: Sequence[Any], hint: Kind) -> Kind:
    items = [item for value in values for item in value]
    if hint.name in NODES:
        return Kind(hint.name, (kind_of([item for item in items if item is not None], Kind()),))
    if hint.name not in ("", "List", "Set", "Tuple"):
        raise ValueError
    types, are_alike = set(map(type, items)), len(set(map(len, values))) == 1
    if types == {int, list} and _holds_only_numbers(items):
        return Kind(NESTED, (Kind("int"),))
    is_mixed = len(types - {float} | ({int} if float in types else set())) > 1
    if items and are_alike and (is_mixed or (hint.name == "Tuple" and len(hint.parts) == len(values[0]))):
        columns = enumerate(zip(*values, strict=True))
        return Kind("Tuple", tuple(kind_of(column, hint.part(place)) for place, column in columns))
    part = kind_of(items, hint.part())
    # Several strings of one character each are cells or letters, and not words that happen to be short.
    if part.name == "str" and len(items) > 1 and set(map(len, items)) == {1}:
        part = Kind("char")
    return Kind("Set" if hint.name == "Set" else "List", (part,))


def _holds_only_numbers(items: Sequence[Any]) -> bool:
    return all(type(item) is int or (type(item) is list and _holds_only_numbers(item)) for item in items)
