"""Finding the calls that a hand-written dict, Map or array answers."""

from collections import defaultdict
from collections.abc import Iterator

from webapp.debugger.trace.calls import Call, Calls, Function
from webapp.debugger.trace.contents import MOST_ITEMS_SENT, Contents, pairs
from webapp.debugger.trace.trace import MOST_PARAMETERS, Trace
from webapp.solvers.budget import Budget

# Later ones may be in the part of a memo that is cut.
WRITES_CHECKED = 3
DEEPEST_MEMO = 3


def memo_hits(trace: Trace, calls: Calls, contents: Contents, budget: Budget) -> dict[Call, str]:
    """Calls that return at once what an equal call worked out and wrote down, with the variable that it is in.

    A function that ever works out again what it has returned, or answers otherwise, is taken to have no memo.
    """
    identity, handed_on = trace.values.identity, _handed_on(trace, calls, budget)
    worked_out: dict[object, Call] = {}
    again: dict[Function, list[tuple[Call, Call]]] = defaultdict(list)
    forgetful: set[Function] = set()
    for call in calls.all:
        budget.check()
        if call.value < 0 or call.is_cached:
            continue
        # What is handed on, as the memo may be, is the same argument whatever it now holds.
        given = trace.arguments(call.moment)[:MOST_PARAMETERS]
        question = (
            call.function,
            *(-identity(each) if identity(each) in handed_on else contents[each] for each in given),
        )
        earlier = worked_out.setdefault(question, call) if call.children else worked_out.get(question)
        if earlier and earlier.end is not None and earlier.end < call.moment:
            again[call.function].append((earlier, call))
            if call.children or contents[call.value] != contents[earlier.value]:
                forgetful.add(call.function)
    hits: dict[Call, str] = {}
    for function in again.keys() - forgetful:
        found = again[function]
        written = (set(_written_in(trace, contents, earlier, budget)) for earlier, _ in found[:WRITES_CHECKED])
        if memos := set.intersection(*written):
            hits |= dict.fromkeys((call for _, call in found), min(memos))
    return hits


def _handed_on(trace: Trace, calls: Calls, budget: Budget) -> set[int]:
    """The identities of the objects that some call is given and gives to another."""

    def given_to(call: Call) -> set[int]:
        return set(map(trace.values.identity, trace.values.items(call.row)[1 : MOST_PARAMETERS + 1]))

    found: set[int] = set()
    for call in calls.all:
        budget.check()
        if call.children:
            found |= given_to(call) & given_to(call.children[0])
    return found - {0}


def _written_in(trace: Trace, contents: Contents, call: Call, budget: Budget) -> Iterator[str]:
    """The containers that have the call's answer in a new place when it returns."""
    values = trace.values

    def entries(value: int) -> dict[int, int]:
        if value >= 0 and values.tag(value) in ("dict", "object"):
            return pairs(values, value)
        return (
            dict(enumerate(values.items(value)[:MOST_ITEMS_SENT])) if value >= 0 and values.tag(value) == "list" else {}
        )

    def has_gained(old: int, new: int, depth: int) -> bool:
        budget.check()
        was = entries(old)
        changed = ((was.get(key, -1), item) for key, item in entries(new).items() if was.get(key) != item)
        return any(
            contents[item] == contents[call.value] or (depth < DEEPEST_MEMO and has_gained(before, item, depth + 1))
            for before, item in changed
        )

    for name, old in trace.variables(call.moment).items():
        new = trace.value(name, call.end or 0)
        if new >= 0 and values.identity(old) == values.identity(new) != 0 and has_gained(old, new, 1):
            yield name
