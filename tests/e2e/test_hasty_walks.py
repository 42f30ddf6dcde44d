"""Random walks of a hasty user on a bad line, on every page.

Three things must hold: no script fails; the page answers the next action; and once quiet, it shows what a fresh load
of its address shows. WALKS, WALK_STEPS and WALK_SEED set how many walks each page gets, how long, and which.
"""

import json
import os

import pytest
from hypothesis import Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.e2e.faults import FaultLog
from tests.e2e.line import MISHAPS
from tests.e2e.visitor import Visitor
from tests.inputs import inputs_of
from webapp.problems.registry import PAGES

pytestmark = pytest.mark.slow

ANY_TEXTS = ["3", "1,2,2", "5", "1 2 3 4", "", "x]", "[1]\n" * 700]
KEYS = ["ArrowRight", "ArrowLeft", "Space", "n", "B", "o", "Home", "Tab", "Enter", "Backspace", "1", "Escape"]
KEYS += ["ControlOrMeta+z", "ControlOrMeta+y"]

# Left out: what leads to another page, and Last, which runs a long search for as long as it may.
CONTROLS = "button:not([formaction], #frame-last), [data-go], .brush, [type=checkbox], .fold summary"
MAIN_BUTTONS = "[data-tab]:not([formaction]), [data-mode], [data-tool$=do], #random, #frame-play, #move-1, #game-start"
MAIN_BUTTONS += ", #code-test, .cm-lineNumbers, #exercise-make, #play-hint, [data-digit='2'], #game-finish"
# A button that always changes the state. A problem's is another tab.
NEXT_ACTIONS = {"boggle/play": "[value='random=any']:visible", "debug": "[aria-current=false][data-language]"}
NEXT_ACTIONS["exercise"] = "#field-fixes"
# Opening the menu of problems moves the focus to its box a moment later, where Enter would leave the page.
STAY_ON_THE_PAGE = "addEventListener('submit', (event) => event.target.matches('.finder') && event.preventDefault())"
# Back to an entry from before a reload loads it afresh, so the page that hears of it may be about to go.
WATCH_TRAVEL = """
let isReloading = false;
navigation.addEventListener("navigate", ({ navigationType }) => {
    isReloading ||= navigationType === "reload";
    window.isTravelling ||= navigationType === "traverse";
});
addEventListener("popstate", () => setTimeout(() => { window.isTravelling = isReloading; }));
"""
NAME_THE_FORM = "Object.defineProperty(window, 'pageForm', { get: () => document.getElementById('page-form') })"
HAS_ARRIVED = "() => !window.isTravelling && document.querySelector('#page-form[data-activity]')"
# htmx marks the element that a request comes from, for as long as it is on its way.
NOTHING_IS_ON_ITS_WAY = "() => !document.querySelector('.htmx-request')"
# The page's activity covers neither running code nor Share, which changes the address when it stores a long field.
IS_QUIET = """() => pageForm.matches("[data-activity=idle]:not(.has-failed)") && !document.querySelector(
    ".htmx-request, #code-stop:not([hidden]), #code-verdict[aria-busy], #exercise-progress:not([hidden])")"""
MIDDLE_OF_ONE = """([selector, choice]) => {
    const all = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.disabled);
    const chosen = all[choice % all.length];
    if (!chosen) return null;
    chosen.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = chosen.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, width, height };
}"""
# Remarks on how the text in a box was read, and on the last command, are no part of the state.
WHAT_IS_SHOWN = """() => {
    const html = (selector) => {
        const copy = document.querySelector(selector)?.cloneNode(true);
        for (const remark of copy?.querySelectorAll(".note, .remark, noscript") ?? []) remark.remove();
        copy?.querySelector(".run-notes:not(:has(*))")?.remove();
        // Nor is how far the tree is zoomed.
        copy?.querySelector("#tree > svg")?.removeAttribute("style");
        copy?.querySelector("#tree")?.classList.remove("is-larger");
        // htmx respaces the classes of what it swaps in.
        for (const part of copy?.querySelectorAll("[class]") ?? []) part.classList.remove("htmx-added");
        return copy?.innerHTML.replace(/\\s+/g, " ").trim();
    };
    const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());
    const isRead = !document.querySelector("#headline").textContent.includes("needs a fix");
    const isEditing = isRead && document.querySelector(".is-editing");
    const size = isEditing && document.getElementById("board-size").textContent;
    return {
        headline: html("#headline"),
        verdict: html("#verdict"),
        panel: html("#panel"),
        caption: html("#caption"),
        picture: document.querySelectorAll("#cells g").length > 400 && isEditing ? size : html("#picture"),
        cells: isEditing && html("#cells"),
        tab: texts("[data-tab][aria-current=true]"),
        mode: texts("[data-mode][aria-pressed=true]"),
        // So is why Make the links made none.
        errors: texts(".error:not(#code-status, #exercise-status)").filter(
            (text) => text && !document.querySelector("#exercise-status.error")),
        switches: [...document.querySelectorAll("[type=checkbox]")].map((box) => box.checked),
        slider: document.querySelector("#player:not([hidden]) [type=range]")?.value,
    };
}"""
# The server's reading of the boxes as they stand, whatever the scripts believe.
WHAT_THE_BOXES_SAY = """async () => {
    const body = new URLSearchParams(new FormData(pageForm));
    const reply = await fetch(pageForm.action, { method: "POST", body, headers: { "HX-Request": "true" } });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return JSON.parse(page.getElementById("state").dataset.state).inputKey;
}"""

choices = st.integers(0, 200)
fractions = st.tuples(*[st.integers(1, 19).map(lambda twentieths: twentieths / 20 - 0.5)] * 2)


def first_difference(shown, loaded):
    shown, loaded = str(shown), str(loaded)
    start = next((at for at, (one, other) in enumerate(zip(shown, loaded, strict=False)) if one != other), len(shown))
    return f"shown {shown[max(0, start - 60) : start + 140]!r}, loaded {loaded[max(0, start - 60) : start + 140]!r}"


class HastyWalk(RuleBasedStateMachine):
    def __init__(self, browser, site, name):
        super().__init__()
        self.site, self.name, self.log = site, name, FaultLog()
        self.context = browser.new_context(
            viewport={"width": 1280, "height": 1400}, permissions=["clipboard-read", "clipboard-write"]
        )
        self.context.set_default_timeout(30_000)
        self.context.add_init_script(STAY_ON_THE_PAGE)
        self.context.add_init_script(WATCH_TRAVEL)
        self.context.add_init_script(NAME_THE_FORM)
        self.page = self.log.watch(self.context.new_page())
        self.user = Visitor(self.page, "mouse")
        self.steps_since_comparing = 0

    def text(self, choice):
        texts = list(inputs_of(self.name).typed) * 2 + ANY_TEXTS
        return texts[choice % len(texts)]

    def click(self, selector, choice=0):
        if self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")
        if middle := self.page.evaluate(MIDDLE_OF_ONE, [selector, choice]):
            self.page.mouse.click(middle["x"], middle["y"])
        return middle

    @initialize(choice=choices, pace=choices)
    def arrive(self, choice, pace):
        # Hypothesis begins with runs that are mostly zeros, which would repeat one action throughout.
        assume(choice and pace)
        starts = inputs_of(self.name).starts or [f"/{self.name}?step=0", f"/{self.name}"]
        self.page.goto(self.site + starts[choice % len(starts)])
        self.user.line.slow([0, 80, 300][pace % 3])

    @rule(picks=st.lists(choices, min_size=1, max_size=3))
    def press_buttons(self, picks):
        for choice in picks:
            self.click(f"#page-form :is({CONTROLS})", choice)

    @rule(choice=choices)
    def press_a_main_button(self, choice):
        self.click(MAIN_BUTTONS, choice)

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=4))
    def press_keys(self, keys):
        for key in keys:
            is_on_a_way_out = self.page.evaluate("document.activeElement.matches('a, [formaction], [type=file]')")
            if not (is_on_a_way_out and key in ("Enter", "Space")):
                self.page.keyboard.press(key)

    @rule(stroke=st.lists(fractions, min_size=1, max_size=3))
    def touch_the_board(self, stroke):
        if board := self.page.evaluate(MIDDLE_OF_ONE, ["#surface", 0]):
            side = min(board["width"], board["height"], 500)
            for number, (x, y) in enumerate(stroke):
                self.page.mouse.move(board["x"] + x * side, board["y"] + y * side)
                if not number:
                    self.page.mouse.down()
            self.page.mouse.up()

    @rule(box=choices, choice=choices, then=st.sampled_from(["Enter", "Tab", "Shift"]))
    def type_in_a_box(self, box, choice, then):
        self.click("#page-form :is(textarea, [type=text]:not(#keys), #code-editor)", box)
        if self.page.evaluate("document.activeElement.matches('textarea, [type=text], #code-editor')"):
            self.page.keyboard.press("ControlOrMeta+a")
            text = self.text(choice)
            (self.page.keyboard.type if len(text) < 8 else self.page.keyboard.insert_text)(text)
            self.page.keyboard.press(then)

    @rule(choice=choices, is_outside_boxes=st.booleans())
    def paste(self, choice, is_outside_boxes):
        if is_outside_boxes:
            self.click("h1")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", self.text(choice))
        self.page.keyboard.press("ControlOrMeta+v")

    @rule()
    def share(self):
        self.click("#share-button")

    def stays_on_the_site(self, direction):
        """Asks the browser and not the page, which knows of a new entry a moment before Back does."""
        history = self.context.new_cdp_session(self.page).send("Page.getNavigationHistory")
        urls = dict(enumerate(entry["url"] for entry in history["entries"]))
        return urls.get(history["currentIndex"] + direction, "").startswith(self.site)

    @rule(way=st.sampled_from(["back", "reload", "back", "forward"]))
    def navigate(self, way):
        # Offline, the browser would show its own page instead of ours.
        if self.user.line.is_offline:
            self.user.line.mend()
        if way == "reload":
            self.page.reload()
        elif self.stays_on_the_site(-1 if way == "back" else 1):
            (self.page.go_back if way == "back" else self.page.go_forward)()
            self.page.wait_for_function(HAS_ARRIVED)

    @rule(trouble=st.sampled_from([*MISHAPS, "offline", "offline", "online", "online"]))
    def change_the_line(self, trouble):
        line = self.user.line
        {"offline": line.cut, "online": line.mend}.get(trouble, lambda: line.spoil_next(trouble))()

    @rule()
    def hesitate(self):
        self.page.wait_for_function(NOTHING_IS_ON_ITS_WAY)

    @invariant()
    def no_script_has_failed(self):
        self.steps_since_comparing += 1
        assert [fault for fault in self.log.faults if not fault.startswith("htmx:")] == []

    def fall_quiet(self):
        self.user.line.mend()
        self.user.waits_out_failures()
        self.page.evaluate("document.activeElement.blur(); pageForm.dispatchEvent(new CustomEvent('interrupted'))")
        self.page.wait_for_function(IS_QUIET, timeout=120_000)

    @precondition(lambda self: self.steps_since_comparing > 3)
    @rule()
    def compare_with_a_fresh_load(self):
        self.steps_since_comparing = 0
        self.fall_quiet()
        address, shown = self.page.url, self.page.evaluate(WHAT_IS_SHOWN)
        fresh = Visitor(self.log.watch(self.context.new_page()), "mouse")
        # A draft, a game's words and a verdict on code are kept by the browser's tab, so they need its storage.
        if "_draft=" in address or self.name in NEXT_ACTIONS:
            kept = json.dumps(self.page.evaluate("({ ...sessionStorage })"))
            fresh.page.add_init_script(f"Object.assign(sessionStorage, {kept})")
        fresh.page.goto(address)
        fresh.waits()
        for part, loaded in fresh.page.evaluate(WHAT_IS_SHOWN).items():
            assert shown[part] == loaded, f"{part} at {address}: {first_difference(shown[part], loaded)}"
        assert self.page.evaluate(WHAT_THE_BOXES_SAY) == fresh.page.evaluate(WHAT_THE_BOXES_SAY), address
        fresh.page.close()
        self.page.bring_to_front()

    def answers_the_next_action(self):
        before = self.page.evaluate("pageForm.elements.tab.value + new URLSearchParams(new FormData(pageForm))")
        self.page.evaluate("share.close()")
        self.page.locator(NEXT_ACTIONS.get(self.name, "[aria-current=false][data-tab]")).first.click()
        self.fall_quiet()
        assert self.page.evaluate("pageForm.elements.tab.value + new URLSearchParams(new FormData(pageForm))") != before

    def teardown(self):
        try:
            if self.page.url != "about:blank":
                self.compare_with_a_fresh_load()
                self.answers_the_next_action()
                self.compare_with_a_fresh_load()
                assert self.log.faults == []
        finally:
            self.context.close()


@pytest.mark.parametrize("name", [page.name for page in PAGES])
def test_hasty_walks(browser, site, name):
    walks, steps = int(os.environ.get("WALKS", "2")), int(os.environ.get("WALK_STEPS", "20"))
    # A walk on a real network does not replay step for step, so a failure is reported as found, without shrinking.
    options = settings(max_examples=walks, stateful_step_count=steps, phases=[Phase.generate], derandomize=False)
    machine = seed(f"{os.environ.get('WALK_SEED', '1')} {name}")(lambda: HastyWalk(browser, site, name))
    run_state_machine_as_test(machine, settings=options)
