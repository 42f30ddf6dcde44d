"""Each language's list: what it costs alone, and a loaded server's memory with all of them in use."""

import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

from tests.bench.load import HEAVY, SECONDS, describe, loop
from tests.bench.measure import SCRATCH, ample, duration, peak, race, table, tree_memory
from tests.servers import serving
from webapp import wordlists
from webapp.problems.boggle.dealing import deal
from webapp.solvers.boggle.words.answer import find_words
from webapp.solvers.budget import Budget

NAMES = ("full", "french", "spanish", "german")


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def row(name):
    _, loading = timed(wordlists.load.__wrapped__, name)
    tracemalloc.start()
    words = wordlists.load.__wrapped__(name)
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()

    def solve(side, seed):
        return timed(find_words, deal(name, Random(seed), side, side), words, True, Budget.of(600))

    small = [solve(4, seed) for seed in range(101)]
    counts = [sum(len(word) >= 3 for word in found.paths) for found, _ in small]
    times = [loading, median(seconds for _, seconds in small), solve(50, 0)[1], solve(150, 0)[1]]
    return f"`{name}`", f"{kept / 1e6:.0f} MB", *map(duration, times), f"{median(counts)}, {min(counts)}"


def against_english():
    """The words are read as well as found, since they stay packed until then."""

    def all_words(name):
        board, words = deal(name, Random(0), 150, 150), wordlists.load(name)
        return lambda: list(find_words(board, words, True, ample()).paths)

    works = list(map(all_words, NAMES))
    times = race(*works)
    for name, work, taken in zip(NAMES, works, times, strict=True):
        cost = taken / times[0]
        verdict = "" if name == "full" else f"at most 2×: {'met' if cost <= 2 else 'MISSED'}"
        yield f"`{name}`", f"{len(work()):,}", duration(taken), f"{cost:.1f}×", verdict, peak(work)


def listing(name, side):
    return "boggle/words", {"board": deal(name, Random(0), side, side), "dictionary": name}


def peak_memory(heavy, seconds):
    """The peak, and the replies to one client that cycles through a small board in each language."""
    with serving(SCRATCH, WEB_CONCURRENCY="2") as server, ThreadPoolExecutor(len(heavy) + 2) as pool:
        until = time.monotonic() + seconds
        clients = [pool.submit(loop, server.url, [request], until, 0) for request in heavy]
        visitor = pool.submit(loop, server.url, [listing(name, 4) for name in NAMES], until, 0.05)
        most = 0
        while not all(client.done() for client in (visitor, *clients)):
            most = max(most, tree_memory(server))
            time.sleep(0.1)
        return describe(visitor.result()), f"{most / 1e6:.0f} MB"


def main():
    columns = ["List", "Memory kept", "Loading", "4×4", "50×50", "150×150", "Words on 4×4: median, fewest"]
    table("Languages", columns, map(row, NAMES))
    table("All words on 150×150", ["List", "Words", "Time", "Against English", "Aim", "Peak memory"], against_english())
    largest = [listing(name, side) for name in NAMES for side in (150, 500)]
    loads = {"Nothing": [], "All words on 150×150 and 500×500 in each language": largest, "Heavy requests": HEAVY}
    rows = [(title, *peak_memory(heavy, SECONDS)) for title, heavy in loads.items()]
    table("All languages in use", ["Meanwhile", "Small boards", "Peak memory"], rows)
