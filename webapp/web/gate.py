"""Keeping small requests quick under load: each gets a short allowance, and needs a slot to run past it."""

from threading import BoundedSemaphore
from time import monotonic, thread_time

from werkzeug.exceptions import ServiceUnavailable

from webapp.settings import Settings
from webapp.solvers.budget import Budget

# Waiting costs no CPU, but it holds a thread and whatever memory the allowance took.
MOST_WAITING = 6
WAITING_SHARE = 0.5
# The rest of the budget is for writing the reply.
SOLVING_SHARE = 0.96


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__("The server is busy with other long searches. Try again in a few seconds.", retry_after=5)


class Gate:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.slots = BoundedSemaphore(settings.slots)
        self.waiting_room = BoundedSemaphore(MOST_WAITING)


class Ticket:
    def __init__(self, gate: Gate) -> None:
        self._gate, self._has_slot = gate, False
        allowance = gate.settings.allowance_seconds
        # The allowance is CPU time, so a small request is not turned away for having been kept waiting.
        self._free_until_cpu, self._surely_free_until = thread_time() + allowance, monotonic() + allowance
        self.budget = Budget.of(gate.settings.budget_seconds * SOLVING_SHARE, self._poll)

    def _poll(self) -> None:
        if not self._has_slot and monotonic() > self._surely_free_until and thread_time() > self._free_until_cpu:
            self.claim_slot()

    def claim_slot(self) -> None:
        if self._has_slot:
            return
        if not self._gate.waiting_room.acquire(blocking=False):
            raise BusyError
        self._has_slot = self._gate.slots.acquire(timeout=self.budget.seconds_left * WAITING_SHARE)
        self._gate.waiting_room.release()
        if not self._has_slot:
            raise BusyError

    def close(self) -> None:
        if self._has_slot:
            self._gate.slots.release()
