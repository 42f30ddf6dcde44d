"""What a user typed comes out of a spreadsheet as it went in, and is never run."""

import csv
import io
import json
import shutil
import subprocess
from urllib.parse import urlencode

import pytest

from webapp.web.exports import spreadsheet

CONVERTED = ["007", "1-2", "1/2", "MAR1", "Sept 2", "1. Mai", "3 PM", "1E5", "5%", "$5", "USD 5", "(5)", "1,000", " 7 "]
CONVERTED += ["TRUE", "false", "Wahr", "#N/A", "'tis", "١٢", 123456789012, 12345678901234567890, -(10**20)]
LEFT_ALONE = ["apple", "MARCH", "é", "Жук", "字", "Take 1.", "[1,2]", 'a,"b', "1;2", 42, -3, 99_999_999_999]
DEFUSED = {
    "=1+1": "'=1+1",
    " @A1": "' @A1",
    "-3": "'-3",
    "＝1": "'＝1",
    "a;=1+1": "a;'=1+1",
    'a\t"+1': "a\t'\"+1",
    '\'"&A1&"': "''\"&A1&\"",
    "9" * 256: "'" + "9" * 256,
}


def read_back(value):
    return next(csv.reader([spreadsheet.cell(value)]))[0]


@pytest.mark.parametrize("value", CONVERTED)
def test_what_would_be_converted_is_a_string_constant(value):
    assert read_back(value) == f'="{value}"'


@pytest.mark.parametrize("value", LEFT_ALONE)
def test_other_cells_are_left_alone(value):
    assert read_back(value) == str(value)


@pytest.mark.parametrize(("text", "written"), DEFUSED.items(), ids=lambda text: text[:10])
def test_what_cannot_be_a_safe_constant_gets_an_apostrophe(text, written):
    assert read_back(text) == written


@pytest.mark.skipif(not shutil.which("soffice"), reason="Needs Debian's libreoffice-calc-nogui")
@pytest.mark.slow
def test_libreoffice_shows_each_item_as_typed(client, tmp_path):
    items = [*CONVERTED, *LEFT_ALONE, *DEFUSED]
    file = client.get("/permutations/table.csv", query_string={"items": json.dumps(items)}).data
    (tmp_path / "in.csv").write_bytes(b"\r\n".join(file.split(b"\r\n")[:2]))
    # Commas, double quotes, UTF-8, US English, and the eager detection of dates and numbers that Excel has.
    options = ["--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", *options, "--outdir", "out", "in.csv"], cwd=tmp_path, check=True)
    _, shown = csv.reader(io.StringIO((tmp_path / "out/in.csv").read_text("utf-8-sig")))
    assert shown[1:] == [DEFUSED.get(item, str(item)) for item in items]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " "])
@pytest.mark.parametrize("file", ["results.csv", "table.csv"])
@pytest.mark.parametrize("page", ["permutations?", "subsets?tab=search&", "subsets?answer=[[]]&"])
def test_no_separator_starts_a_formula(client, page, file, separator):
    items = [f"a{before}=SUM(A1)" for before in (";", "; ", ';"', "\t", "\n", "\r", "|", " ", ",")]
    for item in items:
        text = client.get("/" + page.replace("?", f"/{file}?") + urlencode({"items": json.dumps([item, "b"])})).text
        assert "SUM" in text
        cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith("=SUM")]


def test_a_negative_number_does_not_open_a_formula_where_the_comma_is_a_decimal_point(client):
    text = client.get("/permutations/results.csv", query_string={"items": '[-3, "5+SUM(A1)"]'}).text
    assert text.splitlines()[1] == '-3,"5+SUM(A1)"'
