// The top of the lesson's report: how a run went, and whether its step is finished.

import { element, lines } from "./board.js";

/** Fill in each {placeholder} of a sentence. The values stay text, whatever signs they hold. */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** For example, "Wins 7 of 100." */
export function describeRun(run, step, words) {
  return run.won === null ? words.could_not_play : fill(step.result, run);
}

/** The score and the faults in a report from Python. */
export function reportElements(report) {
  const score = report.board ? [[report.heading, "aside"], ...report.verdict] : [];
  return [...lines(score), ...lines(report.faults)];
}

/** What is known of a step's last run without its report, which lasts only as long as the page. */
export function lastRunElements(step, work, words) {
  const invitation = lines([[words.not_run, "aside"]]);
  const run = work.last(step);
  if (!run) return invitation;
  const result = fill(words.last_run, { result: describeRun(run, step, words) });
  const listing = run.code === work.draft(step) ? [] : [foldedCode(words.last_code, run.code)];
  return [...lines([[result, "title"]]), ...listing, ...invitation];
}

/** The box for a finished step. `ending` has Python's closing words, if the run just shown earned them. */
export function finishedElements(step, work, words, ending, nextLinks) {
  const run = work.finished(step);
  if (!run) return [];
  const summary = fill(words.finished, { result: describeRun(run, step, words) });
  const sentences = ending ? [element("b", {}, ending.done), " ", ending.afterwards] : [summary];
  const box = element("div", { class: "done" }, element("p", {}, ...sentences), ...nextLinks);
  return run.code === work.draft(step) ? [box] : [box, foldedCode(words.finished_code, run.code)];
}

function foldedCode(label, code) {
  return element("details", {}, element("summary", {}, label), element("pre", {}, code));
}
