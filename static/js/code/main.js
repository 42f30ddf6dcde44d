// Starts the workbench.
import { startPage } from "../start.js";
import { startApplying } from "./applying.js";
import { startWorkbenchAttention } from "./attention.js";
import { startBrief } from "./brief.js";
import { startEditor } from "./editor.js";
import { startHandingIn } from "./handing-in.js";
import { startPractising } from "./practising.js";
import { startTesting } from "./testing.js";

startPage(
  startEditor,
  startTesting,
  startApplying,
  startBrief,
  startPractising,
  startHandingIn,
  startWorkbenchAttention,
);
