"""The traced searches, held equal to the fast answers whichever switches are set."""

import math
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.inputs import inputs_of
from tests.sampling import given_sampled
from webapp.pictures.tree import tree_at, whole_tree
from webapp.problems.registry import PROBLEMS
from webapp.solvers.budget import Budget
from webapp.solvers.driver import Kind
from webapp.tabs.search.listing import LANGUAGES

SEARCHES = [problem for problem in PROBLEMS if problem.search]
each_search = pytest.mark.parametrize("problem", SEARCHES, ids=lambda problem: problem.name)


def traced(problem, data):
    off = [name for name in problem.search.switches if data.draw(st.booleans())]
    job = problem.job(data.draw(inputs_of(problem.name).small) | {"limit": 1000, "off": off}, Budget.of(60), [])
    walk = problem.search.chosen(job)(job.fields, off)
    recording = walk.record()
    recording.record(10**7, job.budget)
    assert recording.is_whole
    return job, walk, recording


@each_search
@given(data=st.data())
def test_replaying_a_trace_gives_the_answer(problem, data):
    job, walk, recording = traced(problem, data)
    reply = problem.results.reply(job)
    ends = [
        (recording[i][1], walk.result(moves))
        for i, moves in recording.replay(0, len(recording))
        if recording.kinds[i] == Kind.SOLUTION
    ]
    results = [result for _, result in ends]
    if problem.name == "paths":
        assert sorted(results) == sorted(reply["results"])
    elif "results" in reply:
        assert results == reply["results"]
    elif "unique" in reply:
        assert len(results) == bool(reply["solution"])
        assert results == [reply["solution"]] or not reply["unique"]
    elif problem.name == "max-score":
        assert best_score(walk, recording) == reply["score"]
    else:
        assert len(results) == reply.get("valid", reply.get("feasible"))
    if problem.name == "distribute" and results:
        assert Counter(v for v, n in zip(results[0], job.fields.quantity, strict=True) for _ in range(n)) <= Counter(
            job.fields.nums
        )


def best_score(walk, recording):
    scores = []
    for index, moves in recording.replay(0, len(recording)):
        rule, value = recording[index]
        if rule.kind in (Kind.SOLUTION, Kind.RECALL):
            so_far = sum(number * math.gcd(*pair) for number, pair in enumerate(walk.result(moves), 1))
            scores.append(so_far + value * (rule.kind is Kind.RECALL))
    return max(scores)


@each_search
@given_sampled(20, 60, data=st.data())
def test_choose_and_undo_balance_and_nodes_add_up(problem, data):
    _, walk, recording = traced(problem, data)
    stack, nodes = [], [1] + [0] * walk.full_depth
    for index in range(len(recording)):
        rule, move = recording[index]
        if rule.kind is Kind.CHOOSE:
            stack.append(index)
            nodes[len(stack)] += 1
        elif rule.kind is Kind.UNDO:
            choice = stack.pop()
            assert recording[choice][1] == move
            assert (recording.partner(choice), recording.partner(index)) == (index, choice)
        if index % 37 == 0:
            assert recording.branch(index) == stack
    assert stack == []
    assert nodes == recording.nodes_by_depth


@each_search
@given_sampled(8, 25, data=st.data())
def test_every_step_has_a_sentence_a_line_a_picture_and_a_node(problem, data):
    _, walk, recording = traced(problem, data)
    named = set.intersection(
        *({name for line in walk.code(language) if not line.is_off for name in line.rules} for language in LANGUAGES)
    )
    whole = whole_tree(walk, recording)
    for index, moves in recording.replay(0, 80):
        rule, move = recording[index]
        assert walk.sentence(rule, move, moves).endswith(".")
        assert walk.scene(rule, move, moves).description
        assert rule.name in named
        for shape in (whole, None):
            tree = tree_at(walk, recording, shape, index + 1, len(recording))
            assert tree.current.name == walk.name(moves) or rule.kind is Kind.REJECT
            assert tree.current.step == index + 1 or rule.kind not in (Kind.CHOOSE, Kind.REJECT)


@pytest.mark.slow
def test_known_tree_sizes(api):
    assert api("queens/trace", n=8)["nodes_by_depth"] == [1, 8, 42, 140, 344, 568, 550, 312, 92]
    piles = {"nums": [value for value in range(9) for _ in range(3)] + [9], "quantity": [2] * 10}
    others = ["largest_first", "top_counts", "memo"]
    assert sum(api("distribute/trace", **piles, off=others)["nodes_by_depth"]) == 10
    assert sum(api("distribute/trace", **piles, off=[*others, "skip_equal"])["nodes_by_depth"]) == 986_410


def test_a_thousand_items_need_no_recursion(make_client):
    reply = make_client(budget_seconds=0.5).post(
        "/api/subsets/trace", json={"items": list(range(1000)), "offset": 1000}
    )
    assert reply.json["steps"][0] | {"text": ""} == {
        "kind": "solution",
        "depth": 1000,
        "move": None,
        "text": "",
        "result": list(range(1000)),
    }
    assert (reply.json["status"], reply.json["step_count"]) == ("partial", None)


def test_step_two_million_of_twelve_queens_has_a_small_page(client):
    page = client.get("/queens?n=12&step=2000000").text
    assert "Step 2,000,000 of more than" in page
    assert "14,200 solutions" in page
    # The frames sent ahead have an allowance of their own.
    assert len(re.sub(r'data-state="[^"]*"', "", page)) < 80_000


def test_a_result_beyond_the_trace_is_shown_on_its_own(client):
    form = {"n": "60", "k": "30", "offset": str(10**15), "go": "tab=search&find_listed=0"}
    assert "does not reach that result" in client.post("/combinations", data=form, headers={"HX-Request": "true"}).text


@pytest.mark.parametrize("problem", [p for p in SEARCHES if p.search.switches], ids=lambda problem: problem.name)
def test_each_switch_has_an_example_where_it_matters(problem):
    saved = Counter()
    for example in problem.examples.values():
        if example.get("tab") == "pruning":
            bars = problem.tabs["pruning"].panel(problem.job(dict(example), Budget.of(60), [])).values["comparison"]
            for name, bar in zip(problem.search.switches, bars[1:], strict=False):
                saved[name] = max(saved[name], 1 - bar.nodes / bars[0].nodes)
    assert min(saved[name] for name in problem.search.switches) > 0.3, saved
