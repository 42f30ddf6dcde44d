"""Rebuild the English word lists and their notice, byte for byte, from Debian's scowl 2020.12.07-2.

    sudo apt-get install scowl
    python -m webapp.wordlists.build

To do without installing it, unpack the package and name the folder:

    apt-get download scowl && dpkg-deb --extract scowl_*.deb /tmp/scowl
    python -m webapp.wordlists.build --root /tmp/scowl

A list holds the words of SCOWL's English, American and British `words` files up to its level that are three or more
of the letters a to z once their accents are dropped. It adds the singulars of those words that SCOWL files as
abbreviations or variant spellings. It leaves out the words in excluded.rot13.txt and unlisted.rot13.txt.
"""

import argparse
import gzip
import io
import re
from collections.abc import Sequence
from pathlib import Path

from webapp.solvers.boggle.letters import without_accents
from webapp.wordlists import Name, file_name, rot13_words

HERE = Path(__file__).parent
SCOWL_WORDS = Path("usr/share/dict/scowl")
SCOWL_NOTICE = Path("usr/share/doc/scowl/copyright")

TOP_LEVELS: dict[Name, int] = {"common": 35, "full": 80}
SPELLINGS = ("english", "american", "british")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
PLAYABLE = re.compile("[a-z]{3,}")

# Model-labelled corrections to the rule for singulars. These are spoken as words, but have no plural to vouch for them,
SPOKEN = {"abs", "bro", "bros", "cos", "fam", "jus", "maths", "max", "trans"}
# and these only look like the singulars of CORPS, PRINCESSES and so on.
NOT_SINGULARS = {"cen", "corp", "hor", "necropoli", "princesse"}


def excluded() -> set[str]:
    return rot13_words("excluded.rot13.txt") | rot13_words("unlisted.rot13.txt")


def entries(root: Path, spellings: Sequence[str], category: str, top_level: int) -> set[str]:
    """Tiles have no accents, and SCOWL spells CAFE and NEE only with them."""
    return {
        word
        for spelling in spellings
        for file in (root / SCOWL_WORDS).glob(f"{spelling}-{category}.*")
        if int(file.suffix[1:]) <= top_level
        for word in map(without_accents, file.read_text("utf-8").splitlines())
        if PLAYABLE.fullmatch(word)
    }


def scowl_words(root: Path, top_level: int) -> set[str]:
    words = entries(root, SPELLINGS, "words", top_level) - excluded()
    abbreviations = entries(root, SPELLINGS, "abbreviations", top_level)
    # A plural among the words tells APP from GOVT. A plural can be filed at a lower level than its singular.
    elsewhere = entries(root, SPELLINGS, "abbreviations", TOP_LEVELS["full"])
    elsewhere |= entries(root, VARIANTS, "words", TOP_LEVELS["full"])
    # PRESS is not the plural of PRES.
    singulars = {word for word in elsewhere if f"{word}s" in words and not word.endswith("s")} - NOT_SINGULARS
    return words | singulars | (abbreviations & SPOKEN)


def packed(words: set[str]) -> bytes:
    return gzipped("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))


def gzipped(data: bytes) -> bytes:
    buffer = io.BytesIO()
    # Unlike gzip.compress, GzipFile writes the same header on every system and Python version.
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(data)
    return buffer.getvalue()


def build(root: Path, destination: Path) -> None:
    (destination / "NOTICE").write_bytes((root / SCOWL_NOTICE).read_bytes())
    for name, top_level in TOP_LEVELS.items():
        words = scowl_words(root, top_level) - excluded()
        (destination / file_name(name)).write_bytes(packed(words))
        print(f"{name}: {len(words):,} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the package is installed or unpacked")
    root = parser.parse_args().root
    if not ((root / SCOWL_WORDS).is_dir() and (root / SCOWL_NOTICE).is_file()):
        parser.error(f"Debian's scowl package, with its copyright file, is not under {root}")
    build(root, HERE)


if __name__ == "__main__":
    main()
