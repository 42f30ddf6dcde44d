"""A teacher marks 60 submissions."""

import time
from itertools import cycle, islice
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.bench.measure import SCRATCH, duration, table
from tests.e2e import knights
from tests.e2e.browser import launch
from tests.servers import serving
from webapp.problems.sample_code import EXERCISES

CLASS = 60
# Of every ten, six are right, three are wrong and one never ends.
PYTHON = [knights.RIGHT_PYTHON] * 6 + [knights.WRONG_PYTHON] * 3 + [knights.ENDLESS_PYTHON]
JAVASCRIPT = [knights.RIGHT_JAVASCRIPT] * 6 + [knights.NEVER_UNMARKS] * 3 + [knights.ENDLESS_JAVASCRIPT]


def seconds_to_mark(page, address, programs):
    files = [
        {"name": f"Student {number}.txt", "mimeType": "", "buffer": (code + "\n" * number).encode()}
        for number, code in enumerate(islice(cycle(programs), CLASS))
    ]
    page.goto(address)
    began = time.monotonic()
    page.set_input_files("#mark-files", files)
    page.wait_for_selector("#mark-results[aria-busy=false]", timeout=600_000)
    taken = time.monotonic() - began
    assert page.locator("tr[data-verdict=passed]").count() == CLASS * 6 // 10
    page.evaluate("sessionStorage.clear()")
    return taken


def main():
    with serving(SCRATCH) as server, sync_playwright() as playwright:
        page = launch(playwright.chromium).new_page()
        page.goto(f"{server.url}/exercise?{urlencode(next(iter(EXERCISES.values())))}")
        page.click("#exercise-make")
        address = f"{server.url}/mark?{urlencode({'link': page.input_value('#share-students')})}"
        classes = {"Python": PYTHON, "JavaScript": JAVASCRIPT}
        rows = [[name, duration(seconds_to_mark(page, address, programs))] for name, programs in classes.items()]
    table(f"Marking {CLASS} knight's tours", ["Language", "Time"], rows)
