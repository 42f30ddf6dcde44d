import re

import pytest

from tests.sampling import sampled
from webapp.debugger.reading import stub
from webapp.problems.registry import PROBLEMS
from webapp.tasks.registry import TASKS


def titles(client, query):
    return re.findall(r"<h4>(.*?)</h4>", client.get("/", query_string={"q": query}).text)


@pytest.mark.parametrize("problem", sampled(PROBLEMS, 3), ids=lambda problem: problem.name)
def test_every_name_and_number_opens_its_problem(client, problem):
    assert f"LeetCode {', '.join(str(task.key) for task in problem.tasks)}<" in client.get("/").text
    names = [problem.title, problem.name]
    for task in problem.tasks:
        slug = task.title.lower().replace(" ", "-")
        names += [task.title.upper(), task.function, f"{task.key}. {task.title}", f" LeetCode #{task.key}"]
        names += [f"lc{task.key}", f"https://leetcode.com/problems/{slug}/description/?envId=75"]
    for name in names:
        page = client.get("/", query_string={"q": name}, follow_redirects=True)
        assert (page.request.path, page.status_code) == (f"/{problem.name}", 200), name


def test_a_task_opens_under_its_own_rules(client):
    assert "diagonals=false" in client.get("/?q=79").location
    assert client.get("/?q=subsets+2").location == "/subsets?items=1,2,2"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("queen", ["N queens"]),
        ("8 queens", ["N queens"]),
        ("17 queens", ["N queens"]),
        ("permutaions", ["Permutations"]),
        ("soduku", ["Sudoku"]),
    ],
)
def test_a_near_miss_is_shown_and_not_opened(client, query, found):
    assert titles(client, query) == found


@pytest.mark.parametrize("query", ["2000", "leetcode.com/problems/unique-paths/", "<script>", "?"])
def test_no_match_says_so_above_every_problem(client, query):
    page = client.get("/", query_string={"q": query}).text
    assert "No problem here matches" in page
    assert "<script>" not in page
    assert titles(client, query) == [problem.title for problem in PROBLEMS]


@pytest.mark.parametrize(
    ("query", "key"),
    [("216", 216), ("Word Break", 139), ("140. word break ii", 140), ("leetcode.com/problems/gray-code/", 89)],
)
def test_a_task_with_no_page_opens_in_the_workbench(client, query, key):
    assert client.get("/", query_string={"q": query}).location == f"/debug?task={key}"


def test_tasks_that_a_query_may_mean_are_offered(client):
    page = client.get("/?q=binary").text
    assert {"257", "401"} <= set(re.findall(r'href="/debug\?task=([\w-]+)"', page))
    assert "No problem here matches" not in page


def test_the_practice_list_has_each_task_and_the_workbench_an_input_for_it(client):
    keys = re.findall(r'href="/debug\?task=([\w-]+)">\s*<span', client.get("/practice").text)
    assert sorted(keys) == sorted(TASKS)
    for key in keys:
        plan = client.post("/debug/plan", data={"code": stub(TASKS[key], "python"), "task": key, "on_call": 1}).json
        assert plan["task"]["case"][0] == TASKS[key].examples[0]
