"""Predict: ask what the search does next, mark the reply, and say why.

Where moves are cells, the question is which square is taken next, and the rejections on the way are what explain
a wrong pick. Elsewhere it is about the kind of the very next step.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from webapp.page.commands import Command
from webapp.page.display import Headline
from webapp.page.job import AnyJob
from webapp.pictures.scenes import BoardScene
from webapp.solvers.driver import RETURN, Kind
from webapp.solvers.grid import Cell, cell_name
from webapp.tabs.search import tally
from webapp.tabs.search.recorded import RecordedSearch
from webapp.text.base import TextError, show
from webapp.text.lists import read_cell
from webapp.text.scalars import LARGEST_NUMBER, read_number

# On a larger board they are too small to press.
MOST_SQUARES = 400
# The recording must reach this far past a question, to hold the rejections and the step after them.
STEPS_NEEDED = MOST_SQUARES + 2

Choice = Kind | Cell

_KINDS = {kind.name.lower(): kind for kind in Kind}
_LABELS = {
    Kind.CHOOSE: "Choose",
    Kind.REJECT: "Reject",
    Kind.SOLUTION: "Solution",
    Kind.RECALL: "Recall",
    Kind.UNDO: "Back up",
}
_WHY = {
    Kind.CHOOSE: "There was still a move to try, and no rule forbids it.",
    Kind.REJECT: "A rule is against the next move, so it is rejected.",
    Kind.SOLUTION: "A solution is recorded before anything else is tried.",
    Kind.RECALL: "This state was met before, so its answer is recalled.",
    Kind.UNDO: "No move was left to take, so the search backs up.",
}
_WHY_RETURN = "One solution is enough, so the search backs up."


@dataclass(frozen=True)
class Prediction(Command):
    """A student's guess at what a search does next."""

    name = "prediction"
    is_tied_to_input = True
    # Where it was made, so that a second click cannot answer the next question unseen.
    step: int
    choice: Choice

    @classmethod
    def read(cls, text: object, others: Mapping[str, str]) -> Self:
        """
        >>> [str(Prediction.read(text, {})) for text in ("3:undo", "0:1,2")]
        ['3:undo', '0:1,2']
        """
        step, _, choice = str(text).partition(":")
        if not choice:
            raise TextError(f"{show(text)} is no prediction.")
        return cls(
            read_number(step, "The step", 0, LARGEST_NUMBER), _KINDS[choice] if choice in _KINDS else read_cell(choice)
        )

    def __str__(self) -> str:
        choice = self.choice
        return f"{self.step}:{choice.name.lower() if isinstance(choice, Kind) else f'{choice[0]},{choice[1]}'}"


@dataclass(frozen=True)
class Option:
    prediction: Prediction
    label: str


class _Question:
    """What comes after this step, which is not the last."""

    def __init__(self, search: RecordedSearch, step: int) -> None:
        self.walkthrough, self.recording, self.step = search.walkthrough, search.recording, step
        self.moves, board = self.recording.moves(step - 1), self.walkthrough.start_scene()
        is_small = isinstance(board, BoardScene) and board.cell_count <= MOST_SQUARES
        self.squares = self.walkthrough.squares(self.moves) if is_small else ()
        upcoming = range(step, min(len(self.recording), step + (STEPS_NEEDED if self.squares else 1)))
        # The index of the step that answers it.
        self.outcome = next((index for index in upcoming if self.recording.kinds[index] != Kind.REJECT), upcoming[-1])

    @property
    def truth(self) -> Choice:
        rule, move = self.recording[self.outcome]
        if self.squares and rule.kind is Kind.CHOOSE:
            return _square_of(self.walkthrough.move_as_data(rule, move, [*self.moves, move]))
        return Kind.UNDO if self._is_last_rejection else rule.kind

    @property
    def _is_last_rejection(self) -> bool:
        """The first call backs up without a step of its own."""
        return bool(self.squares) and self.recording.kinds[self.outcome] == Kind.REJECT

    def feedback(self, choice: Choice) -> Headline:
        rule = self.recording[self.outcome][0]
        why = _WHY_RETURN if rule is RETURN else _WHY[Kind.UNDO if self._is_last_rejection else rule.kind]
        if choice == self.truth:
            return Headline("Right.", "yes", why)
        if choice is Kind.SOLUTION:
            why = f"There was no new solution to record. {why}"
        if isinstance(choice, Kind) or rule is RETURN or choice not in self.squares:
            return Headline("Not quite.", "no", why)
        return Headline("Not quite.", "no", self._why_not_square(choice) or why)

    def _why_not_square(self, square: Cell) -> str | None:
        if why := self.walkthrough.why_never_tried(square, self.moves):
            return why
        for index in range(self.step, self.outcome + self._is_last_rejection):
            rule, move = self.recording[index]
            if (data := self.walkthrough.move_as_data(rule, move, self.moves)) and _square_of(data) == square:
                return self.walkthrough.sentence(rule, move, self.moves)
        truth = self.truth
        if isinstance(truth, Kind):
            return None
        order = list(self.squares)
        if square in order[order.index(truth) :]:
            return f"Squares are tried in order, and {cell_name(truth)} comes before {cell_name(square)}."
        return f"{cell_name(square).capitalize()} has had its turn already."


def _square_of(move: Sequence[int]) -> Cell:
    """A move on a board starts with its cell. What goes there may follow."""
    return move[0], move[1]


def _question(search: RecordedSearch, step: int) -> _Question | None:
    return _Question(search, step) if step < len(search.recording) else None


def marked(search: RecordedSearch, job: AnyJob, prediction: Prediction) -> AnyJob:
    """The state after a reply."""
    if prediction.step != (job.view.step or 0) or not (question := _question(search, prediction.step)):
        return job
    job = tally.with_prediction(job, prediction.choice == question.truth)
    return job.with_view(step=question.outcome + 1, predicted=prediction)


class Quiz:
    def __init__(self, search: RecordedSearch, job: AnyJob) -> None:
        step, last, score = job.view.step or 0, job.view.predicted, tally.tally_of(job)
        self.right, self.asked = (score.right, score.asked) if score else (0, 0)
        self.is_scored = tally.is_scored(job)
        # On the reply that led to this step.
        earlier = _question(search, last.step) if last else None
        self.feedback = earlier.feedback(last.choice) if earlier and earlier.outcome + 1 == step else None
        # There are no squares and no kinds once there is nothing left to ask.
        question = _question(search, step)
        squares = question.squares if question else ()
        left_out = {Kind.CHOOSE, Kind.REJECT} if squares else set()
        left_out |= set() if search.walkthrough.can_recall else {Kind.RECALL}
        kinds = [kind for kind in _LABELS if question and kind not in left_out]
        self.squares = [Option(Prediction(step, cell), cell_name(cell).capitalize()) for cell in squares]
        self.kinds = {kind.name.lower(): Option(Prediction(step, kind), _LABELS[kind]) for kind in kinds}
