import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.inputs.combination_sum import INPUTS
from tests.reference.combination_sum import combination_sums
from webapp.problems.combination_sum.fields import SumFields
from webapp.problems.combination_sum.walkthrough import bar_of

SEVEN = {"candidates": [2, 3, 6, 7], "target": 7}
ONCE = {"candidates": [1, 1, 2, 3], "target": 4, "reuse": False}


def joined(results, divider, form="{}", between="\n"):
    return between.join(form.format(divider.join(map(str, result))) for result in results)


STYLES = [
    json.dumps,
    lambda results: json.dumps([result[::-1] for result in results], indent=2),
    lambda results: f"[{joined(results, ' ', '[{}]', ' ')}]",
    lambda results: joined(results, ", ", "{{{}}}"),
    lambda results: joined(results, " ", "{} ") + "\n\n",
    lambda results: f"{len(results)}\n{joined(results, ' ')}",
    lambda results: f"Combinations:\n{joined(results, ',')}\nTotal: {len(results)}",
    lambda results: joined(results, " + "),
    lambda results: "\n".join(f"{sum(result)} = {joined([result], '+')}" for result in results),
]


@given(INPUTS.small, st.sampled_from(STYLES))
def test_a_list_is_right_in_any_style_until_a_result_is_lost(api, fields, style):
    results = combination_sums(**fields)
    if len(results) > 2:
        assert api("combination-sum/check", **fields, answer=style(results))["correct"] is True
        reply = api("combination-sum/check", **fields, answer=style(results[1:]))
        assert (reply["missing"], reply["extra"], reply["repeated"]) == (results[:1], [], [])


@pytest.mark.parametrize("answer", ["2 2 3\n7", "7\n2 2 3", "223\n7", "2", "1. 2 + 2 + 3 = 7\n2. 7 = 7"])
def test_a_lone_number_may_be_a_combination_or_a_count(api, answer):
    assert api("combination-sum/check", **SEVEN, answer=answer)["correct"] is True


@pytest.mark.parametrize(
    ("fields", "answer", "said"),
    [
        (SEVEN, [[7]], "LeetCode 40"),
        (SEVEN, 4, "every order"),
        (SEVEN, 7, "write it as [7]"),
        (SEVEN, [[2, 2, 3], [2, 3, 2], [3, 2, 2], [7]], "more than one order"),
        (SEVEN, [[2, 2, 3], [7], [2, 6]], "adds up to 8, not 7"),
        (SEVEN, [[], []], "Store a copy"),
        ({"candidates": [2, 9, 3], "target": 8}, [[2, 2, 2, 2]], "without sorting"),
        (ONCE, combination_sums([1, 2, 3], 4, True), "LeetCode 39"),
        (ONCE, [[1, 1, 2], [1, 3], [1, 3]], "just tried its twin"),
        (ONCE, [[1, 3]], "skips too many"),
        (ONCE, [[1, 1, 2], [1, 3], [2, 2]], "it is listed 1 time"),
    ],
)
def test_the_usual_mistakes_are_named(api, fields, answer, said):
    assert said in api("combination-sum/check", **fields, answer=answer)["message"]


def test_no_mistake_is_named_without_evidence(api):
    fields = {"candidates": [2, 3, 5], "target": 8}
    assert api("combination-sum/check", **fields, answer=[[2, 2, 2, 2], [3, 5]])["message"] == "Not yet: 1 missing."


@pytest.mark.parametrize(
    ("pasted", "reuse"),
    [
        ("Input: candidates = [2,3,5], target = 8\nOutput: [[3,5]]", True),
        ("[2,3,5]\n8", True),
        ("candidates = [2,3,5,2], target = 8", False),
        ("[2,3,5,2]\n8", False),
        ("int[] candidates = {2, 3, 5, 2};\nint target = 8;", False),
    ],
)
def test_a_pasted_task_brings_its_rule(api, pasted, reuse):
    understood = api("combination-sum", candidates=pasted)["input"]
    assert (understood["target"], understood["reuse"]) == (8, reuse)
    assert api("combination-sum", candidates=pasted, reuse=True)["input"]["reuse"] is True


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"candidates": [5, 9], "target": 3}, "smallest candidate, 5"),
        ({"candidates": [1, 2], "target": 9, "reuse": False}, "only 3"),
        ({"candidates": [4, 6, 99], "target": 9}, "multiple of 2"),
        ({"candidates": [6, 9, 20], "target": 43}, "is 42"),
    ],
)
def test_no_combination_has_a_reason(api, fields, said):
    assert said in api("combination-sum", **fields)["reason"]


@pytest.mark.parametrize("path", [[], [1] * 1000, [1] * 999 + [1000], [*range(1, 45)], [1000]])
def test_the_bar_stays_inside_its_picture(path):
    bar = bar_of(SumFields(candidates=[*range(1, 45), 1000], target=1000), path)
    blocks = [*bar.blocks, *filter(None, [bar.rejected_block, bar.gap])]
    assert all(block.width > 0 and block.x + block.width < bar.width for block in blocks)
    assert len(blocks) < 100
    assert len(bar.equation) <= 40
