"""Five newcomers' journeys. The sixth, an operator's, is in tests/deploy."""

import math
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.samples import big_tiles, open_grid, spelled_on
from tests.servers import serving
from webapp.solvers.crush.moves import deal_playable


@pytest.mark.slow
def test_a_learner_finds_the_round_where_their_crush_goes_astray(visit):
    user = visit("/crush")
    user.pastes("Input: board = [[1,3,5,5,2],[3,4,3,3,1],[3,2,4,5,2],[2,4,4,5,5],[1,4,4,1,1]]")
    user.presses("Check my answer")
    user.types("answer", "Output: [[1,3,0,5,2],[3,4,0,3,1],[3,2,0,5,2],[2,4,5,5,5],[1,4,3,1,1]]")
    user.sees("stops early and never plays round 2", "#panel")
    expect(user.page.locator("#picture .rejected-cell")).to_be_visible()
    user.presses("Show round 2")
    friend = visit(user.copies_link())
    friend.sees("Round 2 of 2: 3 candies in runs", "#caption")
    friend.presses("Check my answer")
    friend.sees("stops early", "#panel")


@pytest.mark.slow
def test_a_teacher_presents_by_keyboard_and_embeds_a_step(visit, tmp_path):
    user = visit("/queens", "keyboard", viewport={"width": 1920, "height": 1080})
    user.presses("Search")
    user.uses(user.page.get_by_role("switch"), "Space")
    user.address_has("off=early_check")
    for _ in range(40):
        user.page.keyboard.press("ArrowRight")
    user.sees("Step 40 of", "#caption")
    user.presses("Share")
    (tmp_path / "index.html").write_text(user.page.locator("#share-embed").input_value())
    (tmp_path / "healthz").touch()
    with serving(tmp_path, "python -m http.server --bind 127.0.0.1 $PORT", cwd=tmp_path) as course:
        frame = visit(course.url).page.frame_locator("iframe")
        expect(frame.locator("#caption")).to_contain_text("Step 40 of")
        frame.get_by_role("button", name="Next", exact=True).click()
        expect(frame.locator("#caption")).to_contain_text("Step 41 of")
        expect(frame.locator(".listing del").first).to_contain_text("if any(abs(c - column)")


def test_a_family_settles_a_word_on_a_phone(visit):
    user = visit("/boggle", "touch")
    user.picks((0, 0))
    user.page.keyboard.type("stngeiaedqlssepo")
    user.types("guess", "quiet")
    user.sees("QUIET is on the board")
    user.sees("in the dictionary", "#panel")
    user.presses("All words")
    user.sees("words, worth")
    user.uses(user.page.get_by_role("button", name="Play this board"))
    user.sees("How many words")
    user.presses("Challenge a friend")
    friend = visit(user.page.locator("#share-link").input_value(), "touch")
    friend.sees("Qu", "#picture")
    assert "QUIET" not in friend.page.content()


@pytest.mark.slow
def test_a_designer_brings_a_spreadsheet_and_exports_the_best_cascade(visit):
    rows = deal_playable(9, 9, 5, Random(1))
    sheet = "Level 12 draft\r\n" + "".join("\t".join(map(str, row)) + "\r\n" for row in rows)
    user = visit("/crush")
    user.pastes(sheet)
    user.presses("Best moves")
    crushed, rounds = user.page.locator("#panel tbody tr").first.locator("td").all_inner_texts()[2:]
    user.uses(user.page.locator("#move-1"))
    user.sees(f"{crushed} candies crushed")
    user.presses("Share")
    with user.page.expect_download() as download:
        user.page.get_by_role("link", name="GIF").click()
    assert Image.open(download.value.path()).n_frames > 2 * int(rounds)


@pytest.mark.slow
def test_the_curious_go_far(visit):
    user = visit("/permutations?items=1&order=lex")
    user.types("items", " ".join(map(str, range(1, 21))))
    user.types("jump", "10^15")
    user.presses("Go")
    cards, rank, expected = list(range(1, 21)), 10**15 - 1, []
    while cards:
        index, rank = divmod(rank, math.factorial(len(cards) - 1))
        expected.append(str(cards.pop(index)))
    expect(user.page.locator("#result-1")).to_have_text(" ".join(expected))

    user = visit("/paths")
    user.types("grid", open_grid(9, 9))
    user.sees("2,688,307,514 walks")
    user.picks((2, 2), (5, 6))
    user.sees("14,277,456 walks")

    board = big_tiles(150)
    user = visit("/boggle")
    user.types("board", board)
    user.types("guess", spelled_on(board, 150))
    user.sees("is on the board")
    expect(user.page.locator("#picture .order")).to_have_count(150)
