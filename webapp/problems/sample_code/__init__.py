"""The programs that the workbench offers to try."""

from importlib.resources import files

from webapp.page.fields import Raw


def _text(file: str) -> str:
    return files(__name__).joinpath(f"{file}.txt").read_text("utf-8")


def _example(file: str, call: str = "") -> Raw:
    return {"code": _text(file)} | ({"call": call} if call else {})


# An empty editor starts from the first.
EXAMPLES = {
    "Fibonacci": _example("fibonacci"),
    "Fibonacci with a memo": _example("fibonacci_memo", "fib(8)"),
    "Merge sort": _example("merge_sort", "merge_sort([5, 2, 7, 1, 6, 3])"),
    "Towers of Hanoi, in JavaScript": _example("hanoi"),
    "The height of a tree": _example("tree_height", "root = [3,9,20,null,null,15,7]"),
    "Reversing a list, in TypeScript": _example("reverse_list", "head = [1,2,3,4]"),
    "Binary strings, in Java": _example("binary_strings"),
    "Queens, held as sets": _example("queens", "n = 4"),
    "Permutations, with a bug": _example("permutations"),
    "Word search, with a bug": _example("word_search"),
    "Subsets in Java, with a bug": _example("subsets"),
    "Coin change, against a reference": _example("fewest_coins", "coins = [1,2,5], amount = 11")
    | {
        "task": "own",
        "reference": _text("fewest_coins_reference"),
        "constraints": "1 <= coins.length <= 12\n1 <= coins[i] <= 30\n0 <= amount <= 100",
    },
}
# For the page on which a teacher sets an exercise.
EXERCISES = {
    "A knight's tour": {
        "title": "A knight's tour",
        "statement": "A knight starts in the top left corner of a board with `rows` rows and `columns` columns. "
        "Find a way for it to visit every square just once.\n\nReturn the squares in order, each as `[row, column]` "
        "from 0. If there is no way, return an empty list.",
        "reference": _text("knights_tour"),
        "call": "rows = 3, columns = 4\nrows = 2, columns = 3",
        "constraints": "1 <= rows, columns <= 7\nrows * columns <= 21",
        "checker": _text("knights_tour_checker"),
    },
}
