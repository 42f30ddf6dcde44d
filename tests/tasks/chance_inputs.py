"""Inputs for each task by plain chance. They share no code with the tasks' own, so they can judge those."""

from math import factorial
from random import Random

from tests.reference.sudoku import all_solutions


def board(random, cells, sides):
    height, width = random.choice(sides), random.choice(sides)
    return [random.choices(cells, k=width) for _ in range(height)]


def text(random, letters, shortest, longest):
    return "".join(random.choices(letters, k=random.randint(shortest, longest)))


def numbers(random, lowest, highest, most, repeat=True):
    values, count = range(lowest, highest + 1), random.randint(1, most)
    return random.choices(values, k=count) if repeat else random.sample(values, count)


def word_search(random):
    letters = random.choice(["AB", "ABC", "AaB"])
    return [board(random, letters, range(1, 5)), text(random, letters, 1, 8)]


def word_list_search(random):
    return [board(random, "abc", range(1, 5)), [text(random, "abc", 1, 6) for _ in range(random.randint(1, 4))]]


def grid(random):
    rows = board(random, [0] * random.choice([3, 20]) + [-1], range(1, 5))
    for mark in (1, 2):
        random.choice(rows)[random.randrange(len(rows[0]))] = mark
    return [rows]


def sudoku(random):
    full = next(all_solutions([random.sample(range(1, 10), 9), *[[0] * 9] * 8]))
    share = random.uniform(0.1, 0.55)
    return [[["." if random.random() < share else str(digit) for digit in row] for row in full]]


def with_a_k(random, most, choices):
    n = random.randint(1, most)
    return [n, random.randint(1, choices(n))]


def with_a_count(random, lowest):
    nums = numbers(random, 1, random.choice([4, 9, 30]), 8)
    return [nums, random.randint(lowest, 4)]


def words(random, letters, longest, most):
    return [text(random, letters, 1, longest) for _ in range(random.randint(1, most))]


def word_break(random):
    return [text(random, "ab", 1, 9), sorted(set(words(random, "ab", 3, 5)))]


def tree(random, values):
    levels, gaps = [random.choice(values)], 2
    while gaps and random.random() < 0.92:
        levels.append(random.choice(values) if random.random() < 0.7 else None)
        gaps += -1 if levels[-1] is None else 1
    while levels[-1] is None:
        levels.pop()
    return levels


def graph(random):
    ranks = random.sample(range(7), random.randint(2, 7))
    return [[[end for end, later in enumerate(ranks) if later > rank and random.random() < 0.7] for rank in ranks]]


def colouring(random):
    v, density = random.randint(1, 7), random.random()
    edges = [random.sample([a, b], 2) for a in range(v) for b in range(a) if random.random() < density]
    return [v, edges, random.randint(1, 4)]


def square(random, cells, longest):
    return board(random, cells, [random.randint(1, longest)])


def run_of_numbers(random, following):
    terms = [random.randrange(random.choice([3, 30, 2**31])) for _ in range(2)]
    for _ in range(random.randint(1, 3)):
        terms.append(abs(following(*terms[-2:])) + (random.random() < 0.1))
    return ["".join("0" * (random.random() < 0.1) + str(term) for term in terms[random.randrange(2) :])]


def bit_strings(random):
    n = random.randint(1, 5)
    return [[text(random, "01", n, n) for _ in range(n)]]


def up_to(most):
    return lambda random: [random.randint(0, most)]


DEALERS = {
    723: lambda random: [board(random, range(1, random.randint(3, 6)), range(3, 8))],
    79: word_search,
    212: word_list_search,
    37: sudoku,
    51: lambda random: [random.randint(1, 7)],
    52: lambda random: [random.randint(1, 7)],
    980: grid,
    78: lambda random: [numbers(random, -10, 10, 7, repeat=False)],
    90: lambda random: [numbers(random, -2, 2, 7)],
    46: lambda random: [numbers(random, -10, 10, 5, repeat=False)],
    47: lambda random: [numbers(random, -2, 2, 6)],
    60: lambda random: with_a_k(random, 9, factorial),
    77: lambda random: with_a_k(random, 10, lambda n: n),
    39: lambda random: [numbers(random, 2, 16, 6, repeat=False), random.randint(1, 24)],
    40: lambda random: [numbers(random, 1, 9, 9), random.randint(1, 24)],
    17: lambda random: [text(random, "23456789", 0, 4)],
    22: lambda random: [random.randint(1, 6)],
    131: lambda random: [text(random, random.choice(["ab", "xyz"]), 1, 9)],
    1655: lambda random: [numbers(random, 1, 4, 24), numbers(random, 1, 6, 6)],
    1799: lambda random: [random.choices(range(1, 61), k=2 * random.randint(1, 4))],
    "hanoi": up_to(16),
    3211: up_to(12),
    784: lambda random: [text(random, "abYZ059", 1, 6)],
    1863: lambda random: [numbers(random, 1, 20, 7)],
    "subset-sum": lambda random: [numbers(random, 1, 12, 7), random.randint(1, 30)],
    494: lambda random: [numbers(random, 0, 5, 7), random.randint(-9, 9)],
    89: up_to(8),
    216: lambda random: [random.randint(2, 9), random.randint(1, 60)],
    2044: lambda random: [numbers(random, 1, 20, 7)],
    491: lambda random: [numbers(random, -2, 3, 7)],
    2597: lambda random: [numbers(random, 1, 8, 7), random.randint(1, 4)],
    1239: lambda random: [words(random, "abcdefghij", 4, 6)],
    1079: lambda random: [text(random, "ABCD", 1, 6)],
    526: up_to(10),
    2375: lambda random: [text(random, "ID", 1, 8)],
    996: lambda random: [random.choices([0, 1, 2, 3, 6, 7, 8], k=random.randint(1, 6))],
    1718: up_to(14),
    679: lambda random: [random.choices(range(1, 10), k=4)],
    401: up_to(10),
    967: lambda random: [random.randint(2, 9), random.randint(0, 9)],
    1415: lambda random: [random.randint(1, 10), random.randint(1, 100)],
    1980: bit_strings,
    301: lambda random: [text(random, "(())x", 1, 10)],
    282: lambda random: [text(random, "01235", 1, 5), random.randint(-6, 12)],
    93: lambda random: [text(random, "012256", 1, 13)],
    1593: lambda random: [text(random, "abc", 1, 9)],
    1849: lambda random: run_of_numbers(random, lambda _, last: last - 1),
    306: lambda random: run_of_numbers(random, int.__add__),
    842: lambda random: run_of_numbers(random, int.__add__),
    139: word_break,
    140: word_break,
    257: lambda random: [tree(random, range(-12, 13))],
    113: lambda random: [tree(random, range(-2, 4)), random.randint(-2, 5)],
    797: graph,
    "graph-colouring": colouring,
    "rat-in-a-maze": lambda random: [square(random, [0, 1, 1, 1], 4)],
    1219: lambda random: [board(random, [0, 0, 0, 1, 2, 5, 9], range(1, 5))],
    36: lambda random: [board(random, "123456789" + "." * random.choice([40, 90]), [9])],
    "boggle": lambda random: [square(random, "ABC", 4), text(random, "ABC", 1, 7)],
    "knights-tour": lambda random: [random.randint(1, 5), random.randint(1, 5), *random.choices(range(5), k=2)],
    2305: lambda random: with_a_count(random, 2),
    473: lambda random: [numbers(random, 1, 5, 10)],
    698: lambda random: with_a_count(random, 1),
    1255: lambda random: [words(random, "abz", 3, 5), list(text(random, "abz", 1, 9)), random.choices(range(11), k=26)],
    1723: lambda random: with_a_count(random, 1),
}


def chance_inputs(task, tries):
    """Allowed, and all different."""
    random = Random(f"chance {task.key}")
    dealt = {repr(arguments): arguments for arguments in (DEALERS[task.key](random) for _ in range(tries))}
    return [arguments for arguments in dealt.values() if not task.broken_constraint(arguments)]
