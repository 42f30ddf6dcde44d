"""Timing, memory and tables."""

import tempfile
import time
import tracemalloc
from pathlib import Path

from webapp import create_app
from webapp.settings import Settings
from webapp.solvers.budget import Budget

HTMX = {"HX-Request": "true"}
_SCRATCH = tempfile.TemporaryDirectory()
SCRATCH = Path(_SCRATCH.name)


def ample():
    return Budget.of(600)


def new_client():
    return create_app(Settings(database_url=f"sqlite:///{SCRATCH}/links.db")).test_client()


def seconds(work):
    """The best of up to 15 runs: as many as fit in two seconds, and at least two."""
    times = []
    while len(times) < 2 or (len(times) < 15 and sum(times) < 2):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def peak(work):
    """The most memory held at once, in a run of its own. NumPy's arrays count."""
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{most / 1e6:.1f} MB"


def duration(value):
    return f"{value:.2f} s" if value >= 1 else f"{1000 * value:.3g} ms"


def table(title, columns, rows):
    print(f"\n## {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
