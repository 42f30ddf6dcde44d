"""Rebuild the shipped word lists and their notice, byte for byte, from Debian's scowl 2020.12.07-2.

    sudo apt-get install scowl
    python -m webapp.wordlists.build

To do without installing it, unpack the package and name the folder:

    apt-get download scowl && dpkg-deb --extract scowl_*.deb /tmp/scowl
    python -m webapp.wordlists.build --root /tmp/scowl

A list holds the words of SCOWL's English, American and British `words` files up to its level that are three or more
of the letters a to z, less those in excluded.rot13.txt.
"""

import argparse
import codecs
import gzip
import io
import re
from pathlib import Path

from webapp.wordlists import Name, file_name

HERE = Path(__file__).parent
SCOWL_WORDS = Path("usr/share/dict/scowl")
SCOWL_NOTICE = Path("usr/share/doc/scowl/copyright")

TOP_LEVELS: dict[Name, int] = {"common": 35, "full": 80}
SPELLINGS = ("english", "american", "british")
PLAYABLE = re.compile("[a-z]{3,}")


def excluded() -> set[str]:
    lines = (HERE / "excluded.rot13.txt").read_text("ascii").splitlines()
    return {word for line in lines if not line.startswith("#") for word in codecs.decode(line, "rot13").split()}


def scowl_words(root: Path, top_level: int) -> set[str]:
    return {
        word
        for spelling in SPELLINGS
        for file in (root / SCOWL_WORDS).glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= top_level
        for word in file.read_text("utf-8").splitlines()
        if PLAYABLE.fullmatch(word)
    }


def packed(words: set[str]) -> bytes:
    buffer = io.BytesIO()
    # Unlike gzip.compress, GzipFile writes the same header on every system and Python version.
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write("".join(f"{word}\n" for word in sorted(words)).encode("ascii"))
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
