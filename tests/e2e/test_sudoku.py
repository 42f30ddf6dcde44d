import pytest
from playwright.sync_api import expect

from tests.inputs.sudoku import PUZZLE
from tests.sampling import sampled

EMPTY = "/sudoku?board=..../..../..../...."


def test_the_palette_writes_rubs_out_and_undoes(visit, by):
    user = visit(EMPTY, by)
    user.takes_brush("Digit 3")
    user.picks((0, 0), (0, 3))
    user.sees("Row 1 has two 3s", "#panel")
    expect(user.page.locator("#picture .ringed")).to_have_count(2)
    user.picks((0, 3))
    user.box_holds("board", "3...\n....\n....\n....")
    user.takes_brush("Blank")
    user.picks((0, 0))
    user.box_holds("board", "....\n....\n....\n....")
    user.presses("Undo")
    user.address_has(r"board=3\.\.\./")


@pytest.mark.parametrize("by", sampled(["touch", "mouse"], 2))
def test_a_cell_and_then_a_digit_writes_it_there(visit, by):
    user = visit(EMPTY, by)
    user.picks((1, 0))
    user.takes_brush("Digit 3")
    user.picks((2, 2))
    user.takes_brush("Digit 1")
    user.takes_brush("Digit 4")
    user.box_holds("board", "....\n3...\n..4.\n....")
    user.takes_brush("Blank")
    user.box_holds("board", "....\n3...\n....\n....")
    expect(user.page.get_by_role("radio", name="Type")).to_be_checked()
    expect(user.page.locator("#picture .written")).to_have_count(0)
    user.keys("1")
    user.takes_brush("Digit 2")
    user.keys("Backspace")
    user.box_holds("board", "....\n3...\n..1.\n....")


def test_typing_a_puzzle(visit, by):
    user = visit(EMPTY, by)
    if by == "keyboard":
        user.moves_to((0, 0))
    else:
        user.picks((0, 0))
        expect(user.page.locator("#keys")).to_have_attribute("inputmode", "numeric")
    user.keys(*"1000", "2", "Space", ".", "3", "Backspace", *"00002000")
    user.keys("7")
    user.sees("“7” cannot go in a cell", "body")
    user.keys("4")
    user.box_holds("board", "1...\n2...\n...2\n...4")
    user.sees("The solution is unique")
    expect(user.page.locator("#cells .given")).to_have_count(4)
    expect(user.page.locator("#picture .written")).to_have_count(12)


@pytest.mark.slow
def test_sizes_clear_and_random(visit, by):
    user = visit("/sudoku", by)
    user.takes_brush("Digit 7")
    user.presses("4 × 4")
    user.box_holds("board", "....\n....\n....\n....")
    expect(user.page.get_by_role("radio", name="Digit 7")).to_be_hidden()
    expect(user.page.get_by_role("radio", name="Type")).to_be_checked()
    user.presses("Undo")
    user.box_holds("board", PUZZLE.replace("/", "\n"))
    user.presses("Clear")
    user.sees("several solutions")
    user.presses("Random")
    user.sees("The solution is unique")


def test_pasting_one_run_on_the_board(visit):
    user = visit(EMPTY)
    user.picks((1, 1))
    user.pastes(PUZZLE.replace("/", ""))
    user.sees("The solution is unique")
    expect(user.page.get_by_role("button", name="9 × 9")).to_have_attribute("aria-pressed", "true")
    expect(user.page.get_by_role("radio", name="Digit 9")).to_be_visible()


def test_a_drag_writes_one_digit_but_rubs_out_many(visit):
    user = visit("/sudoku?board=1234/..../..../....")
    user.takes_brush("Digit 3")
    user.drags((1, 0), (1, 3))
    user.takes_brush("Blank")
    user.drags((0, 0), (0, 2))
    user.box_holds("board", "...4\n3...\n....\n....")


def test_a_given_shows_before_its_reply(visit):
    user = visit(EMPTY)
    user.picks((0, 0))
    with user.in_haste():
        user.keys("4")
        expect(user.page.locator("#cells .given")).to_have_text("4")
        expect(user.page.locator("#cells")).to_have_css("z-index", "1")
    expect(user.page.locator("#cells")).to_have_css("z-index", "auto")


def test_a_checked_board_is_drawn_without_the_given_that_it_lost(visit):
    user = visit("/sudoku?board=1.../..../..../....&answer=.234/3412/2143/4321")
    user.sees("you have a blank", "#panel")
    expect(user.page.locator("#cells")).to_be_hidden()
    expect(user.page.locator("#picture text:visible", has_text="1")).to_have_count(3)
