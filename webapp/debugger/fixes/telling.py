"""Saying how two runs part, without quoting the mended code. Text between backticks is code."""

import re
from collections import Counter
from dataclasses import dataclass

from webapp.debugger.fixes.differences import objects_in
from webapp.debugger.fixes.mending import Mending
from webapp.debugger.fixes.parting import Parting, Walk
from webapp.debugger.trace.call_names import CallNames
from webapp.debugger.trace.contents import MOST_ITEMS_SENT
from webapp.debugger.trace.trace import Event, Trace
from webapp.debugger.trace.values import Values, cut
from webapp.text.base import joined_with_and, plural

LONGEST_VALUE = 44
LONGEST_DECIDING = 24
LONGEST_MESSAGE = 120
MOST_DECIDING = 4
MOST_LINES_OF_A_STATEMENT = 6
MOST_EDITS_READ = 5
_NAME = re.compile(r"(?:(?:self|this)\.)?[^\W\d][\w$]*")
_PROSE = re.compile(r"""(["'])(?:\\.|(?!\1).){0,200}\1|\s(?:#|//(?!\s*[\d(])).*""")


@dataclass(frozen=True)
class Told:
    # The step of their run that shows it.
    moment: int
    setting: str
    # What each run does there, as the rest of a sentence.
    yours: str
    mended: str


def tell(parting: Parting, mending: Mending) -> Told:
    yours, mended = parting.yours, parting.mended
    line = None if yours.last_line is None else yours.trace.lines[yours.last_line]
    call = yours.trace.call_before(yours.moment)
    inside = f" in {_code(CallNames(yours.trace).name(call))}" if call >= 0 else ""
    # Where the fix only adds lines, the line of theirs that came before decides nothing.
    is_added = bool(mended.edits_run) and not yours.edits_run
    # The step that is shown, and the one whose values decide.
    shown = deciding = yours.moment
    place = f" before line {yours.line}" if yours.kind == Event.LINE else "" if yours.moment else " at the start"
    if yours.last_line is not None and parting.what in ("variable", "stored"):
        place = f" after line {line}"
    elif yours.last_line is not None and not (is_added and yours.kind == Event.LINE):
        place, deciding = f" at line {line}", yours.last_line
        if parting.what == "way" and deciding == shown - 1:
            shown = deciding
    values = _deciding(parting, mending, is_added, deciding)
    if (cause := parting.unedited_cause) is not None:
        place, values = f" after line {yours.trace.lines[cause]}", []
    setting = f"The runs first differ{place}{inside}" + (f", where {joined_with_and(values)}." if values else ".")
    return Told(shown, setting, *_doings(parting, line))


def _doings(parting: Parting, line: int | None) -> tuple[str, str]:
    yours, mended = parting.yours, parting.mended
    if parting.what == "variable":
        return _holding(parting)
    if parting.differences:
        place, one, other = _texts(parting)
        if parting.what == "argument":
            start = f"calls {_code(yours.trace.function(yours.moment))} with {_code(parting.name + place)} ="
        else:
            start = "stores" if parting.what == "stored" else "returns"
            start += f" a value whose {_code(place)} is" if place else ""
        return f"{start} {one}", f"{start} {other}"
    if yours.kind == Event.CALL and any(mended.since < each.moment <= mended.moment for each in mended.trace.recalls):
        return _doing(yours, mended, line), "remembers the answer, and makes no call"
    return _doing(yours, mended, line), _doing(mended, yours, line)


def _code(text: str) -> str:
    return f"`{text.replace('`', 'ˋ')}`"


def _doing(walk: Walk, other: Walk, after: int | None) -> str:
    values = walk.trace.values
    if walk.kind == Event.CALL:
        return f"calls {_code(CallNames(walk.trace).name(walk.moment))}"
    if walk.kind == Event.RAISE:
        return f"fails with {_code(cut(values.string(walk.subject), LONGEST_MESSAGE))}"
    if walk.kind == Event.RETURN:
        return f"returns {_code(values.text(walk.subject, LONGEST_VALUE)) if walk.subject >= 0 else 'with no value'}"
    # Such as a loop's variable.
    before = walk.trace.variables(walk.moment - 1) if walk.last_line == walk.moment - 1 else walk.variables
    fresh = {
        name: _text_of(name, walk.trace, walk.moment)
        for name, value in walk.variables.items()
        if before.get(name) != value
    }
    own = [name for name, text in fresh.items() if text != _text_of(name, other.trace, other.moment)]
    said = [f"{_code(name)} = {_code(fresh[name])}" for name in own[:2]]
    way = "back" if after and walk.line and walk.line <= after else "on"
    return f"goes {way} to line {walk.line}" + (f", with {joined_with_and(said)}" if said else "")


def _deciding(parting: Parting, mending: Mending, is_added: bool, at: int) -> list[str]:
    """The variables that the lines on the way here name, where they are as their run has them at that step."""
    yours, mended = parting.yours, parting.mended
    your_lines = [] if is_added or yours.last_line is None else [yours.last_line]
    mended_lines = mended.edits_run[:MOST_EDITS_READ] or ([] if mended.last_line is None else [mended.last_line])
    said: dict[str, str] = {}
    for trace, source, moments in (yours.trace, mending.old, your_lines), (mended.trace, mending.new, mended_lines):
        for moment in moments:
            for name in _names_at(source, trace.lines[moment]):
                text = _text_of(name, trace, moment)
                if text and not text.endswith("…") and text == _text_of(name, yours.trace, at):
                    said.setdefault(name, f"{_code(name)} is {_code(text)}")
    if parting.what == "variable":
        said.pop(parting.name, None)
    # Numbers and letters decide more often than the lists that they index.
    return sorted(said.values(), key=lambda text: text[-2] in "]})")[:MOST_DECIDING]


def _text_of(name: str, trace: Trace, moment: int) -> str:
    value = trace.value(name, moment)
    return trace.values.text(value, LONGEST_DECIDING) if value >= 0 else ""


def _names_at(source: list[str], line: int) -> list[str]:
    """In the statement that begins on this line."""
    statement = ""
    for text in source[max(0, line - 1) :][:MOST_LINES_OF_A_STATEMENT]:
        statement += " " + _PROSE.sub("", text[:300])
        if sum(map(statement.count, "([")) <= sum(map(statement.count, ")]")):
            break
    return _NAME.findall(statement)


def _texts(parting: Parting) -> tuple[str, str, str]:
    """The largest part that differs and can be written whole: its place, and what it is in each run."""
    yours, mended = parting.yours.trace.values, parting.mended.trace.values
    differences = parting.differences[: 1 if parting.what == "stored" else None]
    for place, one, other in differences:
        texts = yours.text(one, LONGEST_VALUE), mended.text(other, LONGEST_VALUE)
        if "…" not in "".join(texts):
            return place, _code(texts[0]), _code(texts[1])
    place, one, other = differences[-1]
    return place, _outline(yours, one, mended, other), _outline(mended, other, yours, one)


def _outline(values: Values, value: int, others: Values, other: int) -> str:
    """Of a long value, what tells it from the other."""
    own, theirs = _items(values, value), _items(others, other)
    extra = next(iter(Counter(own) - Counter(theirs)), None)
    if not (own and theirs) or (len(own) == len(theirs) and not extra):
        return _code(values.text(value, 2 * LONGEST_VALUE))
    among = f", among them {_code(extra)}" if extra else ""
    return f"{_code(values.text(value, LONGEST_DECIDING))} ({plural(len(own), 'item')}{among})"


def _items(values: Values, value: int) -> list[str]:
    if values.tag(value) == "object" or values.is_cut(value):
        return []
    items = values.items(value)[:MOST_ITEMS_SENT][:: 2 if values.tag(value) == "dict" else 1]
    return [values.text(item, LONGEST_VALUE) for item in items]


def _holding(parting: Parting) -> tuple[str, str]:
    place, *texts = _texts(parting)
    yours, mended = (f"has {_code(parting.name + place)} = {text}" for text in texts)
    your_objects, mended_objects = (
        objects_in(each.trace.values, each.variables) for each in (parting.yours, parting.mended)
    )
    for name in (parting.name + each.place for each in parting.differences):
        for other in your_objects if name in your_objects and name in mended_objects else ():
            if other in mended_objects:
                are_one = (objects[name] == objects[other] for objects in (your_objects, mended_objects))
                both = f"{_code(name)} and {_code(other)} are"
                match tuple(are_one):
                    case True, False:
                        return f"{yours}, where {both} one and the same object", f"{mended}, where they are two"
                    case False, True:
                        return f"{yours}, where {both} two objects", f"{mended}, where they are one and the same"
    return yours, mended
