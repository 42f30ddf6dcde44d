"""The peak memory of all the Procfile's processes, with both workers' caches full and both given the largest work."""

import gzip
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from secrets import token_hex
from urllib.parse import urlsplit

import psutil

from tests.bench import largest
from tests.bench.load import describe
from tests.bench.measure import SCRATCH, table, tree_memory
from tests.samples import big_tiles
from tests.servers import fetch, serving, wait_until
from webapp.settings import Settings
from webapp.web import assets
from webapp.web.screens import frames_ahead
from webapp.web.serving import packing

AIM = 450
CROWD = 100
HELD_TEXT = 1_000_000
# Three times the default, so that a slow machine gets as far with each request as a fast one would.
BUDGET_SECONDS = 15


def connect(server, worker):
    """A connection that this worker has accepted. The system chooses, so it may take a few tries."""
    while True:
        connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        if any(each.raddr == connection.sock.getsockname() for each in worker.net_connections()):
            return connection
        connection.close()


def send(connection, path, body=None, headers=None):
    connection.request("POST" if body else "GET", path, body, {"Accept-Encoding": "gzip", **(headers or {})})
    reply = connection.getresponse()
    return reply.status, reply.read()


def next_frames(n, step):
    """A request for the next frames of n queens."""
    frames = ",".join(map(str, range(step, step + frames_ahead.MOST_FRAMES)))
    return largest.encoded("/queens/frames", {"n": n, "step": step, "frames": frames})


def fill_caches(server, worker):
    """Everything that a worker keeps: word lists, the Python runtime, queens' counts, searches and frames."""
    with closing(connect(server, worker)) as connection:

        def ask(path, fields=None):
            status, reply = send(connection, path, *(largest.encoded(path, fields) if fields else ()))
            assert status == 200, reply

        for name in ("french", "spanish", "german"):
            ask("/api/boggle/words", {"board": big_tiles(4), "dictionary": name})
        for name in sorted(packing.PACKED):
            ask(f"/static/{assets.version()}/{name}")
        for column in range(12):
            ask("/api/queens", {"board": ["." * column + "#" + "." * (12 - column), *["." * 13] * 12]})
        ask("/queens", {"n": 10, "step": 500_000})
        kept = step = 0
        while kept < Settings().cache_megabytes * 1e6:
            frames = json.loads(gzip.decompress(send(connection, "/queens/frames", *next_frames(8, step))[1]))["frames"]
            kept, step = kept + sum(map(sys.getsizeof, frames)), step + len(frames)


def top_up(connection):
    """Fill the cache again, quickly, with long texts for the worker to hold. Leave a renderer waiting too."""
    for _ in range(int(Settings().cache_megabytes * 1e6 / HELD_TEXT)):
        form = {"n": 4, "tab": "result", "answer": token_hex(HELD_TEXT // 2)}
        send(connection, "/queens", *largest.encoded("/queens", form))
    send(connection, f"/queens/picture.png?n=4&unread={token_hex()}")


def peak_during(server, requests):
    """The requests' statuses, and the most memory in use until the last is answered."""
    with ThreadPoolExecutor(len(requests)) as pool:
        replies, peak = [pool.submit(*request) for request in requests], 0
        while not all(reply.done() for reply in replies):
            peak = max(peak, tree_memory(server))
            time.sleep(0.01)
        return describe([(None, reply.result()[0]) for reply in replies]), round(peak / 1e6)


def rows(server):
    master = psutil.Process(server.process.pid)
    wait_until(lambda: len(master.children()) == 2)
    workers = master.children()
    yield "Just started", "", f"{tree_memory(server) / 1e6:.0f} MB"
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(fill_caches, server), workers))
    crowd = [(fetch, f"{server.url}/queens/frames", *next_frames(10, 100_000 + 5 * place)) for place in range(CROWD)]
    statuses, highest = peak_during(server, crowd)
    yield f"{CROWD} students ask for frames", statuses, f"{highest} MB"
    yield "Caches full, at rest", "", f"{tree_memory(server) / 1e6:.0f} MB"
    for name, path, fields in largest.requests():
        request = largest.prepared(server, path, fields)
        connections = [connect(server, worker) for worker in workers]
        for connection in connections:
            top_up(connection)
        statuses, peak = peak_during(server, [(send, connection, *request) for connection in connections])
        for connection in connections:
            connection.close()
        highest = max(highest, peak)
        yield name, statuses, f"{peak} MB"
    yield f"Highest (aim: under {AIM} MB)", "", f"{highest} MB"


def main():
    with serving(SCRATCH, WEB_CONCURRENCY="2", GRIDTRACE_BUDGET_SECONDS=str(BUDGET_SECONDS)) as server:
        table("Memory", ["Both workers at once", "Statuses", "Peak memory"], rows(server))
