"""Every time that a binary watch can show with so many lights on."""

from webapp.tasks.vocabulary import Equal, ListOf, Size, String, Task, Theme


class Solution:
    def readBinaryWatch(self, turnedOn: int) -> list[str]:
        # What each light adds to the hour and to the minute.
        lights = [(1, 0), (2, 0), (4, 0), (8, 0), (0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (0, 32)]
        found = []

        def switch_on(start: int, left: int, hour: int, minute: int) -> None:
            if hour > 11 or minute > 59:
                return
            if left == 0:
                found.append(f"{hour}:{minute:02}")
                return
            for i in range(start, len(lights)):
                switch_on(i + 1, left - 1, hour + lights[i][0], minute + lights[i][1])

        switch_on(0, turnedOn, 0, 0)
        return found


TASK = Task(
    key=401,
    title="Binary Watch",
    statement=(
        "A watch shows the hour, 0 to 11, with four lights worth 1, 2, 4 and 8. It shows the minute, 0 to 59, "
        "with six lights worth 1 to 32. Return every time that it can show with exactly `turnedOn` lights on, in "
        "any order.\n\n"
        'Write the hour with no zero in front and the minute with two digits, as in `"1:05"`.'
    ),
    theme=Theme.STRINGS,
    difficulty="easy",
    place=10,
    function="readBinaryWatch",
    parameters={"turnedOn": Size(0, 10)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[1], [9]],
    traps=[[count] for count in range(4, 9)],
)
