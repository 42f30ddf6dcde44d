from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference.max_score import max_score
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.max_score.answer import best_pairs


def score_of(nums):
    pairs = best_pairs(nums, Budget.of(60))
    assert sorted(index for pair in pairs for index in pair) == list(range(len(nums)))
    return sum(operation * gcd(nums[i], nums[j]) for operation, (i, j) in enumerate(pairs, 1))


@given(st.lists(st.tuples(*[st.integers(1, 60) | st.integers(1, 10**9)] * 2), min_size=1, max_size=6))
def test_score_matches_memoised_recursion(couples):
    nums = [number for couple in couples for number in couple]
    assert score_of(nums) == max_score(nums)


def test_sets_of_one_size_may_span_batches():
    nums = [(index * 37 % 23 + 1) * (index % 5 + 2) for index in range(16)]
    assert score_of(nums) == max_score(nums)


def test_twenty_of_the_largest_number_do_not_overflow():
    assert score_of([10**9] * 20) == 55 * 10**9


def test_a_spent_budget_raises():
    with pytest.raises(OutOfTimeError):
        best_pairs([1, 2], Budget.of(0))
