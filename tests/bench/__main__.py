"""`make bench`, or `make bench ARGS="solvers load"` for some parts. Prints Markdown tables."""

import os
import platform
import sys
from importlib import import_module

PARTS = (
    "solvers",
    "scaling",
    "limits",
    "memory",
    "visits",
    "edits",
    "steps",
    "pictures",
    "load",
    "crowd",
    "languages",
    "debugger",
    "fixes",
    "marking",
)

# Graphillion's threads only get in each other's way on a problem this small.
os.environ["OMP_NUM_THREADS"] = "1"
print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"There is no part {part!r}. Choose from: {', '.join(PARTS)}.")
    import_module(f"tests.bench.{part}").main()
