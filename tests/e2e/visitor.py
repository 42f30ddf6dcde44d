"""Someone at a page, using only a mouse, only a keyboard, or only a finger."""

import re
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.e2e.line import Line
from webapp.lazy import lazy

CENTRE_OF_CELL = """([row, column]) => {
    const { x, y } = new DOMPoint(column * 40 + 20, row * 40 + 20).matrixTransform(surface.getScreenCTM());
    return { x, y };
}"""

# 1 if an element comes after the focus, -1 if before, 0 if it has it, and null if it has left the page.
WAY_TO = """(element) => {
    const active = document.activeElement;
    if (!element.isConnected) return null;
    if (element === active || (element.type === "radio" && active.name === element.name)) return 0;
    return element.compareDocumentPosition(active) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}"""
SERVED_TEXT = """async (selector) => {
    const html = await (await fetch(location.href)).text();
    return new DOMParser().parseFromString(html, "text/html").querySelector(selector).textContent;
}"""


class Visitor:
    def __init__(self, page, by):
        self.page, self.by = page, by
        self._is_hasty = False

    @lazy
    def line(self):
        return Line(self.page)

    @contextmanager
    def in_haste(self):
        """Everything in the block is done before any reply comes."""
        self._is_hasty = True
        with self.line.held():
            yield
        self._is_hasty = False
        self.waits()

    def sees(self, text, where="#headline"):
        expect(self.page.locator(where)).to_contain_text(text)

    def address_shows(self, text, where="#headline"):
        """What the server gives anyone who opens this address, without the cost of a second tab."""
        assert text in " ".join(self.page.evaluate(SERVED_TEXT, where).split())

    def box(self, name):
        return self.page.locator(f"#field-{name}")

    def box_holds(self, name, text):
        expect(self.box(name)).to_have_value(text)

    def address_has(self, pattern):
        expect(self.page).to_have_url(re.compile(pattern))

    @property
    def address(self):
        """Playwright hears of a change a moment after the page has made it."""
        return self.page.evaluate("location.href")

    @property
    def query(self):
        return {name: values[0] for name, values in parse_qs(urlsplit(self.address).query).items()}

    def waits(self):
        """Until every edit and command has had its reply, or the page has said that one failed."""
        if not self._is_hasty:
            # The last two pages send no edits.
            self.page.locator("#page-form[data-activity=idle], #mark-class, .practice").wait_for(state="attached")

    def waits_out_failures(self):
        self.page.locator("#page-form[data-activity=idle]:not(.has-failed)").wait_for(state="attached")

    def reloads(self):
        self.page.reload()
        self.waits()

    def goes_back(self):
        self.page.go_back()
        self.waits()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.waits()

    def shares(self, button="Share"):
        """Open the share panel and close it again. Gives the link."""
        self.presses(button)
        expect(self.page.locator("#share-link")).to_be_visible()
        link = self.page.locator("#share-link").input_value()
        self.keys("Escape")
        return link

    def tabs_to(self, target):
        expect(target).to_be_visible()
        element = target.element_handle()
        for _ in range(300):
            way = element.evaluate(WAY_TO)
            if way == 0:
                return
            if way is None:
                element = target.element_handle()
            else:
                self.page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def uses(self, target, key="Enter"):
        # A button works before the scripts have come too, but then it loads another page.
        expect(self.page.locator("#page-form:not([data-activity])")).to_have_count(0)
        if self.by == "keyboard":
            self.tabs_to(target)
            self.page.keyboard.press(key)
        elif self.by == "touch":
            target.tap()
        else:
            target.click()

    def presses(self, name):
        self.uses(self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first)
        self.waits()

    def opens(self, summary):
        self.uses(self.page.locator("summary", has_text=summary))

    def types(self, name, text):
        if self.by == "keyboard":
            self.tabs_to(self.box(name))
        else:
            self.uses(self.box(name))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        self.waits()

    def takes_brush(self, name):
        radio = self.page.get_by_role("radio", name=name, exact=True)
        if self.by != "keyboard":
            return self.uses(radio)
        self.tabs_to(radio)
        while not radio.is_checked():
            self.page.keyboard.press("ArrowRight")
        return None

    def moves_to(self, cell):
        """Put the cursor on a cell by arrow keys, and check by what the page announces."""
        self.tabs_to(self.page.locator("#keys"))
        row, column = map(int, re.findall(r"\d+", self.page.locator("#keys-status").text_content())[:2])
        for steps, keys in ((cell[0] + 1 - row, ("Up", "Down")), (cell[1] + 1 - column, ("Left", "Right"))):
            for _ in range(abs(steps)):
                self.page.keyboard.press(f"Arrow{keys[steps > 0]}")
        self.sees(f"Row {cell[0] + 1}, column {cell[1] + 1}", "#keys-status")

    def points(self, cells):
        self.page.locator("#stage").scroll_into_view_if_needed()
        return [self.page.evaluate(CENTRE_OF_CELL, cell) for cell in cells]

    def picks(self, *cells):
        for cell in cells:
            if self.by == "keyboard":
                self.moves_to(cell)
                self.page.keyboard.press("Space")
            else:
                (point,) = self.points([cell])
                (self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click)(**point)
            self.waits()

    def drags(self, *cells):
        """One quick stroke, reporting only the points given. A keyboard picks them in turn."""
        if self.by == "keyboard":
            return self.picks(*cells)
        first, *rest = self.points(cells)
        if self.by == "touch":
            session = self.page.context.new_cdp_session(self.page)
            for kind, points in (("Start", [first]), *(("Move", [point]) for point in rest), ("End", [])):
                session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            self.page.mouse.move(**first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(**point)
            self.page.mouse.up()
        return self.waits()

    def pastes(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")
        self.waits()

    def copies_link(self):
        self.uses(self.page.locator("#share-button"))
        self.page.locator("[data-copies=share-link]").click()
        self.sees("Copied", "[data-copies=share-link]")
        self.page.keyboard.press("Escape")
        return self.page.evaluate("navigator.clipboard.readText()")
