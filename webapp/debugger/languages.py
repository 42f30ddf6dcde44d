"""The languages that a visitor's code can run in, and a guess at the one that it is written in."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from webapp.debugger import annotations
from webapp.debugger.types.base import Type


@dataclass(frozen=True)
class ValueStyle:
    """How a language prints values."""

    # For None, True and False, where they are not as in JSON.
    words: Mapping[bool | None, str]
    # By tag, with * for the contents and @ for a class. A key such as "set 0" is for that number of items alone.
    forms: Mapping[str, str]
    # What stands between a key and its value, and between a field and its value.
    key_link: str
    field_link: str
    tuple_link: str = ", "
    # Whether a string keeps its quotes inside a collection or an object.
    quotes_items: bool = True


@dataclass(frozen=True)
class Language:
    title: str
    # Its folder in static/sandbox/languages.
    adapter: str
    # What Pygments and the editor call it.
    colours: str
    # Of its files, the usual one first.
    extensions: tuple[str, ...]
    style: ValueStyle
    # What the editor starts from. It may use {function}, {names}, {typed_names} and {returns}.
    stub: str
    # The key of the language that it is an older version of.
    version_of: str | None = None
    # How a stub writes a type, or what a function returns when it returns nothing.
    annotation: Callable[[Type | None], str] = annotations.in_python
    # Where that differs for what is returned.
    returned_annotation: Callable[[Type | None], str] | None = None
    typed_name: str = "{name}: {type}"
    # How many of its steps are allowed for one of Python's.
    steps_for_one: int = 1

    @property
    def name(self) -> str:
        """Without a version."""
        return self.title.rstrip("0123456789 ")


_PYTHON_FORMS = {"tuple 1": "(*,)", "set": "{*}", "set 0": "set()", "dict": "{*}", "deque": "deque([*])"}
_PYTHON_FORMS |= {"frozenset": "frozenset({*})", "frozenset 0": "frozenset()", "function": "<function *>"}
_JAVASCRIPT_FORMS = {"set": "Set {*}", "dict": "Map {*}", "object": "@ {*}", "bigint": "*n", "function": "[Function *]"}
PYTHON = Language(
    title="Python 3",
    adapter="python",
    colours="python",
    extensions=("py",),
    style=ValueStyle({None: "None", True: "True", False: "False"}, _PYTHON_FORMS, key_link=": ", field_link="="),
    stub="class Solution:\n    def {function}(self, {typed_names}) -> {returns}:\n        \n",
)
JAVASCRIPT = Language(
    title="JavaScript",
    adapter="javascript",
    colours="javascript",
    extensions=("js", "mjs"),
    style=ValueStyle({}, _JAVASCRIPT_FORMS, key_link=" => ", field_link=": "),
    stub="var {function} = function ({names}) {{\n    \n}};\n",
    steps_for_one=6,
)
TYPESCRIPT = Language(
    title="TypeScript",
    adapter="typescript",
    colours="typescript",
    extensions=("ts",),
    style=JAVASCRIPT.style,
    stub="function {function}({typed_names}): {returns} {{\n    \n}};\n",
    annotation=annotations.in_typescript,
    steps_for_one=JAVASCRIPT.steps_for_one,
)
_JAVA_FORMS = {"set": "[*]", "deque": "[*]", "dict": "{*}", "object": "@[*]", "tuple": "*"}
JAVA = Language(
    title="Java",
    adapter="java",
    colours="java",
    extensions=("java",),
    style=ValueStyle({}, _JAVA_FORMS, key_link="=", field_link="=", tuple_link="=", quotes_items=False),
    stub="class Solution {{\n    public {returns} {function}({typed_names}) {{\n        \n    }}\n}}\n",
    annotation=annotations.in_java_with_arrays,
    returned_annotation=annotations.in_java_with_lists,
    typed_name="{type} {name}",
    steps_for_one=JAVASCRIPT.steps_for_one,
)
_OLD_STUB = "class Solution(object):\n    def {function}(self, {names}):\n        \n"

# Code is taken to be in the first when nothing tells.
RUNNABLE = {
    "python": PYTHON,
    "python2": replace(PYTHON, title="Python 2", stub=_OLD_STUB, version_of="python"),
    "javascript": JAVASCRIPT,
    "typescript": TYPESCRIPT,
    "java": JAVA,
}
# An extension that two versions of a language share tells neither.
_EXTENSIONS = [(extension, key) for key, language in RUNNABLE.items() for extension in language.extensions]
BY_EXTENSION = {
    extension: key for extension, key in _EXTENSIONS if sum(extension == other for other, _ in _EXTENSIONS) == 1
}

_COMMENT_OR_STRING = re.compile(
    r"""/\*.*?(?:\*/|\Z)|\"\"\".*?(?:\"\"\"|\Z)|(?://|#(?!include))[^\n]*"""
    r"""|("[^"\n]{0,200}"|'[^'\n]{0,200}'|`[^`]{0,200}`)""",
    re.DOTALL,
)
_TYPE = r"(?:number|string|boolean|bigint|void|any|[A-Z]\w{0,40})\b"
# Each is a syntax error in JavaScript, or a comparison that nobody means, such as `new Array<number>(n)`.
_TYPESCRIPT_SIGNS = (
    # A first parameter, a last one, and what a function returns.
    r"\(\s{0,40}(?:\.\.\.|(?:private|public|protected|readonly) ){0,2}(?!lambda)\w{1,40}\?? ?:(?!=)",
    rf", ?\w{{1,40}}\??: ?{_TYPE}(?:\[\]){{0,4}}\)",
    rf"\) ?: ?{_TYPE}[\w<>\[\]|, ]{{0,80}}(?:\{{|=>)",
    r"\b(?:let|const|var) \w{1,40} ?:",
    r"^[ \t]*+(?:export )?(?:(?:interface|(?:const )?enum) \w[\w<>, ]{0,80}\{|type \w[\w<>, ]{0,80}=)",
    rf"\b(?:new|function|class) \w{{1,40}}<{_TYPE}[\w<>\[\]|, ]{{0,80}}> ?[({{]",
    r"[\w)\]] as (?:number|string|const|any)\b(?!:)",
    r"^[ \t]*+(?:private|protected|readonly) [\w ]{1,60}:",
)
_C_SHARP_SIGNS = (
    r"\bIList<|^using System|\bConsole\.(?:Write|Read)|\bforeach ?\(\w[\w<>\[\]]{0,40} \w{1,40} in ",
    r"\b(?:public|private|static) (?:bool|string)[\[\],]{0,6} \w|\b(?:int|bool|char)\[,\]|\bvoid Main ?\(",
)
_JAVA_SIGNS = (
    r"\b(?:public|private|static) (?!(?:static )?(?:get|set|async) )[\w<>\[\], ]{1,80} \w+ ?\((?!\w*[?)]?:)",
    r"^import (?:static )?java|\bSystem\.out\.print",
    # A method with no modifier, by the type of its first parameter.
    r"^[ \t]*+(?:void|int|long|boolean|double|char|[A-Z]\w{0,40})[\w<>\[\], ]{0,60} \w{1,60} ?"
    r"\((?:int|long|boolean|double|char|[A-Z]\w{0,40})(?:<[\w<>\[\], ]{1,60}>)?(?:\[\]){0,3} \w",
)
# A line that identifies each language, by title. The first that matches decides, so the most particular come first.
_SIGNS = {
    "Python 3": r"^[ \t]*def \w+ ?\([^)]{0,400}\)[^\n:]{0,80}:|^class \w+(?:\(\w*\))?:|^\w+ ?= ?lambda\b",
    "C++": r"#include|\bvector ?<|^[ \t]*public:|\bstd::|^using namespace|^int main ?\(",
    "C#": "|".join(_C_SHARP_SIGNS),
    "Java": "|".join(_JAVA_SIGNS),
    "Go": r"^func \w+ ?\(",
    "Rust": r"\bfn \w+ ?\(",
    "TypeScript": "|".join(_TYPESCRIPT_SIGNS),
    "JavaScript": r"\bfunction\b|=>|\b(?:var|let|const) [\w\[{]|\bclass \w+(?: extends \w+)?\s{0,20}\{|\bthis\.\w",
}
_ONLY_PYTHON_2 = re.compile(
    r"""(?:^|[:;])[ \t]*+print(?:[ \t]++[\w\[{]|[ \t]*+")|\blambda ?\(|<>|\bxrange ?\(|\bsys\.maxint\b"""
    r"|\.(?:iteritems|itervalues|iterkeys|has_key)\("
    r"|(?<!def )\b(?:izip|izip_longest|imap|ifilter|unichr|unicode|long)\(",
    re.MULTILINE,
)
_ONLY_PYTHON_3 = re.compile(
    r"""\) ?->|\bdef \w+ ?\([^)]{0,400}?\w ?:|^[ \t]*+[\w.]++: ?[\w\[\], ]{1,80}=|\bf"|:=|\bnonlocal\b|\byield from\b"""
    r"|\bxrange ?=|@(?:functools\.)?(?:lru_)?cache\b",
    re.MULTILINE,
)


def without_prose(source: str) -> str:
    """With no comments, and every string empty.

    >>> without_prose("x = 'def f():'  # public int g(")
    'x = ""  '
    """
    return _COMMENT_OR_STRING.sub(lambda found: '""' if found[1] else "", source)


def guess_language(bare: str) -> str | None:
    """For code `without_prose`: a key of RUNNABLE, another language's name, or None if nothing tells."""
    title = next((title for title, sign in _SIGNS.items() if re.search(sign, bare, re.MULTILINE)), None)
    if title in (None, PYTHON.title) and _ONLY_PYTHON_2.search(bare) and not _ONLY_PYTHON_3.search(bare):
        title = "Python 2"
    return next((key for key, language in RUNNABLE.items() if language.title == title), title)
