"""Which words of a list can be traced on a board."""

from collections.abc import Iterator
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any

from webapp.solvers.boggle.guess.answer import is_on
from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.boggle.words.answer import find_words
from webapp.solvers.boggle.words.word_list import WordList
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Rows, flattened, in_rows
from webapp.tasks.traps.boards import shapes, turned_every_way
from webapp.tasks.traps.words import board_of, detours, near_miss, word_on
from webapp.tasks.vocabulary import Arguments, Character, Equal, Grid, ListOf, String, Task, Theme

# Up to this many words, looking for each is quicker than building a trie.
FEW_WORDS = 60


def words_on(board: Rows[str], words: list[str], budget: Budget) -> list[str]:
    if len(words) <= FEW_WORDS:
        tiles = Tiles.of(board, diagonals=False)
        return [word for word in words if is_on(tiles, word, budget)]
    found = find_words(board, WordList(words), False, budget)
    if not found.complete:
        raise OutOfTimeError
    on_board = set(found.paths)
    return [word for word in words if word in on_board]


def related_words(board: Rows[str], families: int, random: Random) -> list[str]:
    """Words that share a trie's branches and a board's tiles: a word, its start, its end, and others much like it."""
    words, tiles = [], flattened(board)
    for _ in range(families):
        length = random.randint(2, min(10, len(tiles)))
        word, cut = word_on(board, length, random), random.randint(1, length - 1)
        kin = [word[:cut], word[-cut:], word[::-1], word[:cut] + random.choice(tiles), word[:9] + random.choice(tiles)]
        words += [word, near_miss(board, length, random), *random.sample(kin, 2)]
    return list(dict.fromkeys(random.sample(words, len(words))))


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([board, [word]] for board, word in detours())
    for height, width in [*shapes(3, 16, 5) * 6, (2, 12), (12, 2), (1, 12), (12, 1), (5, 7), (7, 5), (6, 6)]:
        for letters in ("ab", "abz", ascii_lowercase):
            board = board_of(height, width, letters, random)
            yield [board, related_words(board, random.randint(1, 3), random)]
    board = board_of(5, 8, ascii_lowercase, random)
    yield from ([turned, related_words(turned, 10, random)] for turned in turned_every_way(board))


def hardest(random: Random) -> Iterator[Arguments]:
    board = board_of(12, 12, ascii_lowercase, random)
    absent = ("".join(random.choices(ascii_lowercase, k=random.randint(2, 10))) for _ in range(2000))
    yield [board, list(dict.fromkeys([*related_words(board, 150, random), *absent]))]
    yield [in_rows("a" * 144, 12), ["a" * length for length in range(1, 6)]]
    # One walk of a trie, or the same long search for each of 7,600 words.
    ends = product(ascii_lowercase[:20], repeat=3)
    yield [in_rows("a" * 141 + "bcd", 12), ["aaaaaa" + "".join(end) for end in ends if end[0] != "a"]]


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        # In a trie, words that start alike are looked for together.
        trie: dict[str, Any] = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node["word"] = word
        found = []

        def trace(r: int, c: int, parent: dict[str, Any]) -> None:
            letter = board[r][c]
            node = parent[letter]
            if "word" in node:
                found.append(node.pop("word"))
            board[r][c] = "#"  # In use, until this call returns.
            for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] in node:
                    trace(y, x, node)
            board[r][c] = letter
            if not node:
                del parent[letter]  # No word is left to find this way.

        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                if letter in trie:
                    trace(r, c, trie)
        return found


TASK = Task(
    key=212,
    title="Word Search II",
    statement=(
        "Return those of `words` that can be spelt by a path on `board`, each once, in any order. Each step goes "
        "up, down, left or right, and no cell may be used twice in one word."
    ),
    theme=Theme.BOARDS,
    difficulty="hard",
    place=40,
    function="findWords",
    parameters={
        "board": Grid(Character(), 1, 12),
        "words": ListOf(String(Character(), 1, 10), 1, 30_000, is_distinct=True),
    },
    returns=ListOf(String()),
    solution=Solution,
    reference=words_on,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[in_rows("oaanetaeihkriflv", 4), ["oath", "pea", "eat", "rain"]], [in_rows("abcd", 2), ["abcb"]]],
    traps=traps,
    # Some right solutions list every walk.
    is_quick=lambda board, _: len(board) * len(board[0]) <= 20,
    hardest=hardest,
)
