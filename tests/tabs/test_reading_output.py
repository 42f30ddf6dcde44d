"""What is said about an output: how it was read, why it was refused, and what may have gone wrong."""

import re
from html import unescape

import pytest

PAIR, TWINS, ABC, FOUR = {"items": [1, 2]}, {"items": [1, 2, 2]}, {"items": "a b c"}, {"n": 4}
CRUSH, WORDS = {"board": "123/444/231"}, {"board": "ca/ts", "words": "cat cats dog"}
KTH = {"items": "n = 4, k = 5"}


def said(reply):
    return " ".join([reply["message"], *reply["notes"]])


@pytest.mark.parametrize(
    ("route", "fields", "answer", "words"),
    [
        ("subsets", PAIR, "Subset: \nSubset: 1\nSubset: 2\nSubset: 1 2", "blank line stands for"),
        ("subsets", PAIR, "Found:\nFound: 1\nFound: 2\nFound: 1 2", "Read 4 subsets"),
        ("subsets", {"items": "a b"}, "[ab, a, b, ]", "Read 4 subsets"),
        ("subsets", PAIR, "Input array: [1, 2]\nsubsets([1, 2]) = [[], [1], [2], [1, 2]]\nundefined", "Read 4 subsets"),
        ("subsets", PAIR, "- [] (empty set)\n- [1] (length 1)\n- [2]\n- [1, 2]\n(4 results)", "Read 4 subsets"),
        ("permutations", ABC, "abc, acb, bac, bca, cab, and cba.", "Read 6 permutations"),
        ("permutations", ABC, "1 abc\n2 acb\n3 bac\n4 bca\n5 cab\n6 cba", "Read 6 permutations"),
        ("permutations", ABC, "6 abc acb bac bca cab cba", "Read 6 permutations"),
        ("permutations", {"items": "a b"}, "[Running] node a.js\nPerm: ab\nPerm: ba", "Read 2 permutations"),
        ("permutations", {"items": "N=4 K=5"}, "1423", "permutation 5 alone"),
        ("combinations", {"n": 3, "k": 2}, "1,2 1,3 2,3", "Read 3 combinations"),
        ("combinations", {"n": 3, "k": 2}, "0 [1, 2]\n1 [1, 3]\n2 [2, 3]", "Read 3 combinations"),
        ("queens", {"n": 3}, "0\n[]", "there is no solution"),
        ("queens", {"n": 3}, "No solutions found for board size: 3", "no solution"),
        ("queens", {"n": 3}, "Solution not found", "no solution"),
        ("queens", FOUR, "Total no of solutions 2", "a count of 2"),
        ("queens", FOUR, ".O..\n...O\nO...\n..O.\n----\n..O.\nO...\n...O\n.O..", "Read 2 solutions"),
        ("crush", CRUSH, "_ _ _\n1 2 3\n2 3 1", "final board"),
        ("boggle", WORDS, "{'cat': 1, 'cats': 1}", "Read 2 words"),
        ("boggle", WORDS, "Board:\nc a\nt s\ncat 1 point\ncats 1 point", "Read 2 words"),
        ("boggle", WORDS, "Found: cat\nFound: cats", "Read 2 words"),
        ("subsets", PAIR, "∅\n1\n2\n1 2", "Read 4 subsets"),
        ("subsets", PAIR, "set()\n{1}\n{2}\n{1, 2}", "Read 4 subsets"),
        ("subsets", PAIR, "1 2\n1\n2\n\n", "blank line stands for"),
        ("subsets", {"items": [7]}, "\n7\n", "blank line stands for"),
        ("subsets", PAIR, "Subsets of [1, 2]\n[]\n[1]\n[2]\n[1,2]\n4 subsets", "Skipped the line “Subsets of"),
        ("subsets", PAIR, "nums = [1,2]\n[[],[1],[2],[1,2]] (4 results)", "Skipped the line"),
        ("subsets", PAIR, "'[[],[1],[2],[1,2]]'", "Read 4 subsets"),
        ("subsets", PAIR, "| # | Subset |\n|---|---|\n| 1 | |\n| 2 | 1 |\n| 3 | 2 |\n| 4 | 1 2 |", "Read 4 subsets"),
        ("subsets", PAIR, "[[], ['1'], ['2'], ['1', '2']]", "quoted as text"),
        ("subsets", PAIR, "There are 4 subsets.", "a count of 4"),
        ("subsets", {"items": ["ice cream", "tea"]}, "[[], [ice cream], [tea], [ice cream, tea]]", "Read 4"),
        ("permutations", ABC, "Enter a string: abc\nPermutations of abc are: abc acb bac bca cab cba", "run together"),
        ("permutations", ABC, "a b c a c b b a c b c a c a b c b a", "Read 6 permutations"),
        ("permutations", {"items": [1, 10]}, '["110", "101"]', "run together"),
        ("permutations", KTH, 'Output: "1423"', "permutation 5 alone"),
        ("permutations", KTH, "1423", "permutation 5 alone"),
        ("combinations", {"n": 3, "k": 3}, "123", "Read 1 combination"),
        ("queens", FOUR, "2 4 1 3\n3 1 4 2", "counted from 1"),
        ("queens", {"n": 1}, "+---+\n| Q |\n+---+", "drawn as boards"),
        ("queens", FOUR, "|   | Q |   |   |\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |\n"
         "|   |   | Q |   |\n| Q |   |   |   |\n|   |   |   | Q |\n|   | Q |   |   |", "Read 2 solutions"),
        ("queens", {"n": 3}, "Solution does not exist", "no solution"),
        ("queens", {"n": 3}, "false", "no solution"),
        ("queens", FOUR, "Total solutions for 4 queens: 2", "a count of 2"),
        ("paths", {"grid": "S../.../..E"}, "RRDLLDRR\nDDRUURDD", "as moves"),
        ("max-score", {"nums": [3, 4, 6, 8]}, "Max score: 11\nPairs: (3,6) (4,8)\nTime: 2", "Skipped 2 lines"),
        ("distribute", {"nums": [1], "quantity": [1]}, "The answer is true.", "Skipped the label “The answer”"),
        ("crush", CRUSH, "Before:\n1 2 3\n4 4 4\n2 3 1\nAfter:\n0 0 0\n1 2 3\n2 3 1", "Skipped 5 lines"),
        ("crush", CRUSH, "Result: [[0,0,0],[1,2,3],[2,3,1]]", "Skipped the label"),
        ("crush", {"board": "RGB\nYYY\nGBR"}, "...\nRGB\nGBR", "each letter"),
        ("boggle", WORDS, "Found 2 words:\nCAT 1\nCATS 1", "Read 2 words"),
        ("boggle", WORDS, "cat: 1\ncats: 1\nTotal score: 2", "Read 2 words"),
        ("boggle", WORDS, "Score: 2", "total score"),
        ("boggle", WORDS | {"min_length": 4}, "Found 1 word", "count of the words"),
    ],
)  # fmt: skip
def test_a_right_output_passes_and_says_how_it_was_read(api, route, fields, answer, words):
    reply = api(f"{route}/check", **fields, answer=answer)
    assert reply["correct"] is True
    assert words in said(reply)


@pytest.mark.parametrize(
    ("route", "fields", "answer", "words"),
    [
        ("subsets", PAIR, "hello world", "no count or subset"),
        ("subsets", PAIR, "[[[],[1]],[[2],[1,2]]]", "does not read as"),
        ("subsets", PAIR, "1 2 1 2", "has 4 items"),
        ("subsets", ABC, "[['x'], ['y']]", "“x”, which is not one of the items"),
        ("subsets", PAIR, "var subsets = function(nums) {\n};", "source code"),
        ("subsets", PAIR, "public List<List<Integer>> subsets(int[] nums) {\n}", "source code"),
        ("subsets", PAIR, 'Traceback (most recent call last):\n  File "a.py"\nIndexError: pop', "error message"),
        ("subsets", PAIR, "[ [], [Array], [Array] ]", "JSON.stringify"),
        ("subsets", PAIR, "[[I@1b6d3586, [I@4554617c]", "deepToString"),
        ("subsets", PAIR, "<generator object subsets at 0x7f2b>", "list()"),
        ("subsets", PAIR, "Output: [[]]\nExpected: [[]]\nOutput: [[1]]\nExpected: [[1]]", "several test cases"),
        ("permutations", KTH, "1234\n1243", "one permutation"),
        ("queens", FOUR, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q", "Result 2"),
        ("max-score", {"nums": [3, 4, 6, 8]}, "11\n12", "line 1 or in line 2"),
        ("crush", CRUSH, "Final:\n0 0 0\n1 2 3\n2 3 1\nOriginal:\n1 2 3\n4 4 4\n2 3 1", "lines 2–4 or in lines 6–8"),
        ("crush", CRUSH, "hello", "1 row of 5"),
        ("boggle", WORDS, "true", "Enter the guess"),
        ("boggle", WORDS | {"guess": "cat"}, "['cat']", "clear the guess"),
    ],
)
def test_what_is_not_understood_is_refused_with_the_cause(client, route, fields, answer, words):
    error = client.post(f"/api/{route}/check", json=fields | {"answer": answer}).json["error"]
    assert error["field"] == "answer"
    assert words in error["message"]


@pytest.mark.parametrize(
    ("route", "fields", "answer", "words"),
    [
        ("subsets", PAIR, "[[], [], [], []]", "Store a copy"),
        ("queens", FOUR, [["...."] * 4] * 2, "Store a copy"),
        ("subsets", TWINS, "[[],[1],[2],[1,2],[2],[1,2],[2,2],[1,2,2]]", "does not skip repeats"),
        ("subsets", TWINS, "8", "does not skip repeats"),
        ("subsets", TWINS | {"unique": False}, "6", "skips repeats, and here they count"),
        ("subsets", TWINS, "[[],[1],[2],[1,2]]", "skips too many"),
        ("subsets", PAIR, "[[],[1],[2],[1,2],[2,1]]", "more than one order"),
        ("subsets", PAIR, "1\n2\n1 2", "Only the empty result"),
        ("subsets", {"items": [5, 6]}, "[[],[0],[1],[0,1]]", "positions"),
        ("subsets", PAIR, "3", "one too few"),
        ("subsets", PAIR, "[[],[1],[2],[1,2]]\nTotal: 5", "gives its count as 5, but lists 4"),
        ("subsets", PAIR, "Expected: [[],[1],[2],[1,2]]\nResult: []", "4 missing"),
        ("subsets", PAIR, "1\n2\n1 2\n\nTotal: 3", "1 missing"),
        ("subsets", PAIR, "Case #1:\n1\n2\n1 2", "1 missing"),
        ("subsets", PAIR, "2\n[]", "missing"),
        ("combinations", {"n": 3, "k": 2}, "got [[1 2]], want [[1 2] [1 3] [2 3]]", "2 missing"),
        ("combinations", {"n": 3, "k": 2}, "expected: <[[1, 2], [1, 3], [2, 3]]> but was: <[[1, 2]]>", "2 missing"),
        ("permutations", ABC, "abc\nacb\nbac\nbca\ncab\naxx\ncba", "1 extra"),
        ("boggle", WORDS, "cat\ncats\nthe", "1 extra"),
        ("crush", CRUSH, "Your Code's output is:\n123\n444\n231\nIt's Correct output is:\n000\n123\n231", "difference"),
        ("queens", {"n": 8}, "93", "one too many"),
        ("combinations", {"n": 4, "k": 2}, "[[1,2],[1,3],[2,3]]", "ends one early"),
        ("combinations", {"n": 4, "k": 2}, "12", "every order"),
        ("combinations", {"n": 3, "k": 1}, "[[1, 2, 3]]", "has 3 items, not 1"),
        ("permutations", PAIR, "[[1,2],[2,1],[1,1]]", "uses “1” 2 times"),
        ("permutations", KTH, "1432", "counted from 1"),
        ("queens", FOUR, "[[1,3,0,2],[2,0,3,1],[0,1,2,3]]", "attack each other"),
        ("queens", FOUR, "2413", "stops at the first"),
        ("paths", {"grid": "S./.E"}, "1", "colour"),
        ("paths", {"grid": "S../.../..E"}, "RRDD", "4 free cells unvisited"),
        ("boggle", WORDS, "Cat\nCats\nDog", "“DOG” is not on the board"),
        ("boggle", WORDS, "cat cat cats", "“CAT” is listed 2 times, and should be listed once"),
        ("boggle", WORDS | {"board": "ca/tt"}, "cat cat", "once for each path"),
        ("boggle", WORDS | {"board": "ca/tt"}, "cat cat cat", "“CAT” is listed 3 times, and should be listed once"),
        ("boggle", {"board": "ca/ts", "guess": "cat", "diagonals": False}, "true", "Diagonals are off"),
    ],
)
def test_a_wrong_output_gets_its_likely_cause(api, route, fields, answer, words):
    reply = api(f"{route}/check", **fields, answer=answer)
    assert reply["correct"] is False
    assert words in reply["message"]


def test_a_repeat_is_counted(api, client):
    fields = {"items": "1,2", "answer": "[[],[1],[2],[1,2],[1],[1]]"}
    assert api("subsets/check", **fields)["times"] == [3]
    assert "× 3" in client.get("/subsets", query_string=fields).text


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("subsets", {"items": "b,a,b", "unique": "false"}),
        ("permutations", {"items": "3,1,2", "order": "lex"}),
        ("queens", {"n": "6"}),
        ("paths", {"grid": "S../.../..E"}),
    ],
)
def test_each_missing_result_leads_to_the_step_that_finds_it(client, api, name, fields):
    fields = fields | {"answer": "[]"}
    commands = re.findall(r'value="(find=[^"]*)"', client.get(f"/{name}", query_string=fields).text)
    steps = api(f"{name}/trace", **fields, limit=1000)["steps"]
    missing = api(f"{name}/check", **fields)["missing"]
    assert len(commands) == len(missing) > 1
    for command, result in zip(commands, missing, strict=True):
        address = client.post(f"/{name}", data=fields | {"go": unescape(command)}).location
        found = steps[int(re.search(r"step=(\d+)", address)[1]) - 1]["result"]
        assert "tab=search" in address
        assert sorted(found) == sorted(result) if name == "subsets" else found == result
