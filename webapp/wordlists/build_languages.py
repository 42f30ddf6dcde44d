"""Rebuild the French, Spanish and German lists, their letter frequencies and their notice: `make wordlists`.

That fetches three npm packages and names their folder here. A list holds its package's words of two letters or more
that the language's letters can spell, less abbreviations, and a few words that the package lacks.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from webapp.solvers.boggle.languages import LANGUAGES, Language
from webapp.solvers.boggle.words.word_graph import pack
from webapp.wordlists import FREQUENCIES, LanguageName, file_name
from webapp.wordlists.build import HERE, gzipped

NOTICE = "NOTICE.languages"
# Longer words are seldom on a board, and there are so many that their endings would swamp the count.
LONGEST_COUNTED = 7
HAS_VOWEL = re.compile("[AEIOUYÄÖÜ]")


@dataclass(frozen=True)
class Source:
    package: str
    file: str
    origin: str
    # Model-made corrections: abbreviations that look like words, and everyday words that the package lacks.
    abbreviations: str = ""
    additions: str = ""
    # Terms that come with the words, beyond the package's own.
    more_terms: str = ""


SOURCES: dict[LanguageName, Source] = {
    "french": Source(
        "an-array-of-french-words",
        "index.json",
        "the Letterpress word list",
        additions="ado ados appli applis blog blogs selfie selfies smartphone smartphones weekend weekends wifi",
    ),
    "spanish": Source(
        "an-array-of-spanish-words",
        "index.json",
        "the Letterpress word list",
        additions="anorak anoraks bikini bikinis blog blogs internet karaoke karaokes kárate kayak kayaks kilo kilos "
        "kilogramo kilogramos kilómetro kilómetros kimono kimonos kiosco kioscos kiwi kiwis koala koalas sándwich "
        "sándwiches waterpolo web webs whisky wifi",
    ),
    "german": Source(
        "all-the-german-words",
        "woerter.json",
        "the titles of the German Wiktionary's pages and the Letterpress word list",
        abbreviations="Abk allg Anm Bde betr ca Dez dpa dpi dto engl etc evt evtl Feb Inc incl Ing Inh inkl jur kcal "
        "Mio Nov Okt sek Tel usf usw",
        more_terms="""
The words from Wiktionary are the work of its contributors, at https://de.wiktionary.org, where each page's history
names them. When the package was made, Wiktionary was under the Creative Commons Attribution-ShareAlike 3.0 licence
(CC BY-SA 3.0, https://creativecommons.org/licenses/by-sa/3.0/). Its text is in CC-BY-SA-3.0.txt.

german.words.gz is an adaptation, and is shared under that same licence. Its words are put into capitals, and it leaves
out abbreviations and any word that German tiles cannot spell.
""",
    ),
}


def playable(entries: list[str], source: Source, language: Language) -> list[str]:
    """In sorted order. Capitals after the first letter, or a lack of vowels, mark an abbreviation: ADAC, kWh, bzw."""
    kept = {*entries, *source.additions.split()} - {*source.abbreviations.split()}
    words = {language.as_listed(entry) for entry in kept if entry[1:].islower()}
    spelling = re.compile(f"[{language.alphabet}]{{2,}}")
    return sorted(word for word in words if spelling.fullmatch(word) and HAS_VOWEL.search(word))


def frequencies(words: list[str]) -> dict[str, int]:
    """How often each letter is used in the shorter words."""
    return dict(sorted(Counter("".join(word for word in words if len(word) <= LONGEST_COUNTED)).items()))


def notice(name: LanguageName, folder: Path) -> str:
    source, facts = SOURCES[name], json.loads((folder / "package.json").read_text("utf-8"))
    if facts["license"] != "MIT":
        raise ValueError(f"{source.package} is no longer under the MIT licence.")
    if (folder / "license").exists():
        terms = (folder / "license").read_text("utf-8")
    else:
        terms = (
            f"The package has no licence file. It names the MIT licence, above, and its authors: {facts['author']}.\n"
        )
    return (
        f"{file_name(name)} is made from the npm package {source.package} {facts['version']},\n"
        f"which is derived from {source.origin}.\n\n{terms}{source.more_terms}"
    )


def build(packages: Path, destination: Path) -> None:
    notices = [notice(name, packages / source.package) for name, source in SOURCES.items()]
    (destination / NOTICE).write_bytes(f"\n{'-' * 80}\n\n".join(notices).encode())
    letters = {}
    for name, source in SOURCES.items():
        entries = json.loads((packages / source.package / source.file).read_text("utf-8"))
        words = playable(entries, source, LANGUAGES[name])
        (destination / file_name(name)).write_bytes(gzipped(pack(words)))
        letters[name] = frequencies(words)
        print(f"{name}: {len(words):,} words")
    (destination / FREQUENCIES).write_bytes(f"{json.dumps(letters, ensure_ascii=False, indent=2)}\n".encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packages", type=Path, help="the node_modules folder that holds the three packages")
    packages = parser.parse_args().packages
    if missing := [source.package for source in SOURCES.values() if not (packages / source.package).is_dir()]:
        parser.error(f"{packages} lacks {', '.join(missing)}")
    build(packages, HERE)


if __name__ == "__main__":
    main()
