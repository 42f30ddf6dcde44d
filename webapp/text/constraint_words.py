"""The English that constraints on an input are written in."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

FILLER = frozenset(
    re.findall(
        r"\w+",
        """a all an and are array arrays be both by character characters consist consisting consists contain contains
        each either element elements english entries equal every from given guaranteed has have in input integer
        integers is it item items its linked list lists made node nodes number numbers of one only or order pair pairs
        pairwise set string strings that the there to tree trees up valid value values will with word words""",
    )
)
PHRASES = {
    r"non-? ?decreasing": "ascending",
    r"non-? ?increasing": "descending",
    r"no (?:duplicates?|repeats|repeated)": "distinct",
    r"binary search tree": "bst",
    r"(lower|upper)[- ]case": r"\1case",
    r"printable ascii": "printable",
    r"non-negative": "nonnegative",
    r"(?:non-|not )empty": "nonempty",
    r"(?:the )?(?:same|equal) lengths?": "equally_long",
}
SYNONYMS = {
    **{"unique": "distinct", "different": "distinct", "increasing": "ascending", "decreasing": "descending"},
    **{"small": "lowercase", "capital": "uppercase", "capitals": "uppercase", "digit": "digits"},
    **{"letter": "letters", "space": "spaces", "parentheses": "brackets"},
}
ALPHABETS = {
    "lowercase": ascii_lowercase,
    "uppercase": ascii_uppercase,
    "digits": digits,
    "binary": "01",
    "spaces": " ",
    "printable": "".join(map(chr, range(32, 127))),
}
