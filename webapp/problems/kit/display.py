"""What a problem hands to its page."""

from dataclasses import dataclass, field
from typing import Any, Literal

from webapp.problems.kit.scenes import Scene

Json = dict[str, Any]
Tone = Literal["yes", "no", "unknown"]


@dataclass(frozen=True)
class Headline:
    text: str
    tone: Tone = "yes"
    detail: str | None = None


def out_of_time(detail: str) -> Headline:
    return Headline("Out of reach in the time allowed.", "unknown", detail)


@dataclass(frozen=True)
class Player:
    index: int
    last: int
    label: str
    # The search goes on past `last`.
    is_open_ended: bool = False


@dataclass(frozen=True)
class Panel:
    """One tab's content: a template with its values, and the picture that stands beside it."""

    template: str
    values: Json
    scene: Scene
    player: Player | None = None
    # A line under the picture, and whether it is good or bad news.
    caption: Headline | None = None
    # Takes the place of the problem's own answer above the page.
    headline: Headline | None = None
    # True when it shows something that the address does not hold, such as why a swap was refused.
    is_passing: bool = False
    # Facts for the page's scripts.
    hints: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    """Results for a download."""

    columns: list[str]
    rows: list[list[Any]]
    is_cut_short: bool = False


def brief(number: int) -> str:
    """A count short enough for a sentence."""
    text = f"{number:,}"
    return text if len(text) <= 27 else f"{','.join(text.split(',', 3)[:3])}… ({len(str(number)):,} digits)"


def braced(items: Any, most: int = 12) -> str:
    """A list short enough for a sentence."""
    shown = [*map(str, items[:most]), *["…"] * (len(items) > most)]
    return f"[{', '.join(shown)}]"


def status(is_complete: bool) -> Json:
    return {"status": "complete" if is_complete else "partial"}
