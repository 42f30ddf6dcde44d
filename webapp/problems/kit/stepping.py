"""A search one step at a time: the page's Search tab and the API's trace.

On the page, step n is the state after n steps, so it shows the trace's entry n - 1.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from webapp.problems.kit.display import Headline, Json, Panel, Player, Tone, status
from webapp.problems.kit.fields import blamed_on
from webapp.problems.kit.page import Job
from webapp.problems.kit.tree import folded_tree
from webapp.problems.kit.walkthrough import START, Walkthrough
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.driver import Kind
from webapp.solvers.recording import MOST_STEPS_KEPT, Recording
from webapp.text.scalars import LARGEST_NUMBER, read_number

# How far to run past the step shown, to give the slider a length. It covers the whole of 8 queens.
LOOKAHEAD_STEPS = 30_000
LOOKAHEAD_SECONDS = 0.2
# A step found by seeking goes into the address, so it must be quick enough to reach again.
SEEKING_SHARE = 0.6
RESULT_SECONDS = 1.5

_TONES: dict[Kind, Tone] = {Kind.SOLUTION: "yes", Kind.REJECT: "no"}

Locator = Callable[[int], int | list[Any]]


class ResultOutOfReachError(Exception):
    """The trace does not get as far as the result that was clicked."""


def trace(walkthrough: type[Walkthrough[Any]], job: Job[Any, Any]) -> Json:
    walk = walkthrough(job.fields, job.view.off)
    recording, start, stop = walk.record(), job.view.offset, job.view.offset + job.view.limit
    if start < MOST_STEPS_KEPT:
        recording.record(stop, job.budget.share(0.9))
    steps = []
    for index, moves in recording.replay(start, stop):
        rule, move = recording[index]
        step = {
            "kind": rule.kind.name.lower(),
            "depth": len(moves) + (rule.kind is Kind.UNDO),
            "text": walk.sentence(rule, move, moves),
        }
        steps.append(step | ({"result": walk.result(moves)} if rule.kind is Kind.SOLUTION else {}))
    recording.count_to_end(job.budget)
    done = recording.finished
    return status(done and len(steps) == max(0, min(stop, recording.steps_run) - start)) | {
        "steps": steps,
        "step_count": recording.steps_run if done else None,
        "nodes_by_depth": recording.nodes_by_depth if done else None,
        "at_least": None if done else {"step_count": recording.steps_run, "nodes_by_depth": recording.nodes_by_depth},
    }


def panel(walkthrough: type[Walkthrough[Any]], job: Job[Any, Any], locate: Locator) -> Panel:
    walk = walkthrough(job.fields, job.view.off)
    recording = walk.record()
    step, notice = _wanted_step(walk, recording, job, locate)
    if not recording.record(step, job.budget.share(0.8)):
        if not recording.is_whole:
            notice = f"The trace is cut short here: step {step:,} is further than the time allowed reaches."
        step = len(recording)
    recording.record(step + LOOKAHEAD_STEPS, job.budget.at_most(LOOKAHEAD_SECONDS))
    job.view.step = step

    rule, move = recording[step - 1] if step else (START, None)
    moves = recording.moves(step - 1)
    values = {
        "notice": notice,
        "solutions": recording.kinds.count(Kind.SOLUTION, 0, step),
        "listing": [(line, rule.name in names.split(), names in job.view.off) for line, names in walk.listing],
        "tree": folded_tree(recording, step, walk.label),
        "is_whole": recording.is_whole,
    }
    label = f"Step {step:,} of {'' if recording.is_whole else 'more than '}{len(recording):,}"
    sentence = walk.sentence(rule, move, moves) if step else walk.opening
    player = Player(step, len(recording), label, not recording.is_whole)
    caption = Headline(sentence, _TONES.get(rule.kind, "unknown"))
    return Panel("panels/search.html", values, walk.scene(rule, move, moves), player, caption, is_passing=bool(notice))


def _wanted_step(walk: Walkthrough[Any], recording: Recording, job: Job[Any, Any], locate: Locator) -> tuple[int, str]:
    step, seek, budget = job.view.step or 0, job.actions.get("seek", ""), job.budget.share(SEEKING_SHARE)
    with blamed_on("step"):
        if "frame" in job.actions:
            return read_number(job.actions["frame"], "The step", 0, LARGEST_NUMBER), ""
        if seek.isdecimal():
            index = job.view.offset + read_number(seek, "The result", 0, 1000)
            return _find_result(walk, recording, locate(index), budget.at_most(RESULT_SECONDS)) + 1, ""
        if seek == "last":
            recording.record(MOST_STEPS_KEPT, budget)
            notice = (
                "" if recording.is_whole else "The trace is cut short here: this is as far as the time allowed reaches."
            )
            return len(recording), notice
        if seek == "solution":
            found, sought = recording.find(Kind.SOLUTION, step, budget), "another solution"
        elif seek == "backtrack":
            found, sought = recording.find(Kind.UNDO, step, budget), "another backtrack"
        elif seek == "over":
            found, sought = _end_of_subtree(recording, step, budget), "the end of this subtree"
        else:
            return step, ""
    if found is not None:
        return found + 1, ""
    if recording.is_whole:
        return step, f"The search ends without reaching {sought}."
    return step, f"The trace does not reach {sought} in the time allowed."


def _end_of_subtree(recording: Recording, step: int, budget: Budget) -> int | None:
    recording.record(step + 1, budget)
    if step >= len(recording):
        return None
    # At the root there is no subtree to leave, so skip the next one.
    branch = recording.branch(step - 1)
    if (choice := branch[-1] if branch else recording.find(Kind.CHOOSE, step, budget)) is None:
        return None
    is_growing = True
    while (undo := recording.partner(choice)) is None and is_growing:
        is_growing = recording.record(2 * len(recording), budget)
    return undo


def _find_result(walk: Walkthrough[Any], recording: Recording, target: int | list[Any], budget: Budget) -> int:
    if isinstance(target, int) and target > MOST_STEPS_KEPT:
        raise ResultOutOfReachError
    index, passed = -1, 0
    with suppress(OutOfTimeError):
        while (found := recording.find(Kind.SOLUTION, index + 1, budget)) is not None:
            if passed == target if isinstance(target, int) else walk.result(recording.moves(found)) == target:
                return found
            index, passed = found, passed + 1
            budget.check()
    raise ResultOutOfReachError
