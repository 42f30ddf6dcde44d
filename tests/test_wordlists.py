import codecs
import gzip
import re
from pathlib import Path

import pytest

from webapp.wordlists import build, load

NAMES = ["common", "full"]


@pytest.mark.parametrize(("name", "fewest", "most"), [("common", 40_000, 40_150), ("full", 250_000, 250_985)])
def test_a_list_holds_capital_words_of_three_letters_or_more(name, fewest, most):
    words = load(name)
    assert fewest < len(words) < most
    assert re.fullmatch(r"(?:[A-Z]{3,} )+", " ".join(words) + " ")
    assert load(name) is words


def test_common_is_part_of_full():
    assert set(load("common")) < set(load("full"))


def test_full_has_both_spellings_and_newer_words():
    assert all(word in load("full") for word in ["COLOR", "COLOUR", "BLOG", "SELFIE"])


@pytest.mark.parametrize("name", NAMES)
def test_slurs_are_left_out(name):
    slurs = build.excluded()
    assert codecs.decode("jrgonpxf", "rot13") in slurs
    assert [word for word in slurs if word.upper() in load(name)] == []


def test_words_whose_main_sense_is_innocent_stay():
    assert all(word in load("full") for word in ["CHINK", "CRACKER", "QUEER", "RETARD", "SPADE", "RACCOON"])


def test_the_notice_ships_beside_the_lists():
    assert "Kevin Atkinson" in (build.HERE / "NOTICE").read_text("utf-8")


def test_building_picks_words_by_level_and_spelling(tmp_path):
    sources = {
        build.SCOWL_NOTICE: "The notice",
        build.SCOWL_WORDS / "english-words.10": "zoo\ncat\ncat's\nat\ncafé\nParis\n",
        build.SCOWL_WORDS / "british-words.80": f"colour\n{min(build.excluded())}\n",
        build.SCOWL_WORDS / "english-words.95": "rare\n",
        build.SCOWL_WORDS / "canadian-words.10": "toque\n",
    }
    for path, text in sources.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    build.build(tmp_path, tmp_path)
    assert gzip.decompress((tmp_path / "common.txt.gz").read_bytes()) == b"cat\nzoo\n"
    assert gzip.decompress((tmp_path / "full.txt.gz").read_bytes()) == b"cat\ncolour\nzoo\n"


@pytest.mark.skipif(not ("/" / build.SCOWL_NOTICE).exists(), reason="Debian's scowl is not installed")
def test_the_shipped_files_are_what_the_build_makes(tmp_path):
    build.build(Path("/"), tmp_path)
    for name in ["NOTICE", "common.txt.gz", "full.txt.gz"]:
        assert (tmp_path / name).read_bytes() == (build.HERE / name).read_bytes()
