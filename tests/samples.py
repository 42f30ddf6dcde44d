"""Large seeded inputs, as text."""

from random import Random
from string import ascii_uppercase

# Roughly as often as in English, so that words turn up.
ENGLISH = "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSRRRRRRHHHHLLLLDDDDCCCUUUMMFFPPGGWWYYBVKXJQZ"

# In four swaps, greedy play crushes 13 candies here and the best plan 28.
GREEDY_TRAP = "5534554/5321515/1223112/5513152/1554311/4351535/4411512"


def big_tiles(side, letters=ascii_uppercase, seed=0):
    random = Random(seed)
    return "\n".join("".join(random.choices(letters, k=side)) for _ in range(side))


def spelled_on(board, length, row=0):
    return board.split("\n")[row][:length]


def big_candies(side, kinds=5, seed=0):
    random = Random(seed)
    return "\n".join(" ".join(map(str, random.choices(range(1, kinds + 1), k=side))) for _ in range(side))


def open_grid(height, width):
    """No walls, from corner to corner."""
    return "\n".join(["S" + "." * (width - 1), *["." * width] * (height - 2), "." * (width - 1) + "E"])
