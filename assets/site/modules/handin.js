// The work that a learner hands in: each step's result and code, as text to copy or as a sheet to print.

import { element } from "./board.js";
import { describeRun, fill } from "./outcome.js";

export function handInText(work, words) {
  const { title, details, steps } = contents(work, words);
  const stepTexts = steps.map(({ heading, result, code }) => `${heading}\n${result}\n\n${code}`.trimEnd());
  return `${[[title, ...details].join("\n"), ...stepTexts].join("\n\n\n")}\n`;
}

export function handInElements(work, words) {
  const { title, details, steps } = contents(work, words);
  const sections = steps.map(({ heading, result, code }) => {
    const listing = code ? [element("pre", {}, code)] : [];
    return element("section", {}, element("h2", {}, heading), element("p", {}, result), ...listing);
  });
  return [element("h1", {}, title), ...details.map((text) => element("p", {}, text)), ...sections];
}

function contents(work, words) {
  const date = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  const name = work.name.trim();
  const nameLines = name ? [fill(words.name_line, { name })] : [];
  return {
    title: `guess-tui: ${words.lesson}`,
    details: [...nameLines, fill(words.date_line, { date })],
    steps: work.steps.map((step) => ({ heading: step.heading, ...resultOf(step, work, words) })),
  };
}

/** The run that finished the step, or else its last run. */
function resultOf(step, work, words) {
  const finished = work.finished(step);
  const run = finished ?? work.last(step);
  if (!run) return { result: words.not_tried, code: "" };
  const state = finished ? words.is_done : words.is_not_done;
  return { result: `${describeRun(run, step, words)} ${state}`, code: run.code.trimEnd() };
}
