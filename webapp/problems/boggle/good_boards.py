"""Boards that are worth playing, and the board of the day."""

from datetime import date
from functools import lru_cache
from random import Random

from webapp import wordlists
from webapp.problems.boggle.dealing import deal
from webapp.problems.boggle.fields import BoardAndRules
from webapp.problems.boggle.lexicon import Lexicon
from webapp.solvers.boggle.letters import Board, length
from webapp.solvers.budget import Budget

DAILY_SIDE = 4
DAILY_SECONDS = 180
# A smaller board is hardly ever good, and a larger one has words enough however it falls.
TILES_WORTH_TRYING = range(16, 37)
MOST_DEALS = 100
# What a good board has at least. Only English has a list of common words.
WORDS_A_TILE = 10
COMMON_WORDS_A_TILE = 4
LONG_WORD = 7
# Far more than it takes, since a deal that was cut short would give one server another board of the day.
DEALING_SECONDS = 30


def good_board(dictionary: wordlists.Name, random: Random, height: int, width: int, budget: Budget) -> Board:
    """The first good board that is dealt. Failing that, the best that there was time for."""
    if height * width not in TILES_WORTH_TRYING:
        return deal(dictionary, random, height, width)
    dealt: list[tuple[float, Board]] = []
    for _ in range(MOST_DEALS):
        board = deal(dictionary, random, height, width)
        score = goodness(board, dictionary, budget)
        dealt.append((score, board))
        if score >= 1 or not budget.seconds_left:
            break
    return max(dealt)[1]


def goodness(board: Board, dictionary: wordlists.Name, budget: Budget) -> float:
    """1 or more for a good board."""
    lexicon = Lexicon(BoardAndRules.model_construct(board=board, dictionary=dictionary), budget)
    words, tiles = lexicon.words_on_board().words, len(board) * len(board[0])
    if lexicon.is_english:
        words = list(filter(lexicon.is_common, words))
    wanted = tiles * (COMMON_WORDS_A_TILE if lexicon.is_english else WORDS_A_TILE)
    return min(len(words) / wanted, max(map(length, words), default=0) / LONG_WORD)


@lru_cache(maxsize=64)
def board_of_the_day(day: date, dictionary: wordlists.Name) -> Board:
    return good_board(dictionary, Random(f"{day} {dictionary}"), DAILY_SIDE, DAILY_SIDE, Budget.of(DEALING_SECONDS))
