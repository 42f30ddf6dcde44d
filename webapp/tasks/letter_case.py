"""Every way to write a string with each letter small or capital."""

from string import ascii_letters, digits

from webapp.tasks.traps.texts import every_text
from webapp.tasks.vocabulary import Character, Equal, ListOf, String, Task, Theme

# One of each kind comes first, so that tiny inputs have all three.
ALPHABET = "".join(dict.fromkeys("aA1" + ascii_letters + digits))


class Solution:
    def letterCasePermutation(self, s: str) -> list[str]:
        found = []

        def write(text: str) -> None:
            if len(text) == len(s):
                found.append(text)
                return
            character = s[len(text)]
            write(text + character.lower())
            # A digit has only one form.
            if character.isalpha():
                write(text + character.upper())

        write("")
        return found


TASK = Task(
    key=784,
    title="Letter Case Permutation",
    statement=(
        "Each letter of `s` may be written small or as a capital, while its digits stay as they are. Return every "
        "string that this can make, each once, in any order."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=30,
    function="letterCasePermutation",
    parameters={"s": String(Character(ALPHABET, "English letters and digits"), 1, 12)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["a1b2"], ["3z4"]],
    # A test for a letter by its code may be off at either end of a range.
    traps=[[text] for text in (*ascii_letters, *digits, *every_text("zZ09", 2, 3))],
    hardest=[["mQzAbYcXdWeZ"], ["a1B2c3D4e5F6"], ["012345678909"], ["aaaaaaaaaaA0"]],
)
