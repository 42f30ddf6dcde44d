"""The themes of the practice list, in the order to learn them."""

from enum import Enum


class Theme(Enum):
    FIRST_STEPS = "First steps", "A call for each choice, and a base case that ends them."
    CHOOSING = "Choosing items", "Take an item or leave it, without making anything twice."
    ORDERS = "Orders", "Fill one place at a time from what is left."
    STRINGS = "Building strings", "Add a character only while the string can still turn out well."
    CUTTING = "Cutting a string", "Choose the first piece, and cut the rest in the same way."
    PATHS = "Trees, graphs and mazes", "Carry the path down, and take it back on the way up."
    BOARDS = "Boards", "Mark a cell, go on from it, and clear the mark."
    SHARING = "Sharing out", "Searches that finish only if they prune, or remember."

    def __init__(self, title: str, idea: str) -> None:
        self.title, self.idea = title, idea
