"""Telling the language of a paste that has none of the commonest signs."""

import pytest

from webapp.problems.kit.own_code.reading import read_code


@pytest.mark.parametrize(
    "code",
    [
        "export default class Solution {\n  subsets(nums) { return [] }\n}",
        "class Solution extends Base\n{\n  subsets(nums) { return [] }\n}",
        "subsets(nums) {\n  return this.extend(nums);\n}",
        "subsets(nums) {\n  for (const n of nums) return [n];\n}",
    ],
)
def test_javascript_is_known_while_the_page_is_set_to_python(code):
    assert read_code(code, "python", ()).language == "javascript"
