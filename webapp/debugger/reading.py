"""What can be told of pasted code without running it: its language, and the task that it is for."""

import re
import textwrap
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from webapp.debugger.annotations import in_python, in_typescript
from webapp.debugger.languages import RUNNABLE, guess_language, without_prose
from webapp.debugger.naming import Naming, naming_in
from webapp.debugger.task import Task

_FENCE = re.compile(r"^[ \t]*(?:```.*|</?script\b[^>\n]*>[ \t]*)$", re.MULTILINE)
# What copying from a web page leaves behind.
_INVISIBLE = str.maketrans({"\xa0": " ", "\u3000": " ", "\u200b": None, "\ufeff": None})
# What stands before a parameter's name in Java.
_LEADING_TYPE = r"(?:final )?\w{1,40}(?:<[\w<>\[\], ]{1,60}>)?[\[\] ]{1,12}"


@dataclass(frozen=True)
class PastedCode:
    # The code with its wrapping taken off, line for line.
    source: str
    # What it is taken to be, and what it looks like: a key of RUNNABLE, or the name of a language that cannot be run.
    language: str
    guess: str | None
    task: Task | None
    # What the code calls the task's function.
    function: str | None
    # The visitor picked the task.
    is_chosen: bool = False
    naming: Naming | None = None

    @property
    def has_signature(self) -> bool:
        """Whether it seems to define the task's function with the task's parameters, and not only a namesake."""
        if not (self.task and self.function):
            return False
        if self.naming and self.naming.parameters:
            return True
        names = r"\b[^()]{0,80}\b".join(self.task.parameters)
        parameters = rf"\s*(?:self\s*,\s*|{_LEADING_TYPE})?{names}\b"
        if not self.task.has_namesakes:
            # A method of LeetCode's stub may have had its parameters renamed.
            parameters += rf"|self(?:\s*,[^,()]+){{{len(self.task.parameters)}}}\)"
            parameters += rf"|(?:{_LEADING_TYPE}\w{{1,40}}(?:, ?|(?=\)))){{{len(self.task.parameters)}}}\)"
        return bool(re.search(rf"\b{self.function}\b[^(\n]{{0,40}}\((?:{parameters})", self.source))

    @property
    def has_stub(self) -> bool:
        """Whether it has the line of LeetCode's stub that declares the function, with any types that the line gives."""
        if not (self.task and self.language in RUNNABLE):
            return False
        [header] = [line for line in stub(self.task, self.language).splitlines() if self.task.function in line]
        return "".join(header.split()) in "".join(self.source.split())

    @property
    def expected_task(self) -> Task | None:
        """The task, unless only a function's name speaks for it. The code may still turn out to solve that one."""
        return self.task if self.is_chosen or not self.function or self.has_signature else None


def source_of(code: str) -> str:
    return textwrap.dedent(_FENCE.sub("", re.sub(r"\r\n?", "\n", code)).translate(_INVISIBLE))


def read_code(code: str, chosen: str | None, tasks: Collection[Task], key: int | str | None = None) -> PastedCode:
    """A `chosen` language outranks the guess, and a task's `key` outranks the function's name."""
    source = source_of(code)
    bare = without_prose(source)
    guess, keyed = guess_language(bare), [task for task in tasks if task.key == key]
    naming = naming_in(source, bare, keyed or tasks, bool(keyed))
    task, function = (naming.task, naming.definition.name) if naming else (next(iter(keyed), None), None)
    return PastedCode(source, chosen or guess or next(iter(RUNNABLE)), guess, task, function, bool(keyed), naming)


def program_for(task: Task, pasted: PastedCode) -> dict[str, Any]:
    """What the sandbox needs to call the code, and to compare its outputs."""
    naming = pasted.naming if pasted.task is task else None
    return {
        "source": pasted.source,
        "language": pasted.language,
        "name": pasted.function or task.function,
        # A synonym is as good as the task's own name.
        "function": pasted.function if naming and naming.is_by_synonym else task.function,
        "arity": len(task.parameters),
        "parameters": list((naming and naming.parameters) or task.parameters),
        "argumentsShape": task.input_type.shape,
        "outputShape": task.output_type.shape,
        "namesakeShape": task.namesake_returns and task.namesake_returns.shape,
        "inPlace": task.in_place,
        "returnsTruth": task.output_type.name == "bool",
        "anyOrderAt": task.any_order_at,
        "isChecked": task.validity is not None,
    }


def stub(task: Task, language: str) -> str:
    """What the editor starts from."""
    way, types = RUNNABLE[language], written_types(task, language)
    return _returns_comment(task, language) + way.stub.format(
        function=task.function,
        names=", ".join(task.parameters),
        typed_names=", ".join(way.typed_name.format(name=name, type=types[name]) for name in task.parameters),
        returns=types["return"],
    )


def _returns_comment(task: Task, language: str) -> str:
    """Where a stub has no types, and only what is returned tells the task from its namesake."""
    way = RUNNABLE[language]
    if not task.namesake_returns or "{returns}" in way.stub:
        return ""
    if way.adapter == "python":
        return f"# :rtype: {in_python(task.returns)}\n"
    return f"/** @return {{{in_typescript(task.returns)}}} */\n" if way.adapter == "javascript" else ""


def written_types(task: Task, language: str) -> dict[str, str]:
    """Of each parameter, and of "return"."""
    way = RUNNABLE[language]
    usual = {name: way.annotation(type_) for name, type_ in task.parameters.items()}
    returned = (way.returned_annotation or way.annotation)(task.returns)
    return {**usual, "return": returned, **task.stub_types.get(language, {})}
