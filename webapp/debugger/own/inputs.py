"""The inputs for a visitor's own problem. A browser gives each to the reference, and drops those on which it fails."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from webapp.debugger.inputs import generating
from webapp.debugger.inputs.shrinking import neighbours, weight
from webapp.debugger.own.problem import OwnProblem
from webapp.debugger.task import Arguments
from webapp.debugger.types.containers import TupleOf
from webapp.solvers.budget import Budget
from webapp.text.base import compact_json

# For each group, how many inputs are made, and how many of those that are allowed and new are kept.
TINY_TRIES, MOST_TINY = 3000, 400
TINY_SPAN = 8
RANDOM_TRIES, MOST_RANDOM = 1200, 250
SMALLER_TRIES, MOST_SMALLER = 400, 200
# A plain reference may not finish the largest inputs, so there are some of these sizes too.
MIDDLE_SIZES = (12, 20, 60)
# `at_the_limits` has this many ways to fill an input.
OF_EACH_SIZE = 7
LONGEST_INPUT = 60_000
# A large input gets fewer smaller ones: as many as come to this size.
SIZE_TRIED = 40_000

# An input's arguments and its size.
Input = tuple[Arguments, int]


def all_inputs(problem: OwnProblem, budget: Budget) -> dict[str, list[Input]]:
    """Always the same ones, in the groups that a task's cases have."""
    task, random = problem.task, Random(0)
    seen = set(map(compact_json, task.examples))

    def kept(made: Iterable[Arguments], tries: int, most: int | None = None) -> list[Arguments]:
        return list(islice(_allowed(problem, islice(made, tries), seen, budget), most))

    plainest = kept(generating.tiny(task.input_type), TINY_TRIES, MOST_TINY)
    # Code must finish a tiny input, and the plainest few values of a lone number go up to 64.
    largest_tiny = min(map(task.size, plainest), default=0) + TINY_SPAN
    tiny = [each for each in plainest if task.size(each) <= largest_tiny]
    larger = [each for each in plainest if task.size(each) > largest_tiny]
    larger += kept(generating.by_chance(task.input_type, random), RANDOM_TRIES, MOST_RANDOM)
    for size in MIDDLE_SIZES:
        larger += kept(
            generating.at_the_limits(TupleOf(tuple(problem.limits.types(size).values())), random), OF_EACH_SIZE
        )
    largest = kept(generating.at_the_limits(task.input_type, random), OF_EACH_SIZE)
    groups = {"tiny": tiny, "larger": larger, "largest": largest}
    examples = [(each, task.size(each)) for each in task.examples]
    return {"examples": examples} | {name: _by_weight(problem, group) for name, group in groups.items()}


def fresh_inputs(problem: OwnProblem, random: Random, budget: Budget) -> list[Input]:
    made = islice(generating.by_chance(problem.task.input_type, random), RANDOM_TRIES)
    return _by_weight(problem, islice(_allowed(problem, made, set(), budget), MOST_RANDOM))


def smaller_inputs(problem: OwnProblem, arguments: Arguments, budget: Budget) -> list[Input]:
    type_ = problem.task.input_type
    heaviest = weight(type_, arguments)
    tries = min(SMALLER_TRIES, 30 + SIZE_TRIED // len(compact_json(arguments)) * 4)
    offers = _allowed(problem, islice(neighbours(type_, arguments), tries), set(), budget)
    return _by_weight(problem, islice((each for each in offers if weight(type_, each) < heaviest), MOST_SMALLER))


def _allowed(problem: OwnProblem, made: Iterable[Arguments], seen: set[str], budget: Budget) -> Iterator[Arguments]:
    for arguments in map(problem.mended, made):
        budget.check()
        if (text := compact_json(arguments)) not in seen and len(text) <= LONGEST_INPUT:
            seen.add(text)
            if problem.task.fits(arguments) and not problem.task.broken_constraint(arguments):
                yield arguments


def _by_weight(problem: OwnProblem, inputs: Iterable[Arguments]) -> list[Input]:
    task = problem.task
    return [(each, task.size(each)) for each in sorted(inputs, key=lambda each: weight(task.input_type, each))]
