"""The English word lists that ship with Gridtrace: SCOWL, less slurs. SCOWL's notice is in NOTICE."""

import gzip
from functools import cache
from importlib.resources import files
from typing import Literal

from webapp.solvers.boggle.words import WordList

Name = Literal["common", "full"]


def file_name(name: Name) -> str:
    return f"{name}.txt.gz"


@cache
def load(name: Name) -> WordList:
    """Words of three letters or more, in capitals. Every word of `common` is also in `full`."""
    packed = files(__name__).joinpath(file_name(name)).read_bytes()
    return WordList(gzip.decompress(packed).decode("ascii").upper().split())
