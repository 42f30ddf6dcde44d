"""Reading a line such as `1 <= k <= nums.length <= 10^4`."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product

from webapp.debugger.own.constraints.facts import Comparison
from webapp.debugger.own.constraints.terms import EACH, OPERATIONS, Operation, Place, Quantity, Term, quantities
from webapp.debugger.own.kinds import NODES, Kind
from webapp.text.base import TextError

SIGN = re.compile(r"(<=|>=|==|!=|<|>)")
_OPERATORS: Mapping[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "×",
    ast.Div: "/",
    ast.FloorDiv: "/",
    ast.Mod: "mod",
}
_LENGTHS = ("length", "size", "len", "count")
_INDEX = re.compile(r"\w+(?:\[\w+\])+")
MOST_DIGITS = 300
NO_FORMULA = "It is in no form that is known here. Write a limit as in -5 <= n <= 10."


class Names:
    """The parameters, and the names that lines such as `m == grid.length` give to parts of them."""

    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self.parameters = {name: Place.of(name, kind) for name, kind in kinds.items()}
        self.aliases: dict[str, Term] = {}

    def learn(self, line: str) -> None:
        """Takes note of the names that the line brings in, if it does."""
        sides = [side.strip() for side in line.split("==")]
        known = []
        for side in sides:
            with suppress(TextError):
                known += self.terms(side)
            if len(sides) == 2 and side.startswith("["):
                self._learn_items(sides[sides[0] == side], side)
        for side in sides if known else ():
            if side.isidentifier() and side not in self.parameters:
                self.aliases.setdefault(side, _of_the_first(known[0]))

    def _learn_items(self, holder: str, listed: str) -> None:
        with suppress(TextError):
            [place] = self.places(holder)
            for index, name in enumerate(listed.strip("[]").split(",")):
                if place.can_be_indexed and place.inside(index).kind.is_number:
                    self.aliases.setdefault(name.strip().replace("_", ""), Quantity("value", place.inside(index)))

    def places(self, text: str) -> list[Place]:
        """Several for a list with commas, or for `Node.val` where several parameters have nodes."""
        return [place for node in _parsed(text) for place in self._places(node)]

    def terms(self, text: str) -> list[Term]:
        return [term for node in _parsed(text) for term in self._terms(node)]

    def with_nodes(self) -> list[Place]:
        return [place for place in self.parameters.values() if place.kind.name in NODES]

    def _places(self, node: ast.expr) -> list[Place]:
        match node:
            case ast.Name(id=name) if name in self.parameters:
                return [self.parameters[name]]
            case ast.Name(id=name):
                raise TextError(f"{name} is not a parameter. Say what it is in a line such as {name} == nums.length.")
            case ast.Attribute(value=ast.Name(id=name), attr="val" | "data" | "value") if self.with_nodes():
                holders = [place for place in self.with_nodes() if place.parameter == name]
                return [place.inside() for place in holders or self.with_nodes()]
            case ast.Subscript(value=holder, slice=ast.Name() | ast.Constant(value=int()) as index):
                places = self._places(holder)
                if not all(place.can_be_indexed and place.kind.name not in NODES for place in places):
                    raise TextError(f"{ast.unparse(holder)} is not a list or a string in the examples.")
                fixed = index.value if isinstance(index, ast.Constant) else EACH
                return [place.inside(fixed) for place in places]  # type: ignore[arg-type]
        raise TextError(NO_FORMULA)

    def _terms(self, node: ast.expr) -> list[Term]:
        match node:
            case ast.Constant(value=int(number) | float(number)) if abs(number) < 10**MOST_DIGITS:
                return [int(number) if number == int(number) else number]
            case ast.Name(id=name) if name not in self.parameters and name.replace("_", "") in self.aliases:
                return [self.aliases[name.replace("_", "")]]
            case ast.Name(id=name) if name in self.aliases:
                return [self.aliases[name]]
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return [_combined("-", 0, term) for term in self._terms(operand)]
            case ast.BinOp(left=left, op=ast.Pow(), right=right):
                return [_power(*self._terms(left), *self._terms(right))]
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return [_combined(_OPERATORS[type(op)], *pair) for pair in product(*map(self._terms, (left, right)))]
            case ast.Call(func=ast.Name(id="min" | "max" as sign), args=[left, right]):
                return [_combined(sign, *pair) for pair in product(*map(self._terms, (left, right)))]
            case ast.Call(func=ast.Name(id="sum"), args=[holder]):
                whole = holder.value if isinstance(holder, ast.Subscript) else holder
                return [Quantity("sum", place) for place in self._places(whole) if _holds_numbers(place)]
            case ast.Call(func=ast.Name(id="len"), args=[holder]):
                return self._lengths(holder)
            case ast.Attribute(value=holder, attr=word) | ast.Call(func=ast.Attribute(value=holder, attr=word)) if (
                word in _LENGTHS
            ):
                return self._lengths(holder)
        places = self._places(node)
        if not all(place.kind.is_number for place in places):
            raise TextError(f"{ast.unparse(node)} is not a number in the examples.")
        return [Quantity("value", place) for place in places]

    def _lengths(self, holder: ast.expr) -> list[Term]:
        places = self._places(holder)
        if not all(place.kind.has_length or place.kind.name == "char" for place in places):
            raise TextError(f"{ast.unparse(holder)} has no length in the examples.")
        return [Quantity("length", place) for place in places]


def _parsed(text: str) -> list[ast.expr]:
    try:
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            node = ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise TextError(NO_FORMULA) from None
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _holds_numbers(place: Place) -> bool:
    kind = place.kind
    while kind.name in ("List", "Set"):
        kind = kind.part()
    if not kind.is_number:
        raise TextError(f"{place.words} does not hold numbers in the examples.")
    return True


def _of_the_first(term: Term) -> Term:
    """`n == grid[i].length` names one number, which the first row gives."""
    if not (isinstance(term, Quantity) and term.what == "length"):
        return term
    place = term.place
    return Quantity(
        "length", replace(place, path=(0,) * len(place.path), words=re.sub(r"\[[a-z]\]", "[0]", place.words))
    )


def _combined(sign: str, left: Term, right: Term) -> Term:
    if not (isinstance(left, int | float) and isinstance(right, int | float)):
        return Operation(sign, left, right)
    if (sign in ("/", "mod") and not right) or not abs(number := OPERATIONS[sign](left, right)) < 10**MOST_DIGITS:
        raise TextError("It has a number that cannot be worked out.")
    return int(number) if number == int(number) else number


def _power(*terms: Term) -> Term:
    match terms:
        case (int(base), int(exponent)) if 0 < base <= 10 and abs(exponent) < MOST_DIGITS:
            return base**exponent  # type: ignore[no-any-return]
    raise TextError("Only a small number can be raised to a power.")


def comparisons(line: str, names: Names) -> list[Comparison]:
    """Raises TextError, with the cause, for a line that is not understood."""
    if found := re.fullmatch(r"(.*)==\s*\[(.*)\]", line):
        return [Comparison(term, "==", found[2].count(",") + 1) for term in names.terms(f"len({found[1]})")]
    pieces = SIGN.split(line)
    groups = [names.terms(piece) for piece in pieces[::2]]
    facts: list[Comparison] = []
    for sign, (first, second) in zip(pieces[1::2], pairwise(range(len(groups))), strict=True):
        _require_one_index(f"{pieces[2 * first]} {pieces[2 * second]}", groups[first], groups[second])
        # In `1 <= n <= 9, 1 <= k <= n` the comma divides two formulas.
        lefts = groups[first][-1:] if first and _has_a_number(groups[first]) else groups[first]
        rights = groups[second][:1] if second < len(groups) - 1 and _has_a_number(groups[second]) else groups[second]
        facts += _in_pairs(lefts, sign, rights)
    if not any(next(quantities(term), None) for group in groups for term in group):
        raise TextError("It names no parameter.")
    return facts


def _has_a_number(group: list[Term]) -> bool:
    return any(isinstance(term, int | float) for term in group)


def _in_pairs(lefts: list[Term], sign: str, rights: list[Term]) -> Iterator[Comparison]:
    for left, right in product(lefts, rights):
        if left != right or sign not in ("==", "<=", ">="):
            yield Comparison(right, sign.replace(">", "<"), left) if ">" in sign else Comparison(left, sign, right)


def _require_one_index(text: str, *groups: list[Term]) -> None:
    """Facts pair items that have the same index, so `nums[i] < nums[j]` would be misread."""
    if all(any(EACH in each.place.path for term in group for each in quantities(term)) for group in groups):
        letters = [re.findall(r"\[([^\W\d]\w*)\]", indexed) for indexed in _INDEX.findall(text)]
        if len({each[0] for each in letters if each}) > 1:
            raise TextError("Only items with the same index can be compared.")
