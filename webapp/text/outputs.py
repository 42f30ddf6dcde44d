"""The first step in reading what a program printed: take it out of whatever was copied with it."""

import re
from typing import Literal

from webapp.text.base import Notes, TextError, show, tidy
from webapp.text.brackets import QUOTED, unquote

Section = Literal["lead", "output", "stdout", "expected", "input", "explanation"]

_TERMINAL_NOISE = re.compile(
    r"""^[ ]*+(?:```\w*|~~~\w*|\[Running\].*
    |(?:[$%]|>>>|PS[ ][^>\n]{0,200}>|[A-Z]:\\[^>\n]{0,200}>|[\w.-]{1,40}@[^\s$\#]{1,200}[$\#])
    [ ]?[A-Za-z./].*)[ ]*+(?:\n|\Z)
    |(?<=\n)\n?(?:Process[ ]finished[ ]with|\[Done\][ ]exited|===[ ]Code[ ]Execution|\.\.\.Program[ ]finished).*\n?""",
    re.MULTILINE | re.VERBOSE,
)
_HEADING = re.compile(
    r"""(?:^[ *#>_]*+|(?<=[\])>"'\d]),?[ ](?:but[ ])?)
    (?:(?P<output>(?:(?:your|my|actual|program|participant's|your[ ]code's)[ ])?output(?:[ ]\(stdout\))?
        |(?:your|my|actual)[ ](?:answer|result))
    |(?P<answer>answer)
    |(?P<received>actual|got|received|was|result|found|mine|yours)
    |(?P<stdout>stdout)
    |(?P<expected>expected(?:[ ](?:output|answer|result))?|want
        |(?:it'?s[ ])?correct(?:[ ](?:output|answer))?|jury's[ ]answer)
    |(?P<input>(?:(?:your|last[ ]executed|for)[ ])?input(?:[ ]\(stdin\))?)
    |(?P<explanation>explanation|checker[ ]comment))
    (?:[ ]is)?[*_]*+(?:(?P<mark>[ ]?:[*_]*+[ ]*+|[ ]++(?=[\[(]))|[ ]*+$)(?:[ ]*+\n)?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# Every heading has one of these, and looking for them first saves seconds on a long output.
_HEADING_WORDS = ("output", "answer", "result", "stdout", "expected", "want", "correct", "input", "explanation")
_SECTIONS: dict[str, Section] = {
    "output": "output",
    "received": "output",
    "stdout": "stdout",
    "expected": "expected",
    "input": "input",
    "explanation": "explanation",
}
_IN_ANGLES = re.compile(r"\A\s*+<(?=[\[\d]|true|false)(.*)>\s*\Z", re.DOTALL)
_NUMBERED_TABLE = re.compile(r"^\|[ ]*+(?:#|no\.?|index|number|)[ ]*+\|.*\n\|[-:| ]+\n", re.IGNORECASE | re.MULTILINE)
_FIRST_COLUMN = re.compile(r"^\|[ ]*+\d+[ ]*+\||\|[ ]*+$", re.MULTILINE)
_QUOTED_LIST = re.compile(rf"""\s*+(?=["']\[)({QUOTED})\s*+""")
_ASSIGNED = re.compile(r"\A\s*+(?:ans|answer|res|result)[ ]*+=[ ]*+")

# What people paste that is no output, or not all of it, and what to tell them.
_NOT_OUTPUT = [
    (
        r"^Traceback \(most recent|^(?:Exception in thread|panic:|Segmentation fault|[\w.]*(?:Error|Exception): )",
        "This is an error message, so the program stopped before its answer. Fix that error first.",
    ),
    (
        r"^[ \t]*+(?:def \w+\(|class \w+[ ]*[:{(]|function\b[^(\n]*\(|(?:func|fn) \w+[(<]|#include\b|for[ ]*\(.*;"
        r"|(?:public|private|static|void) [^(\n]*[({]|for \w+ in .*:$|(?:print|console\.log|System\.out\.\w+)\("
        r"|(?:const|let|var) \w+ = (?:function|\(.*=>))",
        "This looks like source code. Run it, and paste what it prints.",
    ),
    (
        r"\.\.\. \d+ more items?|\[(?:Array|Object)\]|\[Array\(\d+\)",
        "The console shortened this list. Print it with console.log(JSON.stringify(result)) to get all of it.",
    ),
    (
        r"\[[A-Z][\w.;]{0,40}@[0-9a-f]{4,}|<[\w. ]{1,60} at 0x|\[object \w+\]",
        "This shows where a list is, not what it holds. Print it with Arrays.deepToString in Java, list() in Python "
        "or JSON.stringify in JavaScript.",
    ),
]


def printed_value(value: object, notes: Notes) -> object:
    """The program's own output, without the input, the expected output or the terminal around it."""
    if not isinstance(value, str):
        return value
    text = _IN_ANGLES.sub(r"\1", _own_section(_TERMINAL_NOISE.sub("", _tight_fence(tidy(value))), notes))
    for pattern, advice in _NOT_OUTPUT:
        if re.search(pattern, text, re.MULTILINE):
            raise TextError(advice)
    if _NUMBERED_TABLE.search(text):
        text = _FIRST_COLUMN.sub("", _NUMBERED_TABLE.sub("", text))
    # A console shows JSON.stringify's result in quotes.
    if (quoted := _QUOTED_LIST.fullmatch(text := _ASSIGNED.sub("", tidy(text)))) is not None:
        return unquote(quoted[1])
    return text


def _tight_fence(text: str) -> str:
    """Blank lines outside a code fence are the writer's, not the program's."""
    if len(parts := text.split("```")) != 3:
        return text
    before, after = ("\n".join(filter(str.strip, part.split("\n"))) for part in parts[::2])
    return f"{before}\n```{parts[1]}```\n{after}".strip("\n") + "\n"


def _own_section(text: str, notes: Notes) -> str:
    sections = _split(text)
    if max(len(sections.get(name, ())) for name in ("input", "expected")) > 1:
        raise TextError("This holds several test cases. Paste the output for this page's input alone.")
    if "input" in sections and not sections.keys() & {"output", "stdout"}:
        # With no heading of its own, the output is whatever follows the input's line.
        sections["lead"].append(sections["input"][0].partition("\n")[2])
    for name in ("output", "stdout", "lead", "expected"):
        own = "".join(sections.get(name, ()))
        if own.strip() or (name == "output" and name in sections):
            break
    if not own.strip():
        raise TextError(f"There is no output in {show(text.strip())}. Paste what your program printed.")
    if name == "expected":
        if re.search(r"\n[^\W\d][\w ]*:", own):
            raise TextError("It is not clear which part of this is your program's. Paste its output alone.")
        notes.append("There is only an expected output here, so that is what was checked.")
    elif others := [other for other in sections if other not in (name, "lead")]:
        notes.append(f"Skipped the part{'s' if len(others) > 1 else ''} headed {' and '.join(map(str.title, others))}.")
    elif name != "lead" and (lead := sections["lead"][0].strip()):
        notes.append(f"Skipped what comes before the output: {show(lead)}.")
    return own


def _is_capitalised_heading(found: re.Match[str]) -> bool:
    words = found[0].strip(" *#>_\n")
    return words[:2].istitle() and words not in ("Correct", "Found", "Was", "Want", "Mine")


def _split(text: str) -> dict[Section, list[str]]:
    # A bare "output" in small letters may be a word that the program found, and so may "got: 1".
    matches = _HEADING.finditer(text) if any(map(text.lower().__contains__, _HEADING_WORDS)) else ()
    headings = [found for found in matches if found["mark"] or _is_capitalised_heading(found)]
    # Beside "Output", Codeforces heads the right one "Answer".
    has_output = any(found["output"] for found in headings)
    names: dict[str, Section] = {**_SECTIONS, "answer": "expected" if has_output else "output"}
    if has_output or not any(found["expected"] for found in headings):
        headings = [found for found in headings if not found["received"]]
    sections: dict[Section, list[str]] = {}
    name: Section = "lead"
    start = 0
    # Where blank lines set the headings apart, one on each side is not the program's.
    is_spaced = len(headings) > 1 and all(text.startswith("\n", found.end()) for found in headings)
    for found in headings:
        part = text[start : found.start()].removesuffix("\n")
        sections.setdefault(name, []).append((part.removesuffix("\n") if is_spaced else part) + "\n")
        name, start = next(section for group, section in names.items() if found[group]), found.end() + is_spaced
    sections.setdefault(name, []).append(text[start:])
    return sections
