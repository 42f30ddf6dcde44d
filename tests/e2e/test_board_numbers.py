"""A stage's row and column numbers are readable, beside their cells, and never clipped."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import BOGGLE, PLAYABLE
from tests.sampling import sampled

FAULTS = """() => {
  const stage = document.getElementById("stage").getBoundingClientRect();
  const board = document.querySelector("#picture .board");
  const matrix = board.getScreenCTM();
  return [...document.querySelectorAll("#numbers text")].filter((text) => {
    const box = text.getBoundingClientRect();
    const middle = (text.textContent - 0.5) * 40;
    const cell = new DOMPoint(middle, middle).matrixTransform(matrix);
    const isBeside = text.closest(".across")
      ? box.left <= cell.x && cell.x <= box.right && box.bottom <= matrix.f + 1
      : box.top <= cell.y && cell.y <= box.bottom && box.right <= matrix.e;
    const isInside = box.left >= stage.left - 1 && box.top >= stage.top - 1
      && box.right <= stage.right + 2 && box.bottom <= stage.bottom + 2;
    return !(isBeside && isInside && box.height >= 11);
  }).map((text) => text.textContent);
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


BOARDS = [BOGGLE, PLAYABLE, "/paths?grid=S" + "." * 28 + "E", "/queens?n=100", "/queens?n=14&embed=true"]


@pytest.mark.parametrize(("address", "by"), sampled(product(BOARDS, ["mouse", "touch"]), 9))
def test_numbers_stand_beside_their_cells(visit, address, by):
    page = visit(address, by).page
    expect(page.locator("#numbers .across text").first).to_have_text("1")
    expect(page.locator("#picture .numbers")).to_be_hidden()
    assert page.evaluate(FAULTS) == []


def test_a_stage_s_height_includes_its_numbers(visit):
    page = visit("/queens?n=8").page
    stage = page.locator("#stage")
    stage.evaluate("(stage) => stage.style.setProperty('--height', '11rem')")
    page.evaluate(TWO_FRAMES)
    assert stage.evaluate("(stage) => [stage.offsetHeight, stage.scrollHeight]") == [176, 176]
    expect(page.locator("#numbers text")).to_have_count(16)
    assert page.evaluate(FAULTS) == []


def test_numbers_stay_in_sight_on_a_zoomed_board(visit):
    page = visit("/queens?n=100&tab=search&step=400", works_ahead=False).page
    expect(page.locator("#numbers .down text")).to_have_count(100)
    expect(page.locator("#numbers .down text").nth(24)).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#numbers .across text").nth(15)).to_be_in_viewport(ratio=0.9)


def test_numbers_follow_an_edit_before_its_reply(visit):
    page = visit(BOGGLE).page
    expect(page.locator("#numbers .down text")).to_have_count(4)
    page.route("**/boggle*", lambda route: None)
    page.get_by_role("button", name="More rows").click()
    expect(page.locator("#numbers .down text")).to_have_count(5)


def test_without_scripts_the_server_s_numbers_fit(visit):
    page = visit("/queens?n=12", java_script_enabled=False).page
    stage, numbers = (page.locator(part).bounding_box() for part in ("#stage", "#picture .numbers"))
    assert numbers["x"] >= stage["x"]
    assert numbers["y"] >= stage["y"]


def test_gallery_covers_have_no_numbers(visit):
    expect(visit("/").page.locator(".cover .numbers:visible")).to_have_count(0)
