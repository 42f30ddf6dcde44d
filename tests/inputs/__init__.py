"""The inputs that the tests of every problem share. Each problem has a module here, named like its package."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Inputs:
    # Small random inputs, as JSON fields.
    small: SearchStrategy
    # A field, a good text for it and what the headline then says, and a bad text and what the error says.
    edit: tuple[str, str, str, str, str]
    # Inputs on which the listings are run, and how their fields become the listing's arguments.
    for_listings: Sequence[dict] = ()
    arguments: Callable | None = None
    # For an enumeration: a result of the right shape that is in no small input's list.
    stranger: object = None
    # For the hasty user: what is typed or pasted, and where a walk may begin.
    typed: Sequence[str] = ()
    starts: Sequence[str] = ()


def inputs_of(name):
    return import_module(f"tests.inputs.{name.replace('-', '_').replace('/', '_')}").INPUTS
