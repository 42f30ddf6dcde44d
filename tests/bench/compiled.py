"""Baselines written in C, compiled when the benchmark runs."""

import ctypes
import subprocess
from collections.abc import Callable
from pathlib import Path

from tests.bench.measure import SCRATCH


def c_function(file: str, name: str) -> Callable[[int], int]:
    """A function from int to long. It is called in this process, so that no start-up is timed."""
    library = (SCRATCH / file).with_suffix(".so")
    subprocess.run(["gcc", "-O2", "-shared", "-fPIC", "-o", library, Path(__file__).with_name(file)], check=True)
    function = ctypes.CDLL(str(library))[name]
    function.restype = ctypes.c_long
    return function
