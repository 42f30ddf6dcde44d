"""Each fast method beside its baseline, in one run."""

import gzip
import itertools
import math
from importlib.resources import files
from random import Random
from timeit import timeit

import more_itertools
import numpy as np
import pyggle
from graphillion import GraphSet

from tests.bench.compiled import c_function
from tests.bench.measure import ample, duration, peak, race, seconds, table
from tests.inputs import sudoku
from tests.reference import boggle, crush, distribute, max_score, queens
from tests.samples import ENGLISH, big_candies, big_tiles, open_grid, spelled_on
from tests.solvers.test_sudoku import HARD
from webapp import wordlists
from webapp.solvers.boggle.guess.answer import find_path
from webapp.solvers.boggle.words.answer import find_words
from webapp.solvers.boggle.words.word_list import WordList
from webapp.solvers.combinations import answer as combinations
from webapp.solvers.crush.cascade import play
from webapp.solvers.crush.moves import deal_playable, ranked_moves
from webapp.solvers.crush.plans import best_plan, greedy_plan
from webapp.solvers.distribute.answer import assign
from webapp.solvers.max_score.answer import best_pairs
from webapp.solvers.paths import answer as paths
from webapp.solvers.permutations.answer import Orderings
from webapp.solvers.queens import answer as fast_queens
from webapp.solvers.queens.catalogue import RECENT
from webapp.solvers.subsets import answer as subsets
from webapp.solvers.sudoku.answer import Solver
from webapp.solvers.sudoku.reasons import why_not
from webapp.text.boards.symbols import CANDIES, GRID

PAGE = 50


def against(name, ours, baseline_name, baseline, floor=None):
    """Both must give the same answer."""
    assert ours() == baseline(), name
    mine, theirs = race(ours, baseline)
    verdict = "" if floor is None else f"{floor:,}×: {'met' if theirs / mine >= floor else 'MISSED'}"
    return name, duration(mine), f"{baseline_name}: {duration(theirs)}", f"{theirs / mine:,.1f}×", verdict, peak(ours)


def alone(name, ours):
    return name, duration(seconds(ours)), "", "", "", peak(ours)


def page(results):
    return list(itertools.islice(results, PAGE))


def last_page(name, results_from, count):
    first, last = race(lambda: page(results_from(0)), lambda: page(results_from(count - PAGE)))
    verdict = f"costs at most 3×: {'met' if last <= 3 * first else 'MISSED'}"
    memory = peak(lambda: page(results_from(count - PAGE)))
    return (
        f"{name}, last page",
        duration(last),
        f"first page: {duration(first)}",
        f"costs {last / first:.1f}×",
        verdict,
        memory,
    )


def list_rows():
    distinct, repeats = list(range(1000)), Random(0).choices(range(300), k=1000)
    for name, items in (("1,000", distinct), ("1,000 with repeats", repeats)):
        yield last_page(
            f"Subsets of {name}", lambda at, i=items: subsets.results(i, True, at), subsets.count(items, True)
        )
        orderings = Orderings(items, 1000, True)
        yield last_page(f"Permutations of {name}", lambda at, o=orderings: o.results(at, ample()), orderings.count)
    yield last_page("500 of 1,000", lambda at: combinations.results(1000, 500, at), math.comb(1000, 500))
    anywhere = Random(0).randrange(math.factorial(1000))
    yield against(
        "One permutation of 1,000",
        lambda: tuple(next(Orderings(distinct, 1000, True).sorted_results(anywhere, ample()))),
        "more-itertools",
        lambda: more_itertools.nth_permutation(distinct, 1000, anywhere),
        1,
    )
    yield against(
        "Combination 10⁷ of 6 from 49",
        lambda: tuple(next(combinations.results(49, 6, 10**7))),
        "itertools",
        lambda: next(itertools.islice(itertools.combinations(range(1, 50), 6), 10**7, None)),
    )


def count_queens(n, offset=None):
    RECENT.clear()
    found = fast_queens.solve([["."] * n] * n, ample())
    return found.count if offset is None else page(found.results(offset, ample()))


def graphillion_walks(side):
    edges = [(cell, cell + step) for cell in range(side * side) for step in (1, side)]
    GraphSet.set_universe([(a, b) for a, b in edges if b < side * side and (b - a == side or b % side)])
    return GraphSet.paths(0, side * side - 1, is_hamilton=True).len()


def board_rows():
    yield against(
        "Queens, count n = 12",
        lambda: count_queens(12),
        "three sets",
        lambda: len(queens.solutions([["."] * 12] * 12)),
        80,
    )
    in_c = c_function("queens.c", "count_queens")
    for n in (12, 14):
        yield against(f"Queens, count n = {n}", lambda n=n: count_queens(n), "C with mirroring", lambda n=n: in_c(n), 1)
    yield alone("Queens, n = 14, count and a middle page", lambda: count_queens(14, 200_000))
    nine, eleven = (GRID.read(open_grid(side, side), []) for side in (9, 11))
    yield against(
        "Paths, count 9×9", lambda: paths.solve(nine, ample()).count, "Graphillion", lambda: graphillion_walks(9), 2
    )
    yield alone(
        "Paths, 11×11, count and a middle page", lambda: page(paths.solve(eleven, ample()).results(10**15, ample()))
    )
    for side, floor in ((50, 4), (200, 15)):
        rows = CANDIES.read(big_candies(side, 4), [])
        yield against(
            f"Crush, {side}×{side}, 4 kinds",
            lambda rows=rows: play(rows, [], ample()).final.tolist(),
            "plain loops",
            lambda rows=rows: crush.cascade(rows)[0],
            floor,
        )
    settled = play(CANDIES.read(big_candies(50, 5), []), [], ample()).final
    yield alone("Crush, best moves on 50×50, 5 kinds", lambda: ranked_moves(settled, ample()))
    dealt = deal_playable(7, 7, 5, Random(0))
    yield against(
        "Crush, best plan of 4 swaps on 7×7, 5 kinds",
        lambda: proved_total(dealt, 4),
        "every sequence",
        lambda: crush.most_crushed(dealt, 4),
    )
    crowded = [deal_playable(7, 7, 3, Random(seed)) for seed in range(20)]
    slowest = max(crowded, key=lambda rows: timeit(lambda: proved_total(rows, 4), number=1))
    yield alone("Crush, slowest of 20 such plans, 3 kinds", lambda: proved_total(slowest, 4))


def proved_total(rows, lookahead):
    board = np.array(rows, np.int32)
    plan = best_plan(board, lookahead, greedy_plan(board, lookahead, ample()), ample())
    assert plan.is_complete
    return plan.crushed_total


def tiles(*arguments):
    return list(map(list, big_tiles(*arguments).split()))


def boggle_rows():
    for name, letters in (("26 letters", ENGLISH), ("one letter", "A")):
        board, guess = tiles(150, letters), spelled_on(big_tiles(150, letters), 150)
        ours = seconds(lambda b=board, g=guess: find_path(b, g, True, ample()))
        plain = seconds(lambda b=board, g=guess: boggle.is_valid(b, g))
        verdict = f"at most 10 ms behind: {'met' if ours - plain <= 0.01 else 'MISSED'}"
        memory = peak(lambda b=board, g=guess: find_path(b, g, True, ample()))
        yield (
            f"Easy guess, 150×150, {name}",
            duration(ours),
            f"plain search: {duration(plain)}",
            f"{plain / ours:.1f}×",
            verdict,
            memory,
        )
    for letters in ("ABCD", "ABCDE"):
        board, guesses = tiles(150, letters), big_tiles(150, letters, 1).split()[:5]
        slowest = max(guesses, key=lambda g, b=board: seconds(lambda: find_path(b, g, True, ample())))
        yield alone(
            f"Slowest of 5 random guesses, {len(letters)} letters",
            lambda b=board, g=slowest: find_path(b, g, True, ample()),
        )

    shipped = gzip.decompress(files(wordlists).joinpath("full.txt.gz").read_bytes()).decode().upper().split()
    words = Random(0).sample(shipped, 170_000)
    listed, trie, large, small = WordList(words), boggle.build_trie(words), tiles(150, ENGLISH), tiles(12, ENGLISH)

    def ours(board):
        return lambda: set(find_words(board, listed, True, ample()).paths)

    yield against(
        "All words, 150×150, 170,000 words", ours(large), "plain trie", lambda: boggle.all_words(large, trie), 5
    )
    peer = pyggle.Boggle([[tile.lower() for tile in row] for row in small], [word.lower() for word in words])
    yield against("All words, 12×12", ours(small), "pyggle", lambda: set(map(str.upper, peer.solve())))
    qus = WordList("QU" * times for times in range(2, 20))
    yield alone("Sixteen Qu tiles against QUQU…", lambda: find_words([["QU"] * 4] * 4, qus, True, ample()))
    yield alone("Loading the full list", lambda: wordlists.load.__wrapped__("full"))


def tight_orders(seed):
    """Six piles that hold 60 more than 18 orders need."""
    random = Random(seed)
    orders = [random.randint(1000, 4000) for _ in range(18)]
    shares = [random.uniform(2, 3) for _ in range(6)]
    return [round((sum(orders) + 60) * share / sum(shares)) for share in shares], orders


def number_rows():
    nums = [Random(seed).randint(1, 10**6) for seed in range(20)]

    def best(count):
        return sum(i * math.gcd(nums[a], nums[b]) for i, (a, b) in enumerate(best_pairs(nums[:count], ample()), 1))

    yield against(
        "Max-score, 18 numbers", lambda: best(18), "memoised recursion", lambda: max_score.max_score(nums[:18]), 10
    )
    yield alone("Max-score, 20 numbers", lambda: best(20))
    piles, orders = [3] * 9 + [1], [2] * 10
    yield against(
        "Distribute, ten orders of 2 from nine piles of 3 and one of 1",
        lambda: assign(piles, orders, ample()) is not None,
        "plain search",
        lambda: distribute.can_distribute(piles, orders),
        1000,
    )
    slowest = max(map(tight_orders, range(20)), key=lambda case: timeit(lambda: assign(*case, ample()), number=1))
    yield alone(
        "Distribute, slowest of 20 sets of 18 orders that leave almost no stock over", lambda: assign(*slowest, ample())
    )
    yield alone("Distribute, 40 equal orders", lambda: assign([3] * 39 + [1], [2] * 40, ample()))


def sudoku_rows():
    def decide(board):
        solver = Solver(9, ample())
        return solver.solutions(board) or why_not(board, solver)

    random = Random(0)
    disguised = [sudoku.shuffled(sudoku.rows(text), random) for text in HARD for _ in range(50)]
    # Sparse boards with no clash are where a fewest-first search can run for minutes.
    sparse = [sudoku.sparse_board(random) for _ in range(2000)]
    for name, boards in (("200 shuffles of four hard boards", disguised), ("2,000 sparse boards", sparse)):
        slowest = max(boards, key=lambda board: timeit(lambda: decide(board), number=1))
        yield alone(f"Sudoku, slowest of {name}", lambda board=slowest: decide(board))


def main():
    rows = itertools.chain(list_rows(), board_rows(), boggle_rows(), number_rows(), sudoku_rows())
    table("Solvers", ["Case", "Gridtrace", "Baseline", "Gain", "Aim", "Peak memory"], rows)
