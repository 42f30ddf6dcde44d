"""The letters on each key."""

LETTERS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
KEY_OF = {letter: digit for digit, letters in LETTERS.items() for letter in letters}
