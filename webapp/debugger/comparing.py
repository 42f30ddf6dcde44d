"""When an output is right."""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from webapp.text.base import compact_json


class Equal(Enum):
    """It equals the reference's output. Each value holds the depths at which order is ignored."""

    EXACTLY = ()
    IN_ANY_ORDER = (0,)
    IN_ANY_ORDER_WITHIN_TOO = (0, 1)


# The field `any_order`.
AnyOrder = Literal["results", "within"]
COMPARISONS: Mapping[str | None, Equal] = {
    None: Equal.EXACTLY,
    "results": Equal.IN_ANY_ORDER,
    "within": Equal.IN_ANY_ORDER_WITHIN_TOO,
}


@dataclass(frozen=True)
class Valid:
    """It passes a check, which takes a well-typed output, the reference's, and then the arguments."""

    # Ends the sentence "Any output is right if…".
    clause: str
    check: Callable[..., object]


def canonical(output: Any, any_order_at: Collection[int], depth: int = 0) -> str:
    """The same text for every right way to order an output. static/sandbox/core/fingerprint.js does the same.

    >>> canonical([[2, 10], []], (0, 1)), canonical({"b": [2, 1], "a": []}, (1,))
    ('[[10,2],[]]', '{"a":[],"b":[1,2]}')
    """
    if isinstance(output, dict):
        entries = (f"{compact_json(key)}:{canonical(part, any_order_at, depth + 1)}" for key, part in output.items())
        return f"{{{','.join(sorted(entries))}}}"
    if not isinstance(output, list):
        return str(output) if type(output) is int else compact_json(output)
    # Most lists have nothing within them to sort, and are written at the speed of C.
    if depth > max(any_order_at, default=-1) and "{" not in (text := compact_json(output)):
        return text
    parts = [canonical(part, any_order_at, depth + 1) for part in output]
    return f"[{','.join(sorted(parts) if depth in any_order_at else parts)}]"


def fingerprint(output: Any, any_order_at: Collection[int]) -> int:
    return zlib.crc32(canonical(output, any_order_at).encode(errors="replace"))
