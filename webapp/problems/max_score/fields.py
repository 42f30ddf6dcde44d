from typing import Annotated, Self

from pydantic import Field, model_validator

from webapp.page import codecs
from webapp.page.fields import FieldError, Fields
from webapp.solvers.max_score.answer import MOST_NUMBERS


class MaxScoreFields(Fields):
    nums: Annotated[list[int], codecs.numbers("number", 0, MOST_NUMBERS, 1, 10**9)] = Field(
        description="An even count of 2 to 20 numbers from 1 to 1,000,000,000."
    )

    @model_validator(mode="after")
    def _even_count(self) -> Self:
        if len(self.nums) % 2 or not self.nums:
            has_count = self.nums[:1] == [len(self.nums) - 1]
            advice = " If the first number is a count of the rest, leave it out." if has_count else ""
            raise FieldError("nums", f"Pairing needs an even count of 2 to 20 numbers, not {len(self.nums)}.{advice}")
        return self
