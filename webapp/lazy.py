"""A property worked out once, on first use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801 - a decorator
    """Python 3.11's `cached_property` holds one lock for all instances, so one slow solve would stall every request."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            raise AttributeError(self._compute.__name__)
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
