// The buttons that test the visitor's code. They end by putting a report in the field `run`, for the server to show.

import { isFailure } from "../../sandbox/core/fixing/seeking.js";
import { postTo } from "../posting.js";
import { endpoint } from "../state/page.js";
import { picked } from "../state/rules/fields.js";
import { dispatch, onAction, onChange, onShow, parameters, shownReply, wanted } from "../state/store.js";
import { ask } from "./asking.js";
import { showObstacle } from "./brief.js";
import { about, keepWhatTheEditorShows } from "./editor.js";
import { isSeeking, isStillAbout, seek, seekingText, startFixing } from "./fixing.js";
import { asJson, followPlan } from "./following-a-plan.js";
import { PROBLEM_FIELDS, runnersUntil } from "./runners.js";
import { Sandbox } from "./sandbox.js";

const part = (name) => document.getElementById(`code-${name}`);
// A sandbox that has run nothing yet, so that no test inherits what an earlier one did to the runtime.
let spare = null;
let running = null;
let owesAVerdict = false;
// The verdict that a test took off the page, and the mark that holds its place until a reply comes.
let takenDown = null;

function takeVerdictDown() {
  if (!part("verdict")) return;
  takenDown = { verdict: part("verdict"), mark: new Comment() };
  takenDown.verdict.replaceWith(takenDown.mark);
}

// No reply will bring it back if its run is wanted again before any came, as after Apply and Undo offline.
function putVerdictBack() {
  const { run } = wanted();
  if (run && run === shownReply().fields.run) takenDown?.mark.replaceWith(takenDown.verdict);
}

function prepare(language) {
  const { adapter, name } = about(language) ?? {};
  if (!adapter || spare?.adapter === adapter) return;
  spare?.stop();
  spare = new Sandbox(adapter, name);
}

function takeSandbox(language) {
  prepare(language);
  const sandbox = spare;
  spare = null;
  return sandbox;
}

function tell(text, fraction) {
  if (part("status").textContent !== text) part("status").textContent = text;
  if (fraction === undefined) part("progress").removeAttribute("value");
  else part("progress").value = fraction;
}

function showRunning(isRunning, text) {
  const hadFocus = document.activeElement === part("stop");
  part("stop").hidden = part("progress").hidden = !isRunning;
  if (hadFocus) part("test").focus({ preventScroll: true });
  tell(text);
}

async function makeReport(fields, { isOnCall, isUnhurried }, signal) {
  const values = parameters({ ...fields, run: "", fix: "", recording: "" }, isOnCall ? { on_call: 1 } : {});
  const plan = await ask(`${endpoint}/plan`, values, signal);
  if (plan.obstacle) throw Object.assign(new Error(plan.obstacle), { field: plan.field });
  if (plan.refusal) {
    const fault = { kind: "unreadable", message: plan.refusal };
    return { report: { language: about(fields.language).language, fault } };
  }

  const { language } = plan.program;
  const sandbox = takeSandbox(language);
  signal.addEventListener("abort", () => sandbox.stop());
  const say = (...news) => signal.aborted || tell(...news);
  const { report, means } = await followPlan(plan, {
    sandbox,
    problem: parameters(picked(fields, plan.task?.reference ? [...PROBLEM_FIELDS, "call"] : ["exercise"])),
    runnerFor: runnersUntil(signal),
    ask: (path, values) => ask(part("box").dataset.root + path, values, signal),
    tell: say,
    onLoading: (fraction) => say(`Loading ${about(language).name}…`, fraction),
    isUnhurried,
  });
  return { report, means, seeksFix: plan.task?.seeksFix ?? true };
}

function stop(text = "", isError = false) {
  running?.abort();
  running = null;
  showRunning(false, text);
  part("status").className = isError ? "error" : "hint";
}

async function test(how) {
  stop();
  keepWhatTheEditorShows();
  const [mine, fields] = [new AbortController(), wanted()];
  running = mine;
  takeVerdictDown();
  dispatch({ set: { run: "", fix: "", hint: "", recording: "", moment: "" }, isSilent: true });
  showRunning(true, "Starting…");
  try {
    const { report, means, seeksFix } = await makeReport(fields, how, mine.signal);
    if (running !== mine) return;
    const { code = "", call = "", stdin = "" } = fields;
    // The time makes it a new state even when all else is as in the last test.
    const at = Date.now();
    // The search takes over the sandbox and the requests.
    const wantsFix = seeksFix && isFailure(report) && isStillAbout(fields);
    if (wantsFix) running = null;
    stop();
    owesAVerdict = true;
    if (wantsFix) seek({ at, fields, abort: () => mine.abort(), report, ...means });
    const run = asJson({ ...report, code, call, stdin, at });
    dispatch({ set: { run, fix: wantsFix ? seekingText(at) : "" }, isSilent: true });
  } catch (error) {
    if (running !== mine) return;
    stop(showObstacle(error) ? "Nothing was compared. See the box marked in red." : error.message, true);
  }
}

function openCheck({ address, fields }) {
  postTo(address, { ...JSON.parse(fields), answer: part("printed")?.textContent ?? part("verdict").dataset.output });
}

function ruleOut(line) {
  const lines = wanted().ruled_out.split("\n").filter(Boolean);
  return { ruled_out: [...new Set([...lines, line])].join("\n") };
}

function testWith(set) {
  dispatch({ set });
  test({});
}

function prepareForCode() {
  const { codeLanguage } = shownReply().state.hints;
  // A start would take the processor from a search.
  if (codeLanguage && !running && !isSeeking()) prepare(codeLanguage);
}

export function startTesting() {
  startFixing(() => test({}), prepareForCode);
  part("test").addEventListener("click", () => test({}));
  part("run").addEventListener("click", () => test({ isOnCall: true }));
  document.getElementById("verdict").addEventListener("click", ({ target }) => {
    if (target.id === "code-finish") test({ isUnhurried: true });
    if (target.id === "code-judge") testWith({ task: target.dataset.task });
    if (target.id === "code-any-order") testWith({ any_order: target.value });
    if (target.id === "code-rule-out") testWith(ruleOut(target.value));
    if (target.id === "code-check") openCheck(target.dataset);
  });
  part("stop").addEventListener("click", () => stop("Stopped."));
  // Why the last test ended may no longer be true after the visitor's next action.
  onAction(({ isSilent }) => {
    if (!running && !isSilent) stop();
  });
  onChange(putVerdictBack);
  // A pass is not left beside other code while the reply that takes it down is on its way.
  onChange(() => {
    if (part("verdict")?.dataset.verdict === "passed")
      part("verdict").hidden = wanted().code !== shownReply().fields.code;
  });
  const callBox = document.querySelector("[name=call]");
  const anyCall = callBox.placeholder;
  onShow(({ hints }, _, previous) => {
    callBox.placeholder = hints.codeCall ? `e.g. ${hints.codeCall}` : anyCall;
    const isVerdictNew = owesAVerdict && part("verdict");
    if (isVerdictNew) owesAVerdict = false;
    // Someone who is writing code will want its runtime. Someone who only opened a link may not.
    if (previous && (isVerdictNew || part("box").matches(":focus-within"))) prepareForCode();
  });
}
