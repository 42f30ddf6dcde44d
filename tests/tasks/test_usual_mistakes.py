"""Mistakes that no mutation makes: greedy rules, and shortcuts that are nearly always safe. The cases catch each."""

from copy import deepcopy
from itertools import combinations, permutations, product

import pytest

from tests.sampling import sampled
from tests.tasks.dealt import TASKS, cases_of, is_right
from webapp.debugger.solution import OrdinarySolution
from webapp.debugger.types.nodes import TreeNode


def lightest_first(nums, k):
    loads = [0] * k
    for number in sorted(nums, reverse=True):
        loads[loads.index(min(loads))] += number
    return max(loads)


def first_fit(nums, k):
    """The least room in which each number, the largest first, can go to the first pile that has room for it."""

    def fits(room):
        loads = [0] * k
        for number in sorted(nums, reverse=True):
            loads[next((at for at in range(k) if loads[at] + number <= room), 0)] += number
        return max(loads) <= room

    least = max(*nums, -(-sum(nums) // k))
    return next(filter(fits, range(least, least + 50)), sum(nums))


def better_greedy(nums, k):
    return min(lightest_first(nums, k), first_fit(nums, k))


def never_reopens_a_pile(nums, k):
    """Each pile is searched for, but the first that is found is kept."""
    left = sorted(nums, reverse=True)
    for _ in range(k):
        piles = (
            [n for n, is_in in zip(left, mask, strict=True) if is_in] for mask in product((1, 0), repeat=len(left))
        )
        for number in next((pile for pile in piles if sum(pile) * k == sum(nums)), []):
            left.remove(number)
    return not left


def shortest_new_piece(s):
    pieces, piece = set(), ""
    for letter in s:
        if (piece := piece + letter) not in pieces:
            pieces, piece = pieces | {piece}, ""
    return len(pieces)


def longest_words_from_each_start(arr):
    def joined(text):
        for word in sorted(arr, key=len, reverse=True):
            text += word if len(set(text + word)) == len(text + word) else ""
        return text

    return max(len(joined(word)) for word in ["", *arr] if len(set(word)) == len(word))


def best_words_from_each_start(words, letters, score):
    def worth(text):
        return sum(score[ord(letter) - 97] for letter in text)

    def taken(order, text=""):
        for word in order:
            text += word if all((text + word).count(c) <= letters.count(c) for c in word) else ""
        return text

    ranked = sorted(words, key=worth, reverse=True)
    return max(worth(taken(ranked[start:])) for start in range(len(words)))


def first_free_colour(v, edges, m):
    joined, colours = [{a + b - at for a, b in edges if at in (a, b)} for at in range(v)], {}
    for at in sorted(range(v), key=lambda at: -len(joined[at])):
        colours[at] = min(set(range(v)) - {colours.get(other) for other in joined[at]})
    return max(colours.values()) < m


def no_clique_too_large(v, edges, m):
    joined = set(map(frozenset, edges))
    has_clique = any(set(map(frozenset, combinations(each, 2))) <= joined for each in combinations(range(v), m + 1))
    return not has_clique if m > 2 else TASKS["graph-colouring"].ordinary.output([v, edges, m])


def one_card_at_a_time(cards):
    def values(first, *rest):
        pairs = [(first, b) for b in values(*rest)] if rest else []
        return {v for a, b in pairs for v in (a + b, a - b, b - a, a * b, b and a / b, b / a)} or {first}

    return any(abs(value - 24) < 1e-6 for order in permutations(cards) for value in values(*order))


def changed(key, old, new):
    """The task's own solution, with one change."""
    source, names = TASKS[key].ordinary.source, {"TreeNode": TreeNode}
    assert old in source
    exec(f"from functools import cache\n{source.replace(old, new)}", names)
    solution = OrdinarySolution(names["Solution"], TASKS[key].function, False, TASKS[key].input_type.parts)
    return lambda *given: solution.output(list(given))


def remembering(key, function):
    """With a memo that leaves out what the search has marked."""
    return changed(key, f"def {function}(", f"@cache\n        def {function}(")


FAILED_TILES = """
        failed = set()
        def trace(r, c, i):
            if (r, c, i) not in failed and on(r, c, i):
                return True
            if board[r][c] == guess[i]:
                failed.add((r, c, i))
        def on("""
MISTAKES = {
    "2305 greedy": better_greedy,
    "1723 greedy": better_greedy,
    "473 greedy": lambda sticks: 4 * better_greedy(sticks, 4) == sum(sticks),
    "698 greedy": lambda nums, k: k * better_greedy(nums, k) == sum(nums),
    "473 keeps the first side": lambda sticks: never_reopens_a_pile(sticks, 4),
    "698 keeps the first group": never_reopens_a_pile,
    "473 memo": remembering(473, "lay"),
    "698 memo": remembering(698, "place"),
    "1593 greedy": shortest_new_piece,
    "1593 greedy from either end": lambda s: max(shortest_new_piece(s), shortest_new_piece(s[::-1])),
    "1239 greedy": longest_words_from_each_start,
    "1255 greedy": best_words_from_each_start,
    "1255 drops equal words": changed(1255, "        def best(", "        words = list(set(words))\n        def best("),
    "graph-colouring greedy": first_free_colour,
    "graph-colouring looks for cliques": no_clique_too_large,
    "graph-colouring memo": remembering("graph-colouring", "paint"),
    "679 never joins two pairs": one_card_at_a_time,
    "679 compares exactly": changed(679, "< 1e-6", "== 0"),
    "679 rounds": changed(679, "< 1e-6", "< 0.3"),
    "679 divides only when it comes out": changed(679, "[a / b, b / a]", "[q for q in (a / b, b / a) if q == int(q)]"),
    "1219 memo": remembering(1219, "dig"),
    "1219 starts at an edge": changed(
        1219, "if grid[r][c])", "if grid[r][c] and (r % (rows - 1 or 1) == 0 or c % (columns - 1 or 1) == 0))"
    ),
    "1219 starts at the richest": changed(1219, "if grid[r][c])", "if grid[r][c] == max(map(max, grid)))"),
    "boggle memo": changed("boggle", "        def trace(", FAILED_TILES),
    "boggle wraps round": changed("boggle", "max(c - 1, 0)", "max(c - 1, -1)"),
    "2597 forgets an equal number": changed(2597, "taken[nums[i]] -= 1", "taken[nums[i]] = 0"),
    "113 stops at the target": changed(
        113, "walk(node.left, left - node.val)", "node.val != left and walk(node.left, left - node.val)"
    ),
    "113 drops equal paths": changed(113, "node.val == left", "node.val == left and path not in found"),
    "797 only goes upward": changed(797, "graph[path[-1]]:", "[end for end in graph[path[-1]] if end > path[-1]]:"),
    "797 ends at any sink": changed(797, "path[-1] == len(graph) - 1", "path[-1] == len(graph) - 1 and not graph[-1]"),
    "842 has no limit": changed(842, "2**31", "2**99"),
    "842 is one out": changed(842, ">= 2**31", ">= 2**31 - 1"),
    "306 rounds": changed(306, "int(num[start:end])", "float(num[start:end])"),
    "306 wraps at 32 bits": changed(306, "int(num[start:end])", "int(num[start:end]) % 2**32"),
    "306 gives the second a third at most": changed(
        306, "and cut(", "and (len(terms) != 1 or 3 * (end - start) <= len(num)) and cut("
    ),
    "1849 wraps at 32 bits": changed(1849, "int(s[:end])", "int(s[:end]) % 2**32"),
    "1849 gives the first half at most": changed(
        1849, "range(1, len(s)))", "range(1, len(s) // 2 + 2) if end < len(s))"
    ),
    "282 wraps at 32 bits": changed(282, "int(piece)", "(int(piece) + 2**31) % 2**32 - 2**31"),
    "996 takes a rough root": changed(996, "isqrt(total) ** 2 == total", "total**0.5 % 1 < 1e-4"),
    "996 takes 0 for no square": changed(
        996, "isqrt(total) ** 2 == total", "(not path or isqrt(total) ** 2 == total > 0)"
    ),
    "139 looks ten letters ahead": changed(139, "in wordDict:", "in [each for each in wordDict if len(each) <= 10]:"),
    "1980 turns the first over": lambda nums: nums[0].translate(str.maketrans("01", "10")),
    "1980 goes one past the largest": lambda nums: f"{(int(max(nums), 2) + 1) % 2 ** len(nums):0{len(nums)}b}",
}


@pytest.mark.parametrize("name", sampled(MISTAKES, 8))
def test_it_is_caught(name):
    [task] = [task for key, task in TASKS.items() if str(key) == name.split()[0]]
    cases = (case for group in cases_of(task).values() for case in group)
    assert not all(is_right(task, case, MISTAKES[name](*deepcopy(case.arguments))) for case in cases)
