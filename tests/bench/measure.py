"""Timing, memory and tables."""

import gc
import tempfile
import tracemalloc
from contextlib import suppress
from pathlib import Path
from timeit import timeit

import psutil

from webapp import create_app
from webapp.settings import Settings
from webapp.solvers.budget import Budget

HTMX = {"HX-Request": "true"}
_SCRATCH = tempfile.TemporaryDirectory()
SCRATCH = Path(_SCRATCH.name)


def ample():
    return Budget.of(600)


def new_client():
    return create_app(Settings(database_url=f"sqlite:///{SCRATCH}/links.db", cache_megabytes=0)).test_client()


def race(*works):
    """Each one's best time. They take turns, so a slow spell hits all alike: 2 to 40 turns, for about three seconds."""
    turns = []
    while len(turns) < 2 or (len(turns) < 40 and sum(map(sum, turns)) < 3):
        turns.append([timeit(work, "gc.enable()", number=1, globals={"gc": gc}) for work in works])
    return [min(times) for times in zip(*turns, strict=True)]


def seconds(work):
    return race(work)[0]


def peak(work):
    """The most memory held at once, in a run of its own. NumPy's arrays count."""
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{most / 1e6:.1f} MB"


def tree_memory(server):
    """The bytes in use by a server and every process under it, with shared pages counted once (PSS)."""
    master, total = psutil.Process(server.process.pid), 0
    for process in (master, *master.children(recursive=True)):
        # A renderer may end at any moment.
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def duration(value):
    return f"{value:.2f} s" if value >= 0.9995 else f"{1000 * value:.3g} ms"


def table(title, columns, rows):
    print(f"\n## {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
