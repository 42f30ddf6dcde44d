"""A search that is recorded only as far as the page needs, and shared with later requests."""

from typing import Any

from webapp.page.job import AnyJob
from webapp.pictures.tree import LEVELS_IN_A_FILE, LEVELS_SHOWN, Tree, tree_at, whole_tree
from webapp.pictures.tree_layout import Extent
from webapp.pictures.tree_nodes import Node
from webapp.solvers.budget import Budget
from webapp.solvers.driver import Kind
from webapp.solvers.recording import Recording
from webapp.tabs.search import worksheet
from webapp.tabs.search.walkthrough import Walkthrough

# How far the slider reaches past the step shown. It covers the whole of 8 queens.
LOOKAHEAD_STEPS = 30_000
LOOKAHEAD_SECONDS = 1.0
# The slider's end moves on once in this many steps.
HORIZON_STRIDE = 1000
# A recording would keep a longer input in memory.
LONGEST_INPUT_SHARED = 10_000
# What a paused search holds beside its steps: its tables, its input, and a generator for each level of its stack.
SEARCH_BYTES = 30_000
BYTES_A_CHARACTER = 50
BYTES_A_LEVEL = 1300


class RecordedSearch:
    def __init__(self, job: AnyJob, kind: type[Walkthrough[Any]], off: tuple[str, ...]) -> None:
        length = sum(map(len, job.input_texts.values()))
        is_shared = length <= LONGEST_INPUT_SHARED
        self._cache, self._key = job.cache, (kind, *off, *job.input_texts.items()) if is_shared else None
        self.walkthrough = kind(job.fields, off)
        self._search_bytes = SEARCH_BYTES + BYTES_A_CHARACTER * length + BYTES_A_LEVEL * self.walkthrough.full_depth
        kept = job.cache.get(self._key)
        self.recording: Recording = self.walkthrough.record() if kept is None else kept
        self.keep()

    def keep(self) -> None:
        """Offer the recording to later requests, at the size that it has grown to."""
        if self._key:
            memo_bytes = self.walkthrough.memo_bytes_a_step * len(self.recording)
            self._cache.put(self._key, self.recording, self._search_bytes + self.recording.size + memo_bytes)

    def reach(self, step: int, budget: Budget) -> int:
        """This step, or the last one if the search or the time ends before it."""
        return step if self.recording.record(step, budget.share(0.8)) else len(self.recording)

    def slider_end(self, job: AnyJob, step: int) -> tuple[int, bool]:
        """The slider's last step, and whether the search ends there."""
        # It follows from the step alone, so that a step looks the same however it was reached.
        horizon = step - step % HORIZON_STRIDE + LOOKAHEAD_STEPS
        job.once(self._look_ahead, horizon)
        return min(len(self.recording), horizon), self.recording.is_whole and len(self.recording) <= horizon

    def tree(self, job: AnyJob, step: int, levels: int = LEVELS_SHOWN) -> Tree:
        last, _ = self.slider_end(job, step)
        whole = job.once(self._whole_tree)
        return tree_at(self.walkthrough, self.recording, whole, step, step if job.view.hide else last, levels)

    def tree_for_file(self, job: AnyJob) -> Tree:
        """With no step given: the end of a small search, or a large one's first solution."""
        step = job.view.step or 0
        if job.view.step is None and not job.view.hide:
            last, _ = self.slider_end(job, 0)
            step = last if job.once(self._whole_tree) else self.recording.kinds.find(Kind.SOLUTION, 0, last) + 1
        return self.tree(job, self.reach(step, job.budget), LEVELS_IN_A_FILE)

    def blank_tree(self, job: AnyJob) -> worksheet.Worksheet:
        self._look_ahead(job, worksheet.STEPS_READ)
        return worksheet.blank_tree(self.walkthrough, self.recording)

    def _whole_tree(self, _: AnyJob) -> tuple[Node, Extent] | None:
        return whole_tree(self.walkthrough, self.recording)

    def _look_ahead(self, job: AnyJob, horizon: int) -> None:
        self.recording.record(horizon + 1, job.budget.at_most(LOOKAHEAD_SECONDS))
        self.keep()
