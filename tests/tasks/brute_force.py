"""For each task, a way to its answer that shares nothing with the task's own."""

import itertools
from collections import Counter
from copy import deepcopy

from tests.reference import boggle, choosing, crush, lists, paths, queens, spelling, strings, sudoku, walking
from tests.reference.combination_sum import combination_sums
from tests.reference.distribute import can_distribute
from tests.reference.max_score import max_score
from tests.reference.palindromes import partitions
from tests.tasks.dealt import is_right


def queens_boards(n):
    return [["." * c + "Q" + "." * (n - c - 1) for c in columns] for columns in queens.solutions(["." * n] * n)]


def as_digits(board):
    return [[int(cell.replace(".", "0")) for cell in row] for row in board]


def only_solution(board):
    (solution,) = sudoku.all_solutions(as_digits(board))
    return [list(map(str, row)) for row in solution]


BRUTE_FORCE = {
    723: lambda board: crush.cascade(board)[0],
    79: lambda board, word: boggle.is_valid(board, word, diagonals=False),
    212: lambda board, words: list(boggle.all_words(board, boggle.build_trie(words), diagonals=False)),
    37: only_solution,
    51: queens_boards,
    52: lambda n: len(queens_boards(n)),
    980: lambda grid: len(paths.walks(grid)),
    78: lambda nums: lists.subsets(nums, False),
    90: lambda nums: lists.subsets(nums, True),
    46: lambda nums: lists.permutations(nums, False),
    47: lambda nums: lists.permutations(nums, True),
    60: lambda n, k: "".join(next(itertools.islice(itertools.permutations("123456789"[:n]), k - 1, None))),
    77: lambda n, k: lists.combinations(list(range(1, n + 1)), k, False),
    39: lambda candidates, target: combination_sums(candidates, target, True),
    40: lambda candidates, target: combination_sums(candidates, target, False),
    17: strings.phone,
    22: strings.parentheses,
    131: partitions,
    1655: lambda nums, quantity: can_distribute(list(Counter(nums).values()), sorted(quantity, reverse=True)),
    1799: max_score,
}
# These come to many seconds together, so `make test` has only some.
SAMPLED = {
    "hanoi": choosing.hanoi_moves,
    1863: choosing.xor_totals,
    "subset-sum": choosing.has_subset_sum,
    494: choosing.signed_sums,
    216: choosing.digit_sets,
    2044: choosing.greatest_ors,
    491: choosing.rising_subsequences,
    2597: choosing.subsets_without_a_gap,
    1239: choosing.longest_unique_join,
    1255: choosing.best_word_score,
    1079: choosing.tile_strings,
    526: choosing.divisible_orders,
    2375: choosing.smallest_with_pattern,
    996: choosing.squareful_orders,
    1718: choosing.largest_distanced,
    679: choosing.makes_24,
    473: lambda sticks: choosing.shares_equally(sticks, 4),
    698: choosing.shares_equally,
    2305: choosing.least_largest_share,
    1723: choosing.least_largest_share,
    3211: spelling.without_two_zeros,
    784: spelling.letter_cases,
    89: spelling.gray_code,
    401: spelling.watch_times,
    967: spelling.same_differences,
    1415: spelling.happy_string,
    1980: lambda nums: spelling.absent_strings(nums)[-1],
    301: spelling.fewest_removals,
    282: spelling.expressions,
    93: spelling.ip_addresses,
    1593: spelling.most_unique_pieces,
    1849: spelling.counts_down,
    306: lambda num: bool(spelling.additive_cuttings(num)),
    842: lambda num: max(spelling.additive_cuttings(num, 2**31), default=[]),
    139: spelling.breaks_into_words,
    140: spelling.sentences,
    257: lambda root: ["->".join(map(str, path)) for path in walking.leaf_paths(root)],
    113: lambda root, target: [path for path in walking.leaf_paths(root) if sum(path) == target],
    797: walking.graph_paths,
    "graph-colouring": walking.can_colour,
    "rat-in-a-maze": walking.maze_paths,
    1219: walking.most_gold,
    36: walking.has_no_clash,
    "boggle": lambda board, guess: boggle.is_valid(board, guess, diagonals=True),
    "knights-tour": walking.knights_tour,
}
BRUTE_FORCE |= SAMPLED
# Trying every number of copies of 30 candidates would never end.
BEYOND_BRUTE_FORCE = {39: "largest", 40: "largest"}


def agrees_with_brute_force(task, case):
    return is_right(task, case, BRUTE_FORCE[task.key](*deepcopy(case.arguments)))
