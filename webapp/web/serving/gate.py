"""Keeping small requests quick under load.

A few requests at a time get a short allowance of CPU. To run past it, a request needs a slot. If none is free it drops
its work, waits in line holding no memory, and starts again when its turn comes. The largest requests need
the memory that all the host's slots have together, so one of those runs alone.
"""

from collections import deque
from threading import BoundedSemaphore, Condition
from time import monotonic, thread_time
from weakref import WeakSet

from werkzeug.exceptions import ServiceUnavailable

from webapp.settings import Settings
from webapp.solvers.budget import Budget

# Threads share one interpreter, so more at once would only make each of them late.
MOST_STARTING = 4
MOST_WITHOUT_A_CROWD = 2
LONGEST_WAIT_TO_START = 5.0
MOST_IN_LINE = 80
# Hosts give up on a request after 30 seconds.
LONGEST_WAIT_IN_LINE = 20.0
# A request leaves the line once it has stood still for this share of the budget.
WAITING_SHARE = 0.5
# A wait behind work longer than this is taken from the waiting request's budget, so that long work cannot pile up.
SHORT_WORK_SECONDS = 1.0
# The rest of the budget is for writing the response.
SOLVING_SHARE = 0.96
# Another worker cannot wake this one, so the first in line looks again this often.
LOOK_AGAIN_SECONDS = 0.02


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__("The server is busy with other long searches. Try again in a few seconds.", retry_after=5)


class Memory:
    """The memory for slow work, as it is when there are no other workers to share it with."""

    def try_to_use(self, alone: bool) -> bool:
        """After False, this worker is waiting for it."""
        return True

    def stop_waiting(self) -> None:
        pass

    def stop_using(self) -> None:
        pass

    def give_back_unused(self) -> None:
        """Collect garbage, and then `give_back_freed`."""

    def give_back_freed(self) -> None:
        """Return to the system what the allocator has kept for later."""


class Gate:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.memory = Memory()
        self.starting = BoundedSemaphore(MOST_STARTING)
        self._free_slots = settings.slots
        self._line: deque[object] = deque()
        self._moved_at = 0.0
        self._changed = Condition()
        # Requests that have a ticket, or are waiting for one.
        self.open_tickets: WeakSet[Ticket] = WeakSet()

    def try_slot(self, alone: bool) -> bool:
        with self._changed:
            is_free = self._free_slots > 0 and not self._line and self.try_memory(alone)
            if is_free:
                self._free_slots -= 1
            return is_free

    def try_memory(self, alone: bool) -> bool:
        with self._changed:
            if not (is_free := self.memory.try_to_use(alone)):
                self.memory.stop_waiting()
            return is_free

    def wait_for_slot(self, alone: bool) -> float:
        """Take a slot in turn, and return the longest time that the line stood still."""
        place, joined_at, longest = object(), monotonic(), 0.0
        patience = self.settings.budget_seconds * SOLVING_SHARE * WAITING_SHARE
        with self._changed:
            if len(self._line) >= MOST_IN_LINE:
                raise BusyError
            self._line.append(place)
            try:
                while not ((is_next := self._free_slots and self._line[0] is place) and self.memory.try_to_use(alone)):
                    still_since = max(joined_at, self._moved_at)
                    left = min(still_since + patience, joined_at + LONGEST_WAIT_IN_LINE) - monotonic()
                    if left <= 0:
                        raise BusyError
                    self._changed.wait(min(left, LOOK_AGAIN_SECONDS) if is_next else left)
                    longest = max(longest, min(patience, monotonic() - still_since))
                self._free_slots -= 1
                return longest
            finally:
                if self._line[0] is place:
                    self.memory.stop_waiting()
                self._line.remove(place)
                self._changed.notify_all()

    def give_back_slot(self) -> None:
        self.memory.give_back_unused()
        with self._changed:
            self._free_slots += 1
            if self._free_slots == self.settings.slots:
                self.memory.stop_using()
            self._moved_at = monotonic()
            self._changed.notify_all()


class Ticket:
    """One try at a request: its budget, and its claim on a slot."""

    def __init__(self, gate: Gate, waits_for_slot: bool = False, runs_alone: bool = False) -> None:
        self._gate, self._has_slot, self.runs_alone = gate, waits_for_slot, runs_alone
        gate.open_tickets.add(self)
        stood_still = gate.wait_for_slot(runs_alone) if waits_for_slot else 0.0
        self._is_starting = not waits_for_slot and gate.starting.acquire(timeout=LONGEST_WAIT_TO_START)
        lost = stood_still if stood_still > SHORT_WORK_SECONDS else 0.0
        # True when a quieter server might have given a fuller answer.
        self.was_short_of_time = lost > 0
        allowance = gate.settings.allowance_seconds
        # The allowance is CPU time, so a small request is not turned away for having been kept waiting.
        self._free_until_cpu, self._surely_free_until = thread_time() + allowance, monotonic() + allowance
        self.budget = Budget.of(gate.settings.budget_seconds * SOLVING_SHARE - lost, self._poll, self._expire)

    def _poll(self) -> None:
        if not self._has_slot and monotonic() > self._surely_free_until and thread_time() > self._free_until_cpu:
            self.claim_slot()

    def _expire(self) -> None:
        self.was_short_of_time = True

    def claim_slot(self, alone: bool = False) -> None:
        """Raises BusyError at once if there is none, or if it must run `alone` and another worker has slow work."""
        needs_more, self.runs_alone = alone and not self.runs_alone, alone or self.runs_alone
        if self._has_slot and needs_more and not self._gate.try_memory(alone):
            raise BusyError
        self._has_slot = self._has_slot or self._gate.try_slot(self.runs_alone)
        if not self._has_slot:
            raise BusyError
        self.let_next_start()

    def let_next_start(self) -> None:
        """Let another request start, because this one has a slot or is about to wait for something."""
        if self._is_starting:
            self._is_starting = False
            self._gate.starting.release()

    @property
    def keeps_others_waiting(self) -> bool:
        return len(self._gate.open_tickets) > MOST_WITHOUT_A_CROWD

    def close(self) -> None:
        self._gate.open_tickets.discard(self)
        self.let_next_start()
        if self._has_slot:
            self._has_slot = False
            self._gate.give_back_slot()
