"""Everything that a page or its fragment shows for one request."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from webapp.problems.kit.display import Headline, Json, Panel
from webapp.problems.kit.fields import FieldError, View
from webapp.problems.kit.page import Job
from webapp.problems.kit.scenes import BoardScene
from webapp.store import content_id
from webapp.web.address import Address
from webapp.web.intake import Intake
from webapp.web.pictures import Detail

MOST_EDITABLE_CELLS = 2500


@dataclass
class Screen:
    intake: Intake
    job: Job[Any, Any] | None = None
    panel: Panel | None = None
    # None when the browser already shows the right one.
    headline: Headline | None = None
    address: Address | None = None
    error: FieldError | None = None
    answered: str = ""
    has_editor: bool = False

    @classmethod
    def build(cls, intake: Intake, answered: str = "") -> "Screen":
        """`answered` identifies the input whose answer the browser shows. Stepping then skips solving it again."""
        screen, page = cls(intake), intake.page
        if intake.drafts:
            screen.headline = Headline("This address alone is not enough.", "unknown")
            return screen
        try:
            if "random" in intake.actions:
                _randomise(intake)
            screen.job = job = intake.job()
            panel = page.panel(job.view.tab or "", job)
            address = Address.of(page, job)
            if not panel.headline:
                screen.answered = content_id("&".join(address.texts.get(name, "") for name in page.model.model_fields))
            is_known = screen.answered == answered and job.view.tab in ("search", "pruning")
            screen.headline = panel.headline or (None if is_known else page.headline(job))
            screen.panel, screen.address = panel, address
        except FieldError as error:
            screen.error, screen.headline = error, Headline("The input needs a fix.", "no")
            screen.answered = ""
        return screen

    @property
    def url(self) -> str | None:
        return self.address.url(self.intake.ids) if self.address else None

    @property
    def drafts(self) -> dict[str, str]:
        return self.address.drafts(self.intake.ids) if self.address else {}

    @property
    def tab(self) -> str:
        page, raw = self.intake.page, self.intake.raw
        asked = self.job.view.tab if self.job else raw.get("tab")
        return asked if asked and asked in page.tabs() else page.implied_tab(raw)

    @property
    def detail(self) -> Detail:
        """When the browser's editor already shows the cells, only the marks need drawing."""
        scene = self.panel.scene if self.panel else None
        is_editable = isinstance(scene, BoardScene) and scene.is_input and _if_editable(scene.cells)
        return "marks" if self.has_editor and is_editable else "full"

    def text(self, name: str) -> str:
        """What belongs in a field's box: its canonical text or, when something is wrong, just what was typed."""
        page, raw = self.intake.page, self.intake.raw
        model = page.model if name in page.model.model_fields else View
        if self.job and not self.error:
            return str((self.job.fields if model is page.model else self.job.view).for_form(name))
        if name in raw:
            return str(raw[name])
        default = model.model_fields[name]
        return "" if default.is_required() or default.default is None else model.codec(name).for_form(default.default)

    def state(self) -> Json:
        """What the page's scripts need to know."""
        page, panel = self.intake.page, self.panel
        cells = getattr(self.job.fields, "cells", None) if self.job else None
        refilled = self.intake.rewritten | set(page.hidden_fields)
        scene = panel.scene if panel and isinstance(panel.scene, BoardScene) else None
        return {
            "url": self.url,
            "tab": self.tab,
            "answered": self.answered,
            "fill": {name: self.text(name) for name in sorted(refilled - {"tab", "off"})},
            "cells": _if_editable(cells),
            "shown": _if_editable(scene.cells) if scene else None,
            "size": [len(cells), len(cells[0])] if cells else None,
            "isInput": scene.is_input if scene else True,
            "focus": list(scene.focus) if scene else [],
            "player": vars(panel.player) if panel and panel.player else None,
            "hints": panel.hints if panel else {},
            "error": vars(self.error) if self.error else None,
            "drafts": self.drafts,
            "missing": self.intake.drafts,
        }


def _if_editable(cells: Sequence[Sequence[Any]] | None) -> Sequence[Sequence[Any]] | None:
    return cells if cells and len(cells) * len(cells[0]) <= MOST_EDITABLE_CELLS else None


def _randomise(intake: Intake) -> None:
    page = intake.page
    try:
        fields = page.model.read(intake.raw | page.model.spread(intake.raw, []), [])
    except FieldError:
        intake.raw |= page.first_example
        intake.rewritten |= page.first_example.keys()
        fields = page.model.read(page.first_example, [])
    for name, value in page.random(fields, intake.actions["random"], Random()).items():
        intake.raw[name] = value and page.model.codec(name).for_form(value)
        intake.rewritten.add(name)
