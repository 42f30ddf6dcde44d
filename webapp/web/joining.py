"""Many small modules or stylesheets as one, so that the source needs no build step and a browser makes one request.

It reads imports and exports as Biome lays them out. The modules may have no cycle, no `export let`, no default import
or export, and no `await` outside a function. A path is from the folder of static files.
"""

import json
import posixpath
import re
from collections.abc import Callable
from pathlib import Path

_IMPORT = re.compile(r'^(import|export) (?:(\{[^}]*\}|\* as \w+) from )?"(\..*)";\n', re.MULTILINE)
_LATER_IMPORT = re.compile(r"\bimport\([\"`](?=\.)")
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+|\[[\w, ]+\]))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_SHEET_IMPORT = re.compile(r'^@import "([\w-]+\.css)";\n', re.MULTILINE)


def _resolved(module: str, target: str) -> str:
    return posixpath.normpath(f"{module}/../{target}")


def modules_of(root: Path, entry: str) -> list[str]:
    """A module and all that it imports."""
    found = [entry]
    for module in found:
        targets = (_resolved(module, target) for *_, target in _IMPORT.findall((root / module).read_text("utf-8")))
        found += [target for target in dict.fromkeys(targets) if target not in found]
    return found


def without_comments(source: str) -> str:
    """Without those that have lines of their own."""
    return _COMMENT.sub("", source)


def joined_sheet(sheet: Path) -> str:
    """It may import sheets of its own folder."""
    source = without_comments(sheet.read_text("utf-8"))
    return _SHEET_IMPORT.sub(lambda found: joined_sheet(sheet.with_name(found[1])), source)


def joined_module(root: Path, entry: str, stays_apart: Callable[[str], bool]) -> str:
    variables: dict[str, str] = {}
    parts: list[str] = []

    def include(path: str) -> list[str]:
        """Adds the module after all that it imports, and gives the names that it exports."""
        variable = variables[path] = f"$module{len(variables)}"
        address = f"./{posixpath.relpath(path, posixpath.dirname(entry))}"
        if path != entry and stays_apart(path):
            parts.append(f"import * as {variable} from {json.dumps(address)};")
            return []
        source = without_comments((root / path).read_text("utf-8"))
        exports = re.findall(r"\w+", " ".join(_EXPORT.findall(source)))

        def binding(found: re.Match[str]) -> str:
            keyword, names, target = found.groups("")
            target = _resolved(path, target)
            if target not in variables:
                include(target)
            if keyword == "export":
                exports.extend(re.findall(r"\w+", names))
            return names and f"const {names.removeprefix('* as ').replace(' as ', ': ')} = {variables[target]};\n"

        body = _EXPORT.sub("", _IMPORT.sub(binding, source))
        # Worked out here, since a worker has no `URL` once it is locked down.
        body = _LATER_IMPORT.sub(rf"\g<0>{posixpath.dirname(address)}/", body)
        body = body.replace("import.meta.url", f"new URL({json.dumps(address)}, import.meta.url).href")
        parts.append(f"const {variable} = (() => {{\n{body}return {{ {', '.join(exports)} }};\n}})();")
        return exports

    names = include(entry)
    return "\n".join([*parts, f"export const {{ {', '.join(names)} }} = {variables[entry]};\n"])
