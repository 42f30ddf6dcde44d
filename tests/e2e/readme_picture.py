"""`make screenshot`: takes the README's picture, of a bug being found in a Word Search solution."""

from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.e2e.browser import launch
from tests.servers import ROOT, serving

MARGIN = 10
NEVER_UNMARKS = """\
class Solution:
    def exist(self, board, word):
        rows, cols, seen = len(board), len(board[0]), set()
        def dfs(r, c, i):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols):
                return False
            if (r, c) in seen or board[r][c] != word[i]:
                return False
            seen.add((r, c))
            return any(dfs(r + y, c + x, i + 1) for y, x in [(0, 1), (1, 0), (0, -1), (-1, 0)])
        return any(dfs(r, c, 0) for r in range(rows) for c in range(cols))
"""


def main():
    with TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as playwright:
        page = launch(playwright.chromium).new_page(viewport={"width": 1400, "height": 880}, device_scale_factor=1.5)
        page.goto(f"{server.url}/boggle?{urlencode({'tab': 'code', 'code': NEVER_UNMARKS})}")
        page.wait_for_selector("#code-editor .cm-line")
        page.click("#code-test")
        verdict = page.wait_for_selector("#code-verdict[data-verdict]", timeout=120_000)
        page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
        box = verdict.bounding_box()
        corner = {axis: box[axis] - MARGIN for axis in ("x", "y")}
        size = {side: box[side] + 2 * MARGIN for side in ("width", "height")}
        page.screenshot(path=ROOT / "docs/screenshot.png", full_page=True, clip=corner | size)


if __name__ == "__main__":
    main()
