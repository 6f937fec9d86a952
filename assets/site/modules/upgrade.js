// Copies the lesson's stored items of version 1 into those of version 2 (see work.js).
//
// Version 1 had one draft for all the steps, in `code`, and each step's best run in `1` to `6`.
// Those items are never changed here, so a full storage or a damaged item loses nothing.

import { parseRun } from "./work.js";

const VERSION = "2";

/** Whether there is work of version 1 that has not been copied yet. */
export function needsUpgrade(work) {
  const hasOldWork = work.item("code") !== undefined || oldRunsOf(work).length > 0;
  return hasOldWork && work.item("version") !== VERSION;
}

/** Fill in what version 2 does not have yet. If not all of it can be stored, the next visit tries again. */
export async function upgradeWork(work, judge) {
  if (!needsUpgrade(work)) return;
  const oldDraft = work.item("code");
  const oldRuns = oldRunsOf(work);

  for (const { step, run } of oldRuns) {
    if (work.finished(step)) continue;
    const { isDone } = await judge.checkOldRun(run, step.number);
    const newerRun = work.last(step);
    work.addRun(step, run, isDone);
    if (newerRun) work.addRun(step, newerRun, false);
  }

  const setDraftIfNone = (step, code) => work.draft(step) === undefined && work.setDraft(step, code);
  if (oldDraft !== undefined) setDraftIfNone(work.nextStep, oldDraft);
  for (const { step, run } of oldRuns) setDraftIfNone(step, run.code);

  if (work.isKept) work.setItem("version", VERSION);
}

function oldRunsOf(work) {
  return work.steps.map((step) => ({ step, run: parseRun(work.item(step.number)) })).filter(({ run }) => run);
}
