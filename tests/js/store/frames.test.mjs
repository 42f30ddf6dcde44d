import assert from "node:assert/strict";
import { test } from "node:test";
import { cachedFrame } from "../../../static/js/state/rules/frames.js";
import { isAnswered } from "../../../static/js/state/rules/model.js";
import { PUZZLE, Server } from "./fake-server.mjs";
import { edit, frame, MISHAPS, step, Tab, work } from "./fake-tab.mjs";

// A busy server has time for no frames beside its reply. The delay is how many steps a response takes to come.
for (const framesWithAReply of [15, 0]) {
  for (const delay of [0, 5, 200]) {
    for (const move of [1, -1]) {
      test(`100 steps of ${move} take at most 10 requests: ${framesWithAReply} frames a reply, delay ${delay}`, () => {
        const tab = new Tab("/page?board=1&step=500", PUZZLE, Object.assign(new Server(PUZZLE), { framesWithAReply }));
        for (let steps = 1; steps <= 100; steps++) {
          tab.hurry(step(move));
          while (!isAnswered(tab.model)) tab.respond(undefined, tab.waiting[0]);
          if (steps % (delay + 1) === 0) for (const asked of tab.waiting) tab.respond(undefined, asked);
          tab.wait(30);
        }
        tab.settle();
        assert.equal(tab.query.step, String(500 + 100 * move));
        assert.ok(tab.requests.length <= 10, `${tab.requests.length} requests`);
      });
    }
  }
}

test("a step shows with no response at all", () => {
  const tab = new Tab("/page?board=1&step=500");
  tab.hurry(step(1));
  assert.equal(tab.model.shown.state.player.index, 501);
});

test("frames of an old board are not shown for a new one, even those that come late", () => {
  const tab = new Tab("/page?board=1");
  tab.wait(0);
  const [late] = tab.waiting.splice(0);
  tab.hurry(edit("2"));
  tab.respond();
  tab.respond(undefined, late);
  for (const action of [step(1), frame(20)]) {
    tab.does(action);
    assert.equal(tab.screen, new Tab(tab.url).screen);
  }
});

test("a look at a frame of the board on screen is not given one of a newer board", () => {
  const tab = new Tab("/page?board=1");
  tab.send("holdScreen", { isHeld: true });
  tab.hurry(work("random=7"));
  tab.respond();
  const { shown, latest } = tab.model;
  assert.deepEqual(
    [shown, latest].map(({ fields }) => Boolean(cachedFrame(tab.model, fields, 1))),
    [false, true],
  );
});

test("a frame does not leave the headline of an old input", () => {
  const tab = new Tab("/page?board=1");
  tab.hurry(work("random=7"));
  tab.send("holdScreen", { isHeld: true });
  tab.hurry(step(1));
  tab.respond();
  tab.send("holdScreen", { isHeld: false });
  tab.settle();
  assert.deepEqual([tab.query.step, tab.headline], ["1", new Tab(tab.url).headline]);
});

test("a step waits for a frame that is on its way, and asks for itself if that fails", () => {
  const tab = new Tab("/page?board=1");
  tab.wait(0);
  tab.hurry(frame(20));
  assert.equal(tab.waiting.length, 1);
  tab.respond(MISHAPS.dropped, tab.waiting[0]);
  tab.respond();
  assert.equal(tab.model.shown.state.player.index, 20);
});

test("steps that wait for the server go as one", () => {
  const tab = new Tab("/page?board=1");
  tab.hurry(edit("2"), step(1), step(1), step(1));
  tab.respond();
  assert.equal(tab.waiting.at(-1).values.go, "move=3");
});

test("a server that sends few frames is asked again only as they run out, and for plenty once it recovers", () => {
  const tab = new Tab("/page?board=1&step=500");
  const allFrames = tab.server.frames.bind(tab.server);
  const readyAfter = (steps, most) => {
    tab.server.frames = (values, indices) => allFrames(values, indices.slice(0, most));
    for (let taken = 0; taken < steps; taken++) {
      tab.hurry(step(1));
      assert.ok(isAnswered(tab.model), "a step had to wait");
      for (const asked of tab.waiting) tab.respond(undefined, asked);
    }
    return Math.max(...Object.keys(tab.model.frames)) - tab.model.shown.state.player.index;
  };
  assert.ok(readyAfter(60, 12) <= 20);
  assert.ok(readyAfter(20, 64) >= 48);
});
