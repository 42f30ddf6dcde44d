"""Strings of digits that can be cut into a sequence of numbers, and others that only nearly can."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.traps.texts import every_text
from webapp.tasks.vocabulary import Arguments

# Where a whole number stops fitting in Java's int, and in JavaScript's number.
INT_END, DOUBLE_END = 2**31, 2**53


def sums(first: int, second: int, count: int) -> list[int]:
    """
    >>> sums(1, 9, 4)
    [1, 9, 10, 19]
    """
    terms = [first, second]
    while len(terms) < count:
        terms.append(terms[-2] + terms[-1])
    return terms


def joined(terms: list[int]) -> str:
    return "".join(map(str, terms))


def near_misses(terms: list[int], random: Random) -> list[str]:
    """The terms joined; then with one off by one, with a zero before one, with a digit more, and with a digit less."""
    at, whole = random.randrange(len(terms)), joined(terms)
    off = joined([term + (place == at) for place, term in enumerate(terms)])
    return [whole, off, f"{joined(terms[:at])}0{joined(terms[at:])}", whole + random.choice("019"), whole[:-1]]


def additive(random: Random) -> Iterator[Arguments]:
    """For the tasks where each number is the sum of the two before it."""
    texts = [*every_text("012", 3, 4), *every_text("01", 5, 6)]
    for _ in range(70):
        first, second = (random.randrange(random.choice((2, 10, 10, 100, 1000, 10**5))) for _ in range(2))
        texts += near_misses(sums(first, second, random.choice((3, 3, 4, 5, 7))), random)
    for total in (INT_END - 1, INT_END, 2 * INT_END + 5, 10**9):
        for part in (0, 1, total // 2):
            texts += [joined(sums(part, total - part, 3)), joined(sums(total - part, part, 3))]
    # The last term is what a sum that overflows 32 bits would be, or is too long for 64.
    texts += [joined([INT_END + 2, INT_END + 3, 5]), joined([1, 1, 2 * INT_END + 2]), "11" + "9" * 22]
    return ([text] for text in texts)


def descending(random: Random) -> Iterator[Arguments]:
    """For the task where each number is one less than the one before it, and may have zeros in front."""
    texts = [*every_text("012", 3, 4), *every_text("01", 5, 6)]
    for _ in range(70):
        first = random.choice((2, 3, 10, 11, 100, 101, 1000, random.randint(2, 99), random.randint(100, 99_999)))
        terms = list(range(first, -1, -1)[: random.randint(2, 5)])
        texts += near_misses(terms, random)
        texts.append("".join("0" * random.choice((0, 0, 1, 2, 5)) + str(term) for term in terms))
    # Some right solutions make every cutting before they look at any.
    texts = [text for text in texts if len(text) <= 12]
    # In 32 bits the first number would read as 1, or as 2.
    texts += [joined([2 * INT_END + 1, 0]), joined([2 * INT_END + 2, 1])]
    return ([text] for text in texts)
