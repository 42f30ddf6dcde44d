"""Exercises on building and cutting strings, by making every candidate and sifting them."""

import re
from functools import cache
from itertools import combinations, pairwise, product
from math import prod

from tests.reference.strings import is_balanced


def bit_strings(n):
    return (f"{number:0{n}b}" for number in range(2**n))


def without_two_zeros(n):
    return [text for text in bit_strings(n) if "00" not in text]


def letter_cases(s):
    return list({"".join(each) for each in product(*zip(s.lower(), s.upper(), strict=True))})


def gray_code(n):
    return [number ^ number >> 1 for number in range(2**n)]


def watch_times(lights):
    return [f"{h}:{m // 10}{m % 10}" for h in range(12) for m in range(60) if (64 * h + m).bit_count() == lights]


def same_differences(n, k):
    rows = (
        [first + k * sum(steps[:at]) for at in range(n)]
        for first in range(1, 10)
        for steps in product((1, -1), repeat=n - 1)
    )
    return list({int("".join(map(str, row))) for row in rows if set(row) <= set(range(10))})


@cache
def _happy_strings(n):
    return [text for text in map("".join, product("abc", repeat=n)) if not re.search("aa|bb|cc", text)]


def happy_string(n, k):
    return "".join(_happy_strings(n)[k - 1 : k])


def absent_strings(nums):
    return [text for text in bit_strings(len(nums)) if text not in nums]


def fewest_removals(s):
    texts = {s}
    while not (balanced := [text for text in texts if is_balanced(re.sub("[a-z]", "", text))]):
        texts = {text[:at] + text[at + 1 :] for text in texts for at in range(len(text)) if text[at] in "()"}
    return balanced


def expressions(num, target):
    def value(text):
        return sum(prod(map(int, term.split("*"))) for term in text.replace("-", "+-").split("+"))

    choices = ([sign + digit for sign in ("", "+", "-", "*")] for digit in num[1:])
    return [
        text
        for text in map("".join, product(num[0], *choices))
        if not re.search(r"\b0\d", text) and value(text) == target
    ]


def cuttings(s, counts=None):
    """Into any of these counts of pieces."""
    for count in counts or range(1, len(s) + 1):
        for cuts in combinations(range(1, len(s)), count - 1):
            yield [s[start:end] for start, end in pairwise([0, *cuts, len(s)])]


def ip_addresses(s):
    allowed = set(map(str, range(256)))
    return [".".join(pieces) for pieces in cuttings(s, [4]) if set(pieces) <= allowed]


def most_unique_pieces(s):
    return max(len(pieces) for pieces in cuttings(s) if len(set(pieces)) == len(pieces))


def counts_down(s):
    firsts = {int(s[:end]) for end in range(1, len(s))}
    runs = (range(first, -1, -1)[:count] for first in firsts for count in range(2, min(len(s), first + 1) + 1))
    return any(re.fullmatch("".join(f"0*{number}" for number in run), s) for run in runs)


def additive_cuttings(num, below=10**99):
    found = []
    for first, second, _ in cuttings(num, [3]):
        terms = [int(first), int(second)]
        if list(map(str, terms)) != [first, second]:
            continue
        while len(text := "".join(map(str, terms))) < len(num) and num.startswith(text):
            terms.append(terms[-1] + terms[-2])
        if text == num and len(terms) > 2 and max(terms) < below:
            found.append(terms)
    return found


def breaks_into_words(s, words):
    rests = {s}
    while rests and "" not in rests:
        rests = {rest.removeprefix(word) for rest in rests for word in words if rest.startswith(word)}
    return bool(rests)


def sentences(s, words):
    rows = [[]]
    for row in rows:
        rest = s[len("".join(row)) :]
        rows += [[*row, word] for word in words if rest.startswith(word)]
    return [" ".join(row) for row in rows if "".join(row) == s]
