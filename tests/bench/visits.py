"""What a first and a second visit cost on a slow line, in Chromium."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.measure import SCRATCH, duration, table
from tests.e2e.browser import launch
from tests.servers import serving

SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
# Each page, and what shows that it can be used.
PAGES = {
    "Home": ("/", "#demo-step"),
    "A search": ("/queens?n=6&step=0", "#page-form[data-activity]"),
    "The workbench": ("/debug", ".cm-content"),
}
# The page's scripts have run by the end of this event.
LOADED = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
FETCHED = "[...performance.getEntries()].filter((entry) => entry.transferSize).map((entry) => entry.transferSize)"


def visit(page, address, sign):
    page.goto(address, wait_until="domcontentloaded")
    seconds = page.evaluate(LOADED) / 1000
    page.wait_for_selector(sign)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate(FETCHED)
    page.goto("about:blank")
    return seconds, len(sizes), sum(sizes)


def rows(browser, site):
    for title, (path, sign) in PAGES.items():
        firsts = []
        for _ in range(3):
            page = browser.new_page()
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_LINE)
            firsts.append(visit(page, site + path, sign))
            _, again, _ = visit(page, site + path, sign)
            page.context.close()
        seconds, requests, size = map(median, zip(*firsts, strict=True))
        yield title, requests, f"{size / 1000:.0f} kB", duration(seconds), again


def main():
    with serving(SCRATCH) as server, sync_playwright() as playwright:
        columns = ["Page", "Requests", "Download", "Usable after", "Requests on a second visit"]
        table("A first visit", columns, rows(launch(playwright.chromium), server.url))
