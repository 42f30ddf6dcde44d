"""A class at once, against the Procfile's command with two workers. The clients run on the same cores."""

import gzip
import html
import json
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import chain
from random import Random
from statistics import quantiles
from threading import Barrier, Event
from urllib.parse import urlencode

from tests.bench.measure import HTMX, SCRATCH, duration, table, tree_memory
from tests.samples import ENGLISH, big_candies, big_tiles
from tests.servers import fetch, serving

PEOPLE = 60
SECONDS, STEPS_A_SECOND = 30, 4
# As in static/js/state/rules/frames.js.
MOST_FRAMES, READY, READY_WHILE_BUSY = 64, 48, 8
HEADERS = HTMX | {"Accept-Encoding": "gzip", "Content-Type": "application/x-www-form-urlencoded"}


@contextmanager
def watched_server():
    """The server, and a list that holds its peak memory with shared pages counted once."""
    with serving(SCRATCH, WEB_CONCURRENCY="2") as server, ThreadPoolExecutor(1) as pool:
        peak, done = [0], Event()

        def watch():
            while not peak[0] or not done.wait(0.2):
                peak[0] = max(peak[0], tree_memory(server))

        pool.submit(watch)
        try:
            yield server, peak
        finally:
            done.set()


def open_at_once(urls):
    start = Barrier(len(urls))

    def visit(url):
        start.wait()
        began = time.monotonic()
        return fetch(url, headers={"Accept-Encoding": "gzip"})[0], time.monotonic() - began

    with ThreadPoolExecutor(len(urls)) as pool:
        return list(pool.map(visit, urls))


def one_link_rows():
    for name in ("50×50 word list", "PNG", "GIF", "8 queens, pruning", "A different search each"):
        with watched_server() as (server, peak):
            link = {"board": big_tiles(50, ENGLISH), "tab": "words"}
            urls = {
                "50×50 word list": [json.loads(fetch(f"{server.url}/api/boggle/link", link)[1])["url"]] * PEOPLE,
                "PNG": [f"{server.url}/crush/picture.png"] * PEOPLE,
                "GIF": [f"{server.url}/crush/cascade.gif"] * PEOPLE,
                "8 queens, pruning": [f"{server.url}/queens?n=8&tab=pruning"] * PEOPLE,
                "A different search each": [
                    f"{server.url}/paths?tab=pruning&offset={person}" for person in range(PEOPLE)
                ],
            }[name]
            outcomes = open_at_once(urls)
            refused = sum(status != 200 for status, _ in outcomes)
            yield name, refused, duration(max(seconds for _, seconds in outcomes)), f"{peak[0] / 1e6:.0f} MB"


class Student:
    """Waits only when the next frame has not come, as the page does."""

    def __init__(self, server, path, fields, first, last, pool):
        self.connection = HTTPConnection(server.url.removeprefix("http://"), timeout=60)
        self.path, self.fields, self.pool = path, fields, pool
        self.index, self.ready_to, self.last, self.fetching = first, first, last, None
        self.statuses, self.windows, self.wants_ready = Counter(), [], READY

    def post(self, path, extras):
        self.connection.request("POST", path, urlencode(self.fields | extras), HEADERS)
        reply = self.connection.getresponse()
        content = reply.read()
        self.statuses[reply.status] += 1
        return content if reply.status == 200 else b""

    def fetch_frames(self):
        indices = range(self.ready_to + 1, min(self.last, self.ready_to + MOST_FRAMES) + 1)
        position = {"step": self.index} if "tab" in self.fields else {}
        began = time.monotonic()
        content = self.post(f"{self.path}/frames", position | {"frames": ",".join(map(str, indices))})
        self.windows.append(time.monotonic() - began)
        count = gzip.decompress(content).count(b'id=\\"state\\"') if content else 0
        self.wants_ready = READY if count == len(indices) else READY_WHILE_BUSY
        self.ready_to += count

    def step(self):
        self.index = self.index % self.last + 1
        self.fetch_ahead()
        while self.ready_to < self.index:
            self.fetching.result()
            self.fetch_ahead()

    def fetch_ahead(self):
        if self.ready_to < min(self.last, self.index + self.wants_ready) and (
            not self.fetching or self.fetching.done()
        ):
            self.fetching = self.pool.submit(self.fetch_frames)

    def run(self, start_at):
        time.sleep(start_at)
        waits = []
        for _ in range(SECONDS * STEPS_A_SECOND):
            began = time.monotonic()
            self.step()
            waits.append(time.monotonic() - began)
            time.sleep(max(0, 1 / STEPS_A_SECOND - waits[-1]))
        return waits


def stepping_rows():
    cases = [
        ("8 queens", 100, "/queens", {"n": 8, "tab": "search"}, 0),
        ("10 queens, from step 100,000", 100, "/queens", {"n": 10, "tab": "search"}, 100_000),
        ("50×50 crush", 50, "/crush", {"board": big_candies(50), "has_editor": 1}, 0),
    ]
    for name, people, path, fields, first in cases:
        with watched_server() as (server, peak), ThreadPoolExecutor(2 * people) as pool:
            state = state_at(server, path, fields | {"step": first or ""})
            last, random = state["player"]["last"], Random(0)
            starts = [first + random.randrange(min(500, last - first)) for _ in range(people)]
            held = fields | {"answered": state["answered"]}
            yield stepped(name, [Student(server, path, held, at, last, pool) for at in starts], pool, random, peak)


def different_searches():
    """Each student has an input of their own, so no frame is shared."""
    random = Random(0)
    for person in range(100):
        numbers = ",".join(map(str, random.sample(range(1, 60), 7)))
        rows = ["".join("#" if random.random() < 0.08 else "." for _ in range(8)) for _ in range(8)]
        yield [
            ("/queens", {"board": "/".join(rows)}),
            ("/permutations", {"items": numbers}),
            ("/subsets", {"items": numbers}),
            ("/combinations", {"pool": f"{numbers},60,61", "k": 4}),
        ][person % 4]


def different_rows():
    with watched_server() as (server, peak), ThreadPoolExecutor(200) as pool:
        students, random = [], Random(0)
        for path, fields in different_searches():
            state = state_at(server, path, fields | {"tab": "search"})
            held = fields | {"tab": "search", "answered": state["answered"]}
            students.append(Student(server, path, held, 0, state["player"]["last"], pool))
        yield stepped("A different one each", students, pool, random, peak)


def state_at(server, path, fields):
    page = fetch(server.url + path, urlencode(fields).encode(), HTMX)[1].decode()
    return json.loads(html.unescape(re.search(r'data-state="([^"]*)"', page)[1]))


def stepped(name, students, pool, random, peak):
    runs = [pool.submit(student.run, random.uniform(0, 5)) for student in students]
    waits = [wait for run in runs for wait in run.result()]
    failed = sum(n for student in students for status, n in student.statuses.items() if status != 200)
    windows = [seconds for student in students for seconds in student.windows]
    p95s = (duration(quantiles(times, n=20)[-1]) for times in (waits, windows))
    return name, len(students), *p95s, duration(max(waits)), failed, f"{peak[0] / 1e6:.0f} MB"


def main():
    table(f"{PEOPLE} people at once", ["Link", "Refused", "Last reply", "Peak memory"], one_link_rows())
    table(
        "Students stepping",
        ["Search", "Students", "A step's wait, p95", "A window, p95", "Slowest step", "Failed", "Peak memory"],
        chain(different_rows(), stepping_rows()),
    )
