"""What a problem hands to its page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from typing_extensions import TypedDict

from webapp.page.fields import FieldError
from webapp.pictures.scenes import Scene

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


class Hints(TypedDict, total=False):
    """Facts for the page's scripts."""

    # The board shown is the last of its cascade, so a swap can be played on it.
    isSettled: bool
    # How the kinds of piece on this board are drawn.
    looks: Mapping[str, object]
    # What a browser remembers a game of Boggle by, and what it remembers of a player who has finished.
    game: Mapping[str, object]
    # Each reply changes the score, so frames rendered ahead would go to waste.
    isPredicting: bool
    # What the visitor's code is written in, and the key of its task or "".
    codeLanguage: str
    codeTask: str
    # A call that would suit that code.
    codeCall: str
    # Lines of that code to mark.
    currentLine: int
    faultLines: list[int]
    # Those after which something is missing.
    gapLines: list[int]


@dataclass(frozen=True)
class Panel:
    """One tab's content: a template with its values, and the picture that stands beside it."""

    template: str
    values: Mapping[str, object]
    scene: Scene
    player: Player | None = None
    # A line under the picture, and whether it is good or bad news.
    caption: Headline | None = None
    # Takes the place of the problem's own answer above the page.
    headline: Headline | None = None
    hints: Hints = field(default_factory=Hints)
    # What is wrong with the text in this tab's own box. The rest of the page stands.
    error: FieldError | None = None
    # For printing, while the answer is hidden.
    worksheet: Scene | None = None
    # False if the panel stands without the answer, which then need not be worked out again at every step.
    is_about_the_answer: bool = True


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
    shown = ", ".join(map(str, items[:most]))
    return f"[{shown}, …]" if len(items) > most else f"[{shown}]"


def tail_of(items: Sequence[object], most: int = 6) -> str:
    """A list short enough for a node of the tree. Its end is what tells it from its neighbours.

    >>> tail_of([1, 2]), tail_of(range(9), 3)
    ('[1, 2]', '[… 7, 8]')
    """
    return braced(items, most) if len(items) <= most else f"[… {braced(items[1 - most :], most)[1:]}"


def end_of(string: str, most: int) -> str:
    """A string short enough for a sentence or a node of the tree. Its end is what tells it from its neighbours.

    >>> end_of("abc", 3), end_of("abcd", 3)
    ('abc', '…cd')
    """
    return string if len(string) <= most else f"…{string[1 - most :]}"
