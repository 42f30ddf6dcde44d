"""A teacher sets an exercise, students solve it, and the teacher marks the class."""

import csv
import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.e2e import knights
from tests.e2e.code_editor import MASKS, STORES_ITS_PATH, editor, rewrites
from webapp.problems.sample_code import EXERCISES

PATIENCE = 120_000
DOUBLE = {"reference": "const double = (n) => 2 * n; // secret", "call": "n = 3", "title": "<i>Twice</i>"}


def students_link(teacher):
    teacher.presses("Make the students' link")
    expect(teacher.page.locator("#share-students")).to_be_visible(timeout=PATIENCE)
    return teacher.page.locator("#share-students").input_value()


def is_judged(student, verdict):
    student.page.locator("#code-test").click()
    expect(student.page.locator("#code-verdict")).to_have_attribute("data-verdict", verdict, timeout=PATIENCE)


def hands_in(teacher, **files):
    named = [{"name": name.replace("_", "."), "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    teacher.page.locator("#mark-files").set_input_files(named)


def marks(teacher, count):
    """Each group's input, and its students' verdicts by name."""
    expect(teacher.page.locator("#mark-table tr[data-verdict]")).to_have_count(count, timeout=PATIENCE)
    return teacher.page.evaluate("""[...document.querySelectorAll("#mark-table tbody")].map((group) => [
        group.dataset.input ?? "",
        Object.fromEntries([...group.querySelectorAll("[data-verdict]")].map((row) => [
            row.querySelector("bdi").textContent, row.dataset.verdict])),
    ])""")


@pytest.mark.slow
def test_a_knights_tour_is_set_solved_in_two_languages_and_marked(visit, site):
    teacher = visit("/exercise")
    teacher.opens("If other outputs are right too")
    for name, text in EXERCISES["A knight's tour"].items():
        teacher.box(name).fill(text)
    # Six searches for a fix would share the processor with the marking.
    teacher.page.locator("#field-fixes").uncheck()
    teacher.sees("rows × columns is at most 21", "#panel")
    link = students_link(teacher)

    links = {}
    for name, code, verdict in [
        ("Ada", knights.RIGHT_PYTHON, "passed"),
        ("Bo", knights.WRONG_PYTHON, "wrong"),
        ("Cy", knights.ENDLESS_PYTHON, "timeout"),
        ("Di", knights.RIGHT_JAVASCRIPT, "passed"),
        ("Ed", knights.WRONG_JAVASCRIPT, "wrong"),
        ("Flo", knights.ENDLESS_JAVASCRIPT, "timeout"),
    ]:
        student = visit(link)
        student.sees("A knight starts in the top left corner", "#statement")
        assert "go_on" not in student.page.content()
        student.types("student", name)
        rewrites(student, code)
        is_judged(student, verdict)
        links[name] = student.shares()
    student.keys("Escape")
    student.presses("Statement")
    with student.page.expect_download() as download:
        student.presses("Save as a file")
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("Flo.js", code)
    del links["Flo"]

    teacher = visit(f"/mark?{urlencode({'link': link})}")
    teacher.page.locator("#mark-links").fill("\n".join(links.values()))
    teacher.presses("Mark these links")
    hands_in(teacher, Flo_js=code, Gus_js=knights.NEVER_UNMARKS, Hal_docx="PK\0\0", Ivy_txt="I could not do it.")
    assert marks(teacher, 9) == [
        ["rows = 1, columns = 1", {"Bo": "wrong", "Ed": "wrong"}],
        ["rows = 1, columns = 2", {"Cy": "timeout", "Flo": "timeout"}],
        ["rows = 3, columns = 4", {"Gus": "wrong"}],
        ["", {"Hal": "unmarked", "Ivy": "unmarked"}],
        ["", {"Ada": "passed", "Di": "passed"}],
    ]
    with teacher.page.expect_download() as download:
        teacher.presses("Download CSV")
    assert download.value.path().read_bytes().startswith(b'\xef\xbb\xbf"Name"')
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[2][:6] == ["Bo", "Wrong answer", "Python 3", "rows = 1, columns = 1", "[]", "[[0,0]]"]


def test_a_teacher_may_keep_fixes_back_and_a_students_code_is_kept_for_the_exercise(visit):
    teacher = visit(f"/exercise?{urlencode(DOUBLE)}")
    teacher.page.locator("#field-fixes").uncheck()
    link = students_link(teacher)
    teacher.types("title", "Other")
    expect(teacher.page.locator("#share-students")).to_have_count(0)

    student = visit(link)
    student.sees("<i>Twice</i>", "#statement")
    expect(editor(student)).to_contain_text("var double = function (n)")
    rewrites(student, "const double = (n) => 3 * n;")
    is_judged(student, "wrong")
    student.sees("n = 1", "#code-verdict")
    expect(student.page.locator("#code-verdict[aria-busy], .help")).to_have_count(0)
    student.page.goto(link)
    expect(editor(student)).to_have_text("const double = (n) => 3 * n;")


def test_a_broken_reference_is_pointed_out_and_nothing_is_lost(visit):
    broken = DOUBLE | {"reference": "const double = (n) => 2 * m;"}
    teacher = visit(f"/exercise?{urlencode(broken)}")
    teacher.presses("Make the students' link")
    teacher.sees("The reference fails on n = 3. Line 1: ReferenceError", "#error-reference")
    for name, text in broken.items():
        teacher.box_holds(name, text)
    teacher.types("reference", DOUBLE["reference"])
    assert "exercise" in students_link(teacher)
    expect(teacher.page.locator("#error-reference")).to_be_empty()


@pytest.mark.slow
def test_no_program_affects_another_and_a_verdict_in_a_link_is_not_trusted(visit, site):
    forged = json.dumps({"code": STORES_ITS_PATH, "language": "javascript", "task": 78, "tried": 999})
    spoiler = f"Array.prototype.filter = () => [];\nglobalThis.subsets = () => [];\n{STORES_ITS_PATH}"
    teacher = visit("/mark?task=78")
    hands_in(teacher, a_js=spoiler, b_js=MASKS, c_js=spoiler, d_js=MASKS)
    link = f"{site}/debug?{urlencode({'code': STORES_ITS_PATH, 'recording': forged, 'run': forged})}"
    teacher.page.locator("#mark-links").fill(f"=cmd(): {link}\nno link here")
    teacher.presses("Mark these links")
    verdicts = {name: verdict for _, group in marks(teacher, 5) for name, verdict in group.items()}
    assert {name for name in verdicts if verdicts[name] == "passed"} == {"b", "d"}
    expect(teacher.page.locator("#mark-links")).to_have_value("no link here")
    with teacher.page.expect_download() as download:
        teacher.presses("Download CSV")
    assert '"\'=cmd()"' in download.value.path().read_text("utf-8")


def test_marking_outlasts_a_lost_connection_a_second_drop_and_a_reload(visit):
    teacher = visit("/mark?task=78")
    hands_in(teacher, a_js=MASKS)
    marks(teacher, 1)
    held = []
    teacher.page.route("**/mark/plan", lambda route: held.append(route))
    hands_in(teacher, a_js=MASKS, b_js=STORES_ITS_PATH)
    teacher.sees("1 of these was here already.", "#mark-news")
    teacher.presses("Stop")
    teacher.page.unroute_all(behavior="ignoreErrors")
    teacher.page.reload()
    teacher.sees("1 of 2 done", "#mark-status")
    teacher.presses("Go on marking")
    assert marks(teacher, 2) == [["nums = [0]", {"b": "wrong"}], ["", {"a": "passed"}]]
    with teacher.page.expect_popup() as opened:
        teacher.presses("Open the code of b")
    expect(opened.value.locator("#code-editor")).to_contain_text("results.push(path)")
    opened.value.close()


@pytest.mark.slow
def test_nothing_is_handed_in_without_code_and_a_name(visit):
    student = visit(students_link(visit(f"/exercise?{urlencode(DOUBLE)}")), works_ahead=False)
    student.presses("Copy my link")
    student.sees("no code of yours", "#hand-in-missing")
    rewrites(student, "const double = (n) => n + n;")
    student.presses("Save as a file")
    student.sees("Type your name first", "#hand-in-missing")
    expect(student.box("student")).to_be_focused()
    student.types("student", "Ada")
    expect(student.page.locator("#hand-in-missing")).to_be_hidden()
    student.presses("Copy my link")
    student.sees("Copied", "#hand-in-link")
