"""Exercises on subsets, orders and sharing, by listing every candidate or by tables. Some cannot be listed in time."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations, pairwise, permutations, product
from math import factorial, prod
from operator import or_, xor


def every_subset(items):
    return (subset for size in range(len(items) + 1) for subset in combinations(items, size))


def hanoi_moves(n):
    """The smallest disc goes round the pegs, and every other move is forced. Counts until the tower stands anew."""
    pegs, smallest, moves = [list(range(n, 0, -1)), [], []], 0, 0
    while not any(len(peg) == n for peg in pegs[1:]):
        if moves % 2 == 0:
            source, target = pegs[smallest], pegs[smallest := (smallest + 1) % 3]
        else:
            source, target = sorted((pegs[smallest - 1], pegs[smallest - 2]), key=lambda peg: peg[-1:] or [n + 1])
        target.append(source.pop())
        moves += 1
    return moves


def xor_totals(nums):
    return sum(reduce(xor, subset, 0) for subset in every_subset(nums))


def has_subset_sum(arr, target):
    return target in map(sum, every_subset(arr))


def signed_sums(nums, target):
    totals = Counter([0])
    for number in nums:
        totals = sum(
            (Counter({total + step: ways for total, ways in totals.items()}) for step in (number, -number)), Counter()
        )
    return totals[target]


def digit_sets(k, n):
    return [list(digits) for digits in combinations(range(1, 10), k) if sum(digits) == n]


def greatest_ors(nums):
    counts = Counter(reduce(or_, subset) for subset in every_subset(nums) if subset)
    return counts[max(counts)]


def rising_subsequences(nums):
    return [list(each) for each in set(every_subset(nums)) if len(each) > 1 and list(each) == sorted(each)]


def subsets_without_a_gap(nums, k):
    counts = Counter(nums)
    allowed = (values for values in every_subset(counts) if not set(values) & {value + k for value in values})
    return sum(prod(2 ** counts[value] - 1 for value in values) for values in allowed if values)


def longest_unique_join(arr):
    return max(len(text) for text in map("".join, every_subset(arr)) if len(set(text)) == len(text))


def best_word_score(words, letters, score):
    spellable = (
        text for text in map("".join, every_subset(words)) if all(text.count(c) <= letters.count(c) for c in text)
    )
    return max(sum(score[ord(c) - 97] for c in text) for text in spellable)


def tile_strings(tiles):
    return len({order for size in range(len(tiles)) for order in permutations(tiles, size + 1)})


def divisible_orders(n):
    ways = Counter([0])
    for place in range(1, n + 1):
        before, ways = ways, Counter()
        for (used, count), number in product(before.items(), range(1, n + 1)):
            if not used >> number & 1 and max(number, place) % min(number, place) == 0:
                ways[used | 1 << number] += count
    return ways.total()


def smallest_with_pattern(pattern):
    orders = permutations("123456789"[: len(pattern) + 1])
    return next(
        "".join(o) for o in orders if all("DI"[a < b] == c for (a, b), c in zip(pairwise(o), pattern, strict=True))
    )


def squareful_orders(nums):
    places = range(len(nums))
    fitting = [(i, j) for i in places for j in places if round((nums[i] + nums[j]) ** 0.5) ** 2 == nums[i] + nums[j]]
    ways = Counter((1 << i, i) for i in places)
    for _ in nums[1:]:
        before, ways = ways, Counter()
        for ((used, last), count), (i, j) in product(before.items(), fitting):
            if i == last and not used >> j & 1:
                ways[used | 1 << j, j] += count
    return ways.total() // prod(map(factorial, Counter(nums).values()))


def largest_distanced(n):
    """Unfinished rows wait on a stack, the largest on top."""
    waiting = [{}]
    while len(row := waiting.pop()) < 2 * n - 1:
        gap = min(set(range(2 * n - 1)) - set(row))
        for number in sorted(set(range(1, n + 1)) - set(row.values())):
            places = {gap} if number == 1 else {gap, gap + number}
            if max(places) < 2 * n - 1 and not places & set(row):
                waiting.append(row | dict.fromkeys(places, number))
    return [row[place] for place in sorted(row)]


@cache
def _values(cards):
    """Of every expression with the cards in this order, exactly."""
    pairs = [pair for cut in range(1, len(cards)) for pair in product(_values(cards[:cut]), _values(cards[cut:]))]
    return {value for a, b in pairs for value in (a + b, a - b, a * b, a / b if b else a + b)} or {Fraction(*cards)}


def makes_24(cards):
    return any(24 in _values(order) for order in permutations(cards))


def shares_equally(nums, k):
    """Takes the numbers in every order that fills one group after another."""
    share, taken = Fraction(sum(nums), k), {0: 0}
    for _ in nums if share.denominator == 1 else ():
        taken = {
            used | 1 << i: (total + number) % share.numerator
            for (used, total), (i, number) in product(taken.items(), enumerate(nums))
            if not used >> i & 1 and total + number <= share.numerator
        }
    return 2 ** len(nums) - 1 in taken


def least_largest_share(nums, k):
    """One share takes any subset, and the other shares take the rest."""
    sums = reduce(lambda sums, number: sums + [total + number for total in sums], nums, [0])

    @cache
    def least(left, shares):
        best, part = sums[left], left
        while part and shares > 1:
            if sums[part] < best:
                best = min(best, max(sums[part], least(left ^ part, shares - 1)))
            part = (part - 1) & left
        return best

    return least(len(sums) - 1, k)
