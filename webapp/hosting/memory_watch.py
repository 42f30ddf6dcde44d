"""Emptying the workers' caches while large requests need the room. It sees sizes only on Linux."""

import mmap
import os
import time
from functools import partial
from pathlib import Path

from webapp.web.exports import renderer
from webapp.web.serving.services import Services

# How far the workers may grow on average, beyond a full cache, before their caches give way.
SPARE_BYTES = 48_000_000
LOOK_SECONDS = 0.05
# Collecting garbage takes time from the request that needs the room, so it is not done for fewer bytes than this.
WORTH_COLLECTING = 2_000_000
MOST_WORKERS = 1024


class MemoryWatch:
    """Made before the workers fork, so that they all share its list of their process ids."""

    def __init__(self) -> None:
        self._workers = memoryview(mmap.mmap(-1, 4 * MOST_WORKERS)).cast("i")

    def note(self, number: int, pid: int) -> None:
        """The process id of the worker with this number, or 0 once it has ended."""
        self._workers[number % MOST_WORKERS] = pid

    def run(self, services: Services) -> None:
        """For a thread of each worker."""
        most = _resident(os.getppid()) + services.settings.cache_megabytes * 1e6 + SPARE_BYTES
        services.make_room = partial(self.make_room, services, most)
        while True:
            self.make_room(services, most)
            time.sleep(LOOK_SECONDS)

    def make_room(self, services: Services, most_bytes_a_worker: float, coming_bytes: int = 0) -> None:
        sizes = [_resident(pid) for pid in self._workers.tolist() if pid]
        if sum(sizes) + coming_bytes > most_bytes_a_worker * len(sizes):
            renderer.spare.dismiss()
            if services.cache.clear() > WORTH_COLLECTING:
                services.gate.memory.give_back_unused()
            else:
                services.gate.memory.give_back_freed()


def _resident(pid: int) -> int:
    """A process's bytes in memory, less those of files such as its libraries. 0 if it has ended."""
    try:
        _, resident, of_files, *_ = Path(f"/proc/{pid}/statm").read_bytes().split()
    except OSError:
        return 0
    return (int(resident) - int(of_files)) * mmap.PAGESIZE
