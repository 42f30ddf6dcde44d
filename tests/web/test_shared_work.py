"""Many people at once: equal requests share their work, and short work waits its turn."""

import gzip
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.samples import open_grid
from tests.servers import wait_until
from webapp.cache import Cache
from webapp.problems.queens.problem import Queens
from webapp.problems.queens.walkthrough import QueensWalkthrough
from webapp.web.screens import frames_ahead
from webapp.web.serving.gate import Ticket
from webapp.web.serving.services import services


def count_calls(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)

    def counted(*arguments):
        calls.append(arguments)
        return original(*arguments)

    monkeypatch.setattr(owner, name, counted)
    return calls


def all_at_once(client, addresses):
    with ThreadPoolExecutor(len(addresses)) as pool:
        return list(pool.map(lambda address: client.application.test_client().get(address), addresses))


@pytest.mark.parametrize("address", ["/queens?n=8&tab=pruning", "/queens/picture.png?n=8", "/queens/table.csv?n=8"])
def test_sixty_people_share_one_solve(make_client, monkeypatch, address):
    solves = count_calls(monkeypatch, Queens, "solve")
    replies = all_at_once(make_client(allowance_seconds=0), [address] * 60)
    assert {(reply.status_code, reply.data) for reply in replies} == {(200, replies[0].data)}
    assert len(solves) == 1


def test_different_short_work_waits_in_line(make_client):
    replies = all_at_once(make_client(allowance_seconds=0), [f"/queens?n=6&step={step}" for step in range(40)])
    assert [re.search(r"Step (\d+) of", reply.text)[1] for reply in replies] == [str(step) for step in range(40)]


def test_small_work_passes_those_who_wait_for_a_slot(make_client):
    client = make_client(allowance_seconds=30)
    gate = client.application.extensions["gridtrace"].gate
    hog = Ticket(gate, waits_for_slot=True)
    large = {"nums": "1 " * 200_000, "quantity": "1"}
    with ThreadPoolExecutor(8) as pool:
        waiting = [pool.submit(client.application.test_client().post, "/api/distribute", json=large) for _ in range(8)]
        wait_until(lambda: len(gate._line) == 8)
        assert client.post("/api/queens", json={"n": 6}).json["count"] == "4"
        hog.close()
        assert [reply.result().json["feasible"] for reply in waiting] == [True] * 8


def test_a_kept_reply_is_the_reply(make_client, client):
    caching = make_client()
    for address in ("/queens?n=5&embed=true", "/subsets?items=a,b", "/subsets?items=[", "/crush/results.csv"):
        first, zipped = caching.get(address), caching.get(address, headers={"Accept-Encoding": "gzip"})
        again = caching.get(address)
        assert first.data == again.data == gzip.decompress(zipped.data)
        assert first.headers == again.headers
        assert (again.status_code, again.headers.get("X-Frame-Options")) == (
            client.get(address).status_code,
            client.get(address).headers.get("X-Frame-Options"),
        )


def test_a_picture_is_not_sent_twice(make_client):
    client = make_client()
    first = client.get("/queens/picture.svg?n=5")
    assert first.headers["Cache-Control"] == "public, max-age=86400"
    assert client.get("/queens/picture.svg?n=5", headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert client.get("/queens/picture.svg?n=6", headers={"If-None-Match": first.headers["ETag"]}).status_code == 200


def test_a_picture_that_ran_out_of_time_is_soon_drawn_again(make_client):
    reply = make_client(budget_seconds=0).get("/paths/picture.svg", query_string={"grid": open_grid(11, 11)})
    assert reply.cache_control.max_age == 10


@pytest.mark.parametrize("command", ["random=any", "jump=random"])
def test_chance_is_not_shared(make_client, command):
    client, form = make_client(), {"items": ",".join(map(str, range(20))), "go": command}
    assert len({client.post("/permutations", data=form).location for _ in range(3)}) == 3


def test_a_search_is_run_once_for_all_who_step_through_it(make_client, client, monkeypatch):
    caching, runs = make_client(), count_calls(monkeypatch, QueensWalkthrough, "search")
    forms = [{"n": "8", "tab": "search", "step": str(step), "frames": "5000,5001"} for step in (9000, 20, 4999)]
    windows = [caching.post("/queens/frames", data=form).json["frames"] for form in forms]
    assert len(runs) == 1
    without_clock = [
        re.sub(r"now&#34;:[\d.]+", "", frame) for frame in client.post("/queens/frames", data=forms[2]).json["frames"]
    ]
    assert all([re.sub(r"now&#34;:[\d.]+", "", frame) for frame in window] == without_clock for window in windows)


def test_a_class_keeps_its_searches_in_the_cache_as_it_steps(make_client, monkeypatch):
    # A twentieth of a class of 100, in a twentieth of the usual cache.
    client, runs = make_client(cache_megabytes=1.6), count_calls(monkeypatch, QueensWalkthrough, "search")
    for first in (1, 13):
        for blocked in range(5):
            form = {"board": "/".join(["." * blocked + "#" + "." * (7 - blocked), *["." * 8] * 7]), "tab": "search"}
            frames = ",".join(map(str, range(first, first + 12)))
            assert len(client.post("/queens/frames", data=form | {"frames": frames}).json["frames"]) == 12
    assert len(runs) == 5


def test_a_recording_that_outgrows_the_cache_leaves_it(make_client, monkeypatch):
    client, runs = make_client(cache_megabytes=1), count_calls(monkeypatch, QueensWalkthrough, "search")
    for step in (0, 100_000, 100_001):
        client.get(f"/queens?n=10&step={step}")
    assert len(runs) == 2


def test_the_cache_is_bounded_in_bytes():
    cache = Cache(100_000)
    for key in range(10):
        cache.put(key, f"value {key}", 30_000)
    assert [key for key in range(10) if cache.get(key)] == [7, 8, 9]
    assert not cache.put("huge", "value", 60_000)


def test_a_failure_reaches_all_who_waited_and_is_not_kept():
    cache, may_fail = Cache(100_000), Event()

    def fail():
        may_fail.wait(60)
        raise KeyError

    with ThreadPoolExecutor(2) as pool:
        asked = [pool.submit(cache.share, "key", fail) for _ in range(2)]
        may_fail.set()
        assert [type(each.exception()) for each in asked] == [KeyError, KeyError]
    assert cache.share("key", lambda: 5) == 5


def test_a_window_of_frames_is_short_while_others_are_waiting(make_client, monkeypatch):
    monkeypatch.setattr(frames_ahead, "monotonic", lambda: 0)
    client, form = make_client(), {"n": "6", "tab": "search", "frames": ",".join(map(str, range(1, 21)))}
    with client.application.app_context():
        others = [Ticket(services().gate) for _ in range(2)]
    assert len(client.post("/queens/frames", data=form).json["frames"]) == frames_ahead.FRAMES_IN_A_CROWD
    for ticket in others:
        ticket.close()
    assert len(client.post("/queens/frames", data=form | {"step": "1"}).json["frames"]) == 20
