import html
import json
import re

import pytest

from tests.sampling import sampled
from webapp.problems.registry import PROBLEMS


class Student:
    def __init__(self, client, name, **fields):
        self.client, self.name, self.fields = client, name, fields | {"predict": "true", "step": "0"}
        self.sends("")

    def sends(self, command):
        reply = self.client.post(f"/{self.name}", data=self.fields | {"go": command}, headers={"HX-Request": "true"})
        self.page = html.unescape(reply.text.lstrip().split("\n", 1)[1])
        self.state = json.loads(html.unescape(re.search(r'data-state="([^"]*)"', reply.text)[1]))
        self.fields |= self.state["fill"]
        return self.page

    def says(self, choice):
        return self.sends(f"prediction={self.fields['step']}:{choice}")

    @property
    def options(self):
        return set(re.findall(r'prediction=\d+:([^"]+)"', self.page))


def test_a_square_that_is_off_the_board_is_only_wrong(client):
    assert "Not quite." in Student(client, "queens", n="4").says("99,99")


def test_a_wrong_square_is_explained(client):
    student = Student(client, "queens", n="4")
    assert "Squares are tried in order, and row 1, column 1 comes before row 1, column 3." in student.says("0,2")
    assert "Row 2, column 2 is attacked by the queen in row 1." in student.says("1,1")
    assert "No move was left to take" in student.says("solution")
    assert "Row 2, column 3 has had its turn already." in student.says("1,2")
    assert "<b>Right.</b>" in student.says("2,1")
    assert "Score: 1 of 5" in student.page


@pytest.mark.parametrize(
    "problem", sampled([problem for problem in PROBLEMS if problem.search], 3), ids=lambda p: p.name
)
def test_the_trace_is_a_perfect_score(client, api, problem):
    steps = api(f"{problem.name}/trace", **problem.first_example, limit=1000)["steps"]
    student = Student(client, problem.name, **problem.first_example)
    asked = 0
    while student.options and asked < 25:
        upcoming = steps[int(student.fields["step"]) :]
        choice = upcoming[0]["kind"]
        if "choose" not in student.options:
            taken = next(step for step in upcoming if step["kind"] != "reject")
            choice = "{},{}".format(*taken["move"]) if taken["kind"] == "choose" else taken["kind"]
        assert choice in student.options
        asked += 1
        assert f"Score: {asked} of {asked}" in student.says(choice)
    assert asked >= 5


def test_only_the_first_reply_at_a_step_counts(client):
    student = Student(client, "subsets", items="1,2")
    student.says("undo")
    assert "Not quite." in student.sends("prediction=0:choose")
    assert student.fields["step"] == "1"
    student.sends("frame=0")
    assert "<b>Right.</b>" in student.says("choose")
    assert "Score: 0 of 1" in student.page


def test_a_score_is_in_no_link_and_no_other_students_frame(make_client):
    client = make_client()
    one, other = (Student(client, "subsets", items="1,2") for _ in range(2))
    one.says("choose")
    assert one.state["url"] == "/subsets?items=1,2&step=1&hide=true&predict=true"
    for student, score in ((one, "1 of 1"), (other, "0 of 0")):
        (frame,) = client.post("/subsets/frames", data=student.fields | {"frames": "3"}).json["frames"]
        assert f"Score: {score}" in frame


@pytest.mark.parametrize("command", ["prediction=x", "prediction=0:", "prediction=0:sideways", "prediction=99:undo"])
def test_a_reply_that_makes_no_sense_changes_nothing(client, command):
    student = Student(client, "queens", n="4")
    assert "Score: 0 of 0" in student.sends(command)
    assert student.fields["step"] == "0"


def test_a_square_that_is_never_tried_says_why(client):
    assert "Row 1 has a pinned queen" in Student(client, "queens", board=".Q../..../..../....").says("0,0")
    student = Student(client, "paths", grid="S../.../..E")
    student.says("0,1")
    assert "Row 1, column 1 is already on the walk." in student.says("0,0")


def test_the_last_question_is_like_the_others(client):
    student = Student(client, "boggle", board="AB/CD", guess="ACB", diagonals="false")
    while student.options:
        assert "choose" not in student.options
        page = student.says("undo")
    assert "<b>Right.</b>" in page


def test_a_large_board_is_asked_about_with_buttons(client):
    assert "choose" in Student(client, "queens", n="21").options


@pytest.mark.parametrize(
    ("name", "fields", "change", "wrong"),
    [
        ("subsets", {"items": "1,2"}, {"form": "loop"}, "undo"),
        ("permutations", {"items": "1,2"}, {"form": "used"}, "undo"),
        ("parentheses", {"n": "2"}, {"off": "early_check"}, "undo"),
        ("subsets", {"items": "1,2"}, {"items": "3,4"}, "undo"),
    ],
)
def test_a_score_belongs_to_one_search(client, name, fields, change, wrong):
    student = Student(client, name, **fields)
    assert "Score: 1 of 1" in student.says("choose")
    student.fields |= change | {"step": "0"}
    assert "Score: 0 of 0" in student.sends("")
    assert "Score: 0 of 1" in student.says(wrong)


@pytest.mark.parametrize("look", ["move=1", "frame=3", "seek=solution", "seek=last"])
@pytest.mark.parametrize("back", ["frame=0", "step=0"])
def test_a_step_that_was_looked_at_earns_no_mark(client, look, back):
    student = Student(client, "subsets", items="1,2")
    student.sends(look)
    assert "not scored" in student.sends(back)
    assert "<b>Right.</b>" in student.says("choose")
    assert "Score: 0 of 0" in student.page


def test_scoring_goes_on_past_what_was_looked_at(client):
    student = Student(client, "subsets", items="1,2")
    student.sends("move=1")
    student.sends("move=-1")
    assert "not scored" not in student.says("choose")
    assert "Score: 1 of 1" in student.says("choose")


def test_a_square_is_not_scored_again_from_between_its_rejections(client):
    student = Student(client, "queens", n="4")
    student.says("0,0")
    student.says("1,0")
    student.sends("move=-1")
    assert "Score: 1 of 2" in student.says("1,2")


def test_a_look_with_predict_switched_off_adds_nothing_to_the_score(client):
    student = Student(client, "subsets", items="1,2")
    student.says("choose")
    for command in ("predict=", "move=1", "move=-1"):
        student.sends(command)
    assert "Score: 0 of 0" in student.sends("predict=true")
