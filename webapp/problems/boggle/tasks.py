from collections.abc import Sequence
from typing import Any

from webapp.debugger.state.their_board import Grid, Look
from webapp.debugger.task import Arguments
from webapp.debugger.task_fields import TaskFields
from webapp.page.fields import Raw
from webapp.problems.boggle.fields import TILES, WORDS, BoggleFields
from webapp.solvers.boggle.letters import BLOCKED, Board
from webapp.solvers.grid import flattened
from webapp.tasks import boggle, word_search, word_search_2
from webapp.text.base import TextError, show


def _write_word(board: Board, word: str) -> Raw:
    rules = {"diagonals": "false", "match_case": "" if "".join([*flattened(board), word]).isupper() else "true"}
    return {"board": TILES.for_url(board), "guess": word, "words": "", "min_length": ""} | rules


def _read_word(fields: BoggleFields, _: object) -> Arguments:
    if not fields.guess:
        raise TextError("LeetCode 79 looks for one word. Type a guess first.")
    return [_single_letters(fields.plain_board, fields.diagonals, 79), fields.plain_guess]


def _write_words(board: Board, words: list[str]) -> Raw:
    rules = {"diagonals": "false", "match_case": "", "min_length": "1"}
    return {"board": TILES.for_url(board), "words": WORDS.for_url(words), "guess": ""} | rules


def _read_words(fields: BoggleFields, _: object) -> Arguments:
    if not fields.words:
        raise TextError("LeetCode 212 looks for the words of a list. Give your own word list first.")
    board = [[tile.lower() for tile in row] for row in fields.plain_board]
    words = list(dict.fromkeys(fields.plain(word).lower() for word in fields.words))
    if min(map(len, words)) < fields.min_length:
        where = "Under Rules and word list, set “Fewest letters” to 1."
        raise TextError(f"LeetCode 212 counts words of any length. {where}")
    return [_single_letters(board, fields.diagonals, 212), words]


def _write_guess(board: Board, guess: str) -> Raw:
    return _write_word(board, guess) | {"diagonals": "true"}


def _read_guess(fields: BoggleFields, _: object) -> Arguments:
    if not (fields.guess and fields.diagonals):
        raise TextError(f"{boggle.TASK.title} looks for one guess, with diagonals.")
    return [_one_letter_each(fields.plain_board, boggle.TASK.title), fields.plain_guess]


def _single_letters(board: Board, diagonals: bool, number: int) -> Board:
    if diagonals:
        where = "Under Rules and word list, switch off “Tiles touch at their corners too”."
        raise TextError(f"LeetCode {number} has no diagonals. {where}")
    return _one_letter_each(board, f"LeetCode {number}")


def _one_letter_each(board: Board, task: str) -> Board:
    if tile := next((tile for tile in flattened(board) if len(tile) > 1 or tile == BLOCKED), None):
        raise TextError(f"{task} has one letter in every cell, and this board has {show(tile)}.")
    return board


_ONE_WORD = {"board": "ABCE/SFCS/ADEE", "guess": "ABCCED", "diagonals": "false"}
_A_LIST = {"board": "OAAN/ETAE/IHKR/IFLV", "words": "oath,pea,eat,rain", "diagonals": "false", "min_length": "1"}
TASKS = {
    word_search.TASK: TaskFields(_write_word, _read_word, _ONE_WORD),
    word_search_2.TASK: TaskFields(_write_words, _read_words, _A_LIST | {"tab": "words"}),
    boggle.TASK: TaskFields(_write_guess, _read_guess),
}


def _is_of_letters(grids: Sequence[Grid], held: set[Any]) -> bool:
    are_characters = all(isinstance(cell, str) and len(cell) == 1 for row in grids[0] for cell in row)
    return are_characters and any(str(cell).isalpha() for cell in held)


LOOK = Look("tiles", _is_of_letters, is_distinctive=False)
