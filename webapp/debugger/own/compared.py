"""A task whose true outputs only a browser knows."""

from dataclasses import dataclass, field
from typing import Any, NoReturn

from webapp.debugger.comparing import COMPARISONS, AnyOrder
from webapp.debugger.own.types import Amount, Anything
from webapp.debugger.report import Report
from webapp.debugger.task import Task
from webapp.debugger.types.base import Type
from webapp.text.base import TextError


def _unknown(*_: Any) -> NoReturn:
    raise TextError("Only a browser runs the reference.")


@dataclass(frozen=True, eq=False, kw_only=True)
class ComparedTask(Task):
    returns: Type | None = field(default_factory=Anything)
    reference: Any = _unknown
    any_order: AnyOrder | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "comparison", COMPARISONS[self.any_order])
        object.__setattr__(self, "any_order_at", COMPARISONS[self.any_order].value)


def reported_task(report: Report) -> ComparedTask:
    """Enough of it to show the report, which may be from before the problem was changed."""
    assert report.compared
    given = report.arguments or report.too_slow_on or []
    type_ = Amount() if given and all(type(each) is int for each in given) else Anything()
    return ComparedTask(
        key=report.task or "",
        title=report.compared.title,
        function=report.compared.function,
        parameters=dict.fromkeys(report.compared.parameters, type_),
        any_order=report.compared.any_order,
        examples=[given],
    )
