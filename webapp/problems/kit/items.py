"""What subsets and permutations share: a list of items that may repeat."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from webapp.problems.kit import codecs
from webapp.problems.kit.fields import Fields, Raw
from webapp.text.lists import Item


class ItemFields(Fields):
    aliases: ClassVar[Mapping[str, str]] = {"nums": "items"}

    items: Annotated[list[Item], codecs.ITEMS] = Field(description="0 to 1,000 whole numbers or words.")
    unique: Annotated[bool, codecs.truth()] = Field(True, description="Whether equal results count once.")


def random_items(fields: ItemFields, random: Random) -> Raw:
    size = max(4, len(fields.items))
    return {"items": [random.randint(1, 2 * size) for _ in range(size)]}
