"""A hint in words and pictures, a stage at a time: where to look, each technique, and at last the digit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from webapp.solvers.grid import Cell, cell_name
from webapp.solvers.sudoku.cover import Cover, Need, cover_of, each_bit
from webapp.solvers.sudoku.hints import Hint
from webapp.solvers.sudoku.layout import Board, Entry, entries_of, peers_of, units_of
from webapp.solvers.sudoku.refuting import Refutation
from webapp.solvers.sudoku.techniques import Pattern, union
from webapp.text.base import joined_with_and, plural

# A line of an argument, and how many suppositions it is under.
Line = tuple[int, str]


@dataclass(frozen=True)
class Stage:
    title: str
    text: str
    # What the button that leads on says.
    onward: str = "Go on"
    # Fields of the picture.
    drawn: dict[str, Any] = field(default_factory=dict)
    argument: Sequence[Line] = ()


def short(cell: Cell) -> str:
    """As puzzlers write it."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def stages_of(hint: Hint, board: Board) -> list[Stage]:
    cover = cover_of(len(board))
    allowed, explained = cover.allowed_on(board), []
    for step in hint.steps:
        explain = _of_pattern if isinstance(step, Pattern) else _of_refutation
        explained.append(explain(step, cover, allowed))  # type: ignore[arg-type]
        allowed &= ~step.removed
    entry = hint.entry
    digit = f"{cell_name(entry.cell).capitalize()} must be {entry.digit}."
    return [
        _where(hint, cover, len(board)),
        *explained,
        _of_single(hint, cover, board),
        Stage("The digit", digit, "Write it in", {"picked": entry.cell, "suggested": [entry]}),
    ]


def _where(hint: Hint, cover: Cover, side: int) -> Stage:
    first = hint.steps[0] if hint.steps else None
    needs = first.bases if isinstance(first, Pattern) else [hint.need]
    cells = {
        entry.cell for entry in cover.entries_in(first.supposed if isinstance(first, Refutation) else union(needs))
    }
    units = list(dict.fromkeys(need.unit for need in needs if need.unit and not isinstance(first, Refutation)))
    # One cell would give too much away, so it is the unit that holds them all, or else the first one's box.
    holding = [unit for unit in reversed(units_of(side)) if cells <= set(unit.cells)]
    units = units or (holding or [unit for unit in reversed(units_of(side)) if min(cells) in unit.cells])[:1]
    marks = "" if not first else " It takes pencil marks."
    text = f"Look at {joined_with_and([unit.name for unit in units])}.{marks}"
    return Stage("Where to look", text, "Show me how", {"looked_at": [cell for unit in units for cell in unit.cells]})


def _names(needs: Sequence[Need]) -> str:
    return joined_with_and([need.unit.name if need.unit else short(need.cell) for need in needs])


def _digits(needs: Sequence[Need]) -> str:
    return joined_with_and([str(need.digit) for need in needs])


def _of_pattern(pattern: Pattern, cover: Cover, allowed: int) -> Stage:
    bases, used_up, marks = pattern.bases, pattern.used_up, cover.entries_in(pattern.marks)
    removed = cover.entries_in(pattern.removed)
    if not used_up:
        digit, (pivot, *wings) = removed[0].digit, bases
        one, other = (entry.digit for entry in marks if entry.cell == pivot.cell)
        text = (
            f"{short(pivot.cell)} is {one} or {other}. If {one}, then {short(wings[0].cell)} is {digit}; "
            f"if {other}, then {short(wings[1].cell)} is {digit}. So no cell that sees both of those can be {digit}."
        )
    elif not bases[0].unit:
        text = f"{_names(bases)} can hold only {_digits(used_up)}, so those go nowhere else in {_names(used_up[:1])}."
    elif not used_up[0].unit:
        text = f"In {_names(bases[:1])}, {_digits(bases)} fit only {_names(used_up)}, so those hold nothing else."
    else:
        each = "each of " if len(bases) > 1 else ""
        text = (
            f"In {each}{_names(bases)}, {bases[0].digit} fits only in {_names(used_up)}. So it goes nowhere else there."
        )
    cells = {entry.cell for entry in [*marks, *removed]}
    drawn = {
        "looked_at": list({cell for need in bases for cell in (need.unit.cells if need.unit else [need.cell])}),
        "shown_marks": _marks_in(cells, cover, allowed),
        "key_marks": marks,
        "struck": removed,
    }
    return Stage(pattern.technique[0].upper() + pattern.technique[1:], text, drawn=drawn)


def _marks_in(cells: set[Cell], cover: Cover, allowed: int) -> dict[Cell, list[int]]:
    left = cover.entries_in(allowed)
    return {cell: [entry.digit for entry in left if entry.cell == cell] for cell in sorted(cells)}


def _lacking(need: Need) -> str:
    return f"{need.unit.name} has no place for {need.digit}" if need.unit else f"{short(need.cell)} has no digit left"


def _argument(refutation: Refutation, cover: Cover, depth: int = 0) -> Iterator[Line]:
    [supposed] = cover.entries_in(refutation.supposed)
    yield depth, f"Suppose {short(supposed.cell)} is {supposed.digit}."
    for bit, need in refutation.forced:
        [entry] = cover.entries_in(bit)
        why = f"its only place in {need.unit.name}" if need.unit else "the only digit left there"
        yield depth, f"Then {short(entry.cell)} is {entry.digit}: {why}."
    unmet = refutation.unmet
    if not refutation.cases:
        yield depth, f"But then {_lacking(unmet)}."
        return
    subject = f"{unmet.digit} has {plural(len(refutation.cases), 'place')} in {unmet.unit.name}" if unmet.unit else ""
    yield depth, f"Now {subject or f'{short(unmet.cell)} has {len(refutation.cases)} digits left'}, and each fails:"
    for case in refutation.cases:
        yield from _argument(case, cover, depth + 1)


def _of_refutation(refutation: Refutation, cover: Cover, allowed: int) -> Stage:
    [supposed] = cover.entries_in(refutation.supposed)
    forced = [cover.entries_in(bit)[0] for bit, _ in refutation.forced]
    unmet = refutation.unmet
    drawn = {
        "suggested": [supposed, *forced],
        "rejected": supposed.cell,
        "area": sorted({entry.cell for bit in each_bit(unmet.options) for entry in cover.entries_in(bit)}),
    }
    ending = "every way of going on fails" if refutation.cases else _lacking(unmet)
    chain = "the other digits in yellow follow, and " if forced else ""
    text = f"Suppose {short(supposed.cell)} is {supposed.digit}. Then {chain}{ending}. So it is not {supposed.digit}."
    title = "Case by case" if refutation.cases else "A contradiction"
    return Stage(title, text, drawn=drawn, argument=list(_argument(refutation, cover)))


def _of_single(hint: Hint, cover: Cover, board: Board) -> Stage:
    need, entry = hint.need, hint.entry
    others = [each for each in cover.entries_in(need.options) if each != entry and not board[each.row][each.column]]
    placed, peers = entries_of(board), peers_of(len(board))
    blockers = {
        each: [p.cell for p in placed if p.digit == each.digit and p.cell in peers[each.cell]] for each in others
    }
    struck: list[Entry] = [each for each in others if not blockers[each]]
    causes = ["the ringed digits"] * any(blockers.values()) + ["the steps before"] * bool(struck)
    if not others:
        text = f"{_names([need]).capitalize()} has just one blank."
    elif need.unit:
        text = f"In {need.unit.name}, one digit has just one place: {joined_with_and(causes)} rule out the others."
    else:
        text = f"{short(entry.cell)} has just one digit left: {joined_with_and(causes)} rule out the others."
    drawn: dict[str, Any] = {
        "looked_at": need.unit.cells if need.unit else [entry.cell],
        "keys": sorted({cells[0] for cells in blockers.values() if cells}),
        "shown_marks": {each.cell: [] for each in struck},
        "struck": struck,
    }
    return Stage(hint.techniques[-1].capitalize(), text, "Show the digit", drawn)
