"""Pointing at the bug. Each finding states something that was seen in the run, and none is a guess."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from webapp.problems.kit.own_code.judging import Judgement, identity
from webapp.problems.kit.own_code.report import Repair, Report
from webapp.problems.kit.own_code.run import Event, Run, as_data
from webapp.problems.kit.task import Task, leaves
from webapp.text.base import compact_json, joined_with_and, plural

_GUARDED_CONTINUE = re.compile(r"^\s*if\b.*[):{]\s*continue\b[;\s}]*(?:$|#|//)")


@dataclass(frozen=True)
class Finding:
    # Text between backticks is code.
    text: str
    line: int | None = None
    moment: int | None = None
    # A board that the text speaks of.
    board: Any = None


def findings(
    task: Task, report: Report, judged: Judgement, run: Run | None, source: Sequence[str], stages: Sequence[Any]
) -> list[Finding]:
    """`stages` are the true boards after each round, for a task that has rounds."""
    if judged.outcome == "passed":
        return []
    if report.earlier:
        return [_state_left_between_calls(report)]
    found = [_not_undone(report.repair, run)] if report.repair else []
    if task.in_place == "always" and judged.has_output and report.arguments:
        found += _wrong_in_place(report.arguments[0], judged)
    if run is None or judged.outcome != "wrong" or judged.is_misshapen:
        return found
    if shared := list(_stored_without_a_copy(task, judged, run)):
        return shared
    found += _wrongly_stored(task, judged, run)
    # A trace that was cut short cannot prove that something never happened.
    if not run.is_cut and not report.repair:
        found += _ended_too_soon(task, judged, run, source)
        found += _first_wrong_round(stages, run)
    return found


def _state_left_between_calls(report: Report) -> Finding:
    text = "State leaks between calls: on a fresh start, your code gets this input right."
    if report.leftover:
        name, value = report.leftover
        text += f" After the earlier call, `{name}` still held `{value}`."
    return Finding(f"{text} LeetCode runs all its tests in one process too.")


def _wrong_in_place(board: Any, judged: Judgement) -> Iterator[Finding]:
    if judged.output == board:
        yield Finding(
            "The board is as it was given. The task looks at what is left in it, and not at what is returned."
        )
    elif list(map(str, leaves(judged.output))) == leaves(judged.truth):
        yield Finding('The digits are right, but some are numbers. The task wants strings, such as `"5"`.')


def _not_undone(repair: Repair, run: Run | None) -> Finding:
    names = [repair.variable, *repair.also]
    changes = [at for name in names if run and name in run.names for at, _ in run.history(name)]
    moment = min((at for at in changes if run and at and run.lines[at - 1] == repair.line), default=None)
    quoted = joined_with_and([f"`{name}`" for name in names])
    what, which = (
        (f"Changes to {quoted} are", "those changes") if repair.also else (f"A change to {quoted} is", "that change")
    )
    return Finding(
        f"{what} not undone before `{repair.function}` returns. "
        f"When the run is repeated with {which} undone for you, the output is right.",
        repair.line,
        moment,
    )


def _stored_without_a_copy(task: Task, judged: Judgement, run: Run) -> Iterator[Finding]:
    if not isinstance(judged.output, list) or len(judged.output) != len(run.stores) or task.freedom == "none":
        return
    times = Counter(store.identity for store in run.stores if store.identity >= 0)
    kept = {identity(task, result) for result in judged.output}
    for store in run.stores:
        value = as_data(store.text)
        if store.identity >= 0 and value is not None and identity(task, value) not in kept:
            count = times[store.identity]
            how = f"The same list is stored {plural(count, 'time')}" if count > 1 else "A list is stored"
            text = f"{how}, and not a copy of it. It held `{store.text}` here, and was changed afterwards."
            yield Finding(text, store.line, store.moment)
            return


def _wrongly_stored(task: Task, judged: Judgement, run: Run) -> Iterator[Finding]:
    def stores_of(result: Any) -> list[Any]:
        wanted = identity(task, result)
        return [store for store in run.stores if identity(task, as_data(store.text)) == wanted]

    if judged.extra and (stores := stores_of(judged.extra[0])):
        yield Finding(f"`{stores[0].text}` is stored here, and is not a result.", stores[0].line, stores[0].moment)
    if judged.repeated and len(stores := stores_of(judged.repeated[0])) > 1:
        first, again = stores[:2]
        before = "it" if first.text == again.text else f"`{first.text}`"
        text = f"`{again.text}` is stored here, though {before} was already stored at step {first.moment:,}."
        yield Finding(text, again.line, again.moment)


def _ended_too_soon(task: Task, judged: Judgement, run: Run, source: Sequence[str]) -> Iterator[Finding]:
    """The call that came closest to the first missing result."""
    if not judged.missing:
        return
    result = judged.missing[0]
    if any(identity(task, as_data(store.text)) == identity(task, result) for store in run.stores):
        return
    nearest: tuple[int, int, str] | None = None
    for name in filter(lambda name: _grows_and_shrinks(run, name), run.names):
        for call in run.ends:
            length = _progress(task, as_data(run.value(name, call)), result) if call else None
            # Of calls that hold the whole result, the innermost is the one that should have stored it.
            if length is not None and (not nearest or length > nearest[0] or length == nearest[0] == len(result)):
                nearest = length, call, name
    if nearest is None:
        return
    length, call, name = nearest
    end, held = run.ends[call], f"`{name} = {run.value(name, call)}`"
    if length == len(result):
        text = f"`{compact_json(result)}` is reached: the call `{run.subject(call)}` has {held}, yet does not store it."
    else:
        text = f"No call gets closer to `{compact_json(result)}` than `{run.subject(call)}`, with {held}."
    skips = [at for at in range(call, end) if run.call_at[at] == call and _is_a_skip(run, at, source)]
    if skips and length < len(result):
        yield Finding(f"{text} There, this line passes over a choice.", run.lines[skips[0]], skips[0])
    else:
        yield Finding(f"{text} That call ends at this line.", run.lines[end], end)


def _grows_and_shrinks(run: Run, name: str) -> bool:
    """A partial result both grows and shrinks. The input and the list of results do not."""
    values = [as_data(text) for _, text in run.history(name)]
    if not values or not all(isinstance(value, list | str) for value in values) or len(values[0]):
        return False
    return any(len(later) < len(earlier) for earlier, later in pairwise(values))


def _progress(task: Task, partial: Any, result: Any) -> int | None:
    """How much of the result a partial one holds, or None if it does not lead there."""
    if isinstance(result, str) and isinstance(partial, list) and all(isinstance(part, str) for part in partial):
        partial = "".join(partial)
    if type(partial) is not type(result):
        return None
    if task.freedom == "items":
        return None if Counter(map(repr, partial)) - Counter(map(repr, result)) else len(partial)
    return len(partial) if result[: len(partial)] == partial else None


def _is_a_skip(run: Run, moment: int, source: Sequence[str]) -> bool:
    """Where `continue` shares a line with its condition, it ran if the next line to run is not further down."""
    line = run.lines[moment]
    if run.kinds[moment] != Event.LINE or not 1 <= line <= len(source):
        return False
    if source[line - 1].strip().startswith(("continue", "break")):
        return True
    goes_back = run.kinds[moment + 1] == Event.LINE and run.lines[moment + 1] < line
    return goes_back and bool(_GUARDED_CONTINUE.search(source[line - 1]))


def _first_wrong_round(stages: Sequence[Any], run: Run) -> Iterator[Finding]:
    if not stages or not run.has_lines:
        return
    seen = sorted((moment, text) for name in run.names for moment, text in run.history(name) if text.startswith("[["))
    boards, moment = ((at, as_data(text)) for at, text in seen), 0
    for number, stage in enumerate(stages, 1):
        if (reached := next((at for at, board in boards if board == stage), None)) is None:
            right = f"Your board is right after round {number - 1}. " if number > 1 else ""
            # The last round's board is the expected output, which is drawn anyway.
            board, which = (None, "the expected one") if number == len(stages) else (stage, "this one")
            text = f"{right}Round {number} is the first that differs: your board never becomes {which}."
            yield Finding(text, None, moment, board)
            return
        moment = reached
    yield Finding("Your board is the right final one here, and is not what the function gives back.", None, moment)
