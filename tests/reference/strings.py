"""Balanced parentheses and keypad letters, by filtering every string."""

from itertools import product
from string import ascii_lowercase

DIAL = str.maketrans(ascii_lowercase, "22233344455566677778889999")


def is_balanced(string):
    while "()" in string:
        string = string.replace("()", "")
    return not string


def parentheses(n):
    return sorted(filter(is_balanced, map("".join, product("()", repeat=2 * n))))


def phone(digits):
    keys = [[letter for letter in ascii_lowercase if letter.translate(DIAL) == digit] for digit in digits]
    return sorted(map("".join, product(*keys))) if digits else []
