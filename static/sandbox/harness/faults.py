"""What can go wrong with a program, in the form that the page shows."""

from types import TracebackType
from typing import Literal, TypedDict

FILENAME = "<solution>"
LONGEST_MESSAGE = 400

Kind = Literal["unreadable", "error", "timeout"]


class Fault(TypedDict):
    kind: Kind
    message: str
    line: int | None


class Halt(BaseException):
    """Raised by us. It is no Exception, so the program's `except Exception` lets it through."""

    def __init__(self, kind: Kind, message: str, line: int | None = None) -> None:
        self.fault = Fault(kind=kind, message=message, line=line)


def describe(error: BaseException) -> str:
    if isinstance(error, Halt):
        return error.fault["message"]
    if isinstance(error, RecursionError):
        return "RecursionError: the calls went too deep. The recursion may never end."
    try:
        detail = str(error)
    except BaseException:
        detail = ""
    return f"{type(error).__name__}: {detail}".removesuffix(": ")[:LONGEST_MESSAGE]


def fault_of(error: BaseException) -> Fault:
    line = _take_last_line(error)
    return error.fault if isinstance(error, Halt) else Fault(kind="error", message=describe(error), line=line)


def _take_last_line(error: BaseException) -> int | None:
    """Also frees the traceback, a link at a time. Freeing a long one at once overflows the browser's stack."""
    links: list[TracebackType] = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    line = None
    while links:
        link = links.pop()
        link.tb_next = None
        if line is None and link.tb_frame.f_code.co_filename == FILENAME:
            line = link.tb_lineno
    return line
