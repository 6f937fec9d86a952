// The lesson's page: a step's words, an editor, and the report. Every sentence comes from Python.
// See browser/lesson/page.py for the Python half, starting.js for the start, and work.js for what is kept.

/* global loading */

import { board, button, element, lines, readOut, voice } from "./board.js";
import { fill, finishedElements, lastRunElements, reportElements } from "./outcome.js";
import { startLesson } from "./starting.js";
import { makeTools } from "./tools.js";
import { isAboutWork } from "./work.js";

startLesson(showLesson).catch(reportError); // the loading screen listens for errors

function showLesson({ lesson, linkedStep, work, judge, loader, makeEditor }) {
  const { words, steps } = lesson;
  const reports = new Map(); // by step: the last report that this page got, with the `code` that it is about
  let step = linkedStep ?? work.nextStep;
  let currentRun; // while a run is going on: its `code`

  const editor = makeEditor({
    attributes: { "aria-labelledby": "editor", "aria-describedby": "keys", tabindex: 0 },
    onChange: (code) => work.setDraft(step, code),
    onRun: run,
  });
  const tools = makeTools({ lesson, work, judge, loader, editor, onWorkReplaced });
  const stepList = element("ol");
  const heading = element("h1", { tabindex: -1 });
  const task = element("div");
  const codeOrigin = element("p", { class: "origin", "aria-live": "polite" });
  const runButton = button(words.run, run, "primary");
  const stopButton = button(words.stop, () => judge.stop());
  const takeCodeButton = button("", takeEarlierCode, "minor");
  const progress = element("span", { class: "aside" });
  const outcome = element("div", { class: "outcome" });
  const games = element("div");
  document.getElementById("game").append(
    element("nav", { class: "steps", "aria-label": words.steps }, stepList),
    element("div", { class: "desk" },
      heading,
      task,
      element("h2", { id: "editor" }, words.editor),
      codeOrigin,
      editor.element,
      element("p", { id: "keys", class: "aside" }, words.keys),
      element("div", { class: "buttons" }, runButton, stopButton, button(words.undo, editor.undo), takeCodeButton, progress),
    ),
    element("div", { class: "report" }, element("h2", {}, words.report), loader.element, outcome, games, voice),
    tools.element,
  );
  stopButton.disabled = true;
  history.replaceState(step.number, "", addressOf(step));
  openStep(step);
  loader.onStart = onPythonStarted;
  if (!loader.isLoading) onPythonStarted();

  addEventListener("popstate", ({ state }) => openStep(steps[state - 1] ?? step));
  addEventListener("storage", followOtherTab);
  // A page that Back brings out of the browser's cache has missed all changes, even Start again.
  addEventListener("pageshow", ({ persisted }) => persisted && showWorkAfresh());
  // An on-screen keyboard's keys have no `code`. The style shows the hint about keys by this class.
  addEventListener("keydown", ({ code }) => code && document.documentElement.classList.add("has-keys"));

  // Steps

  function linkTo(other, ...children) {
    const link = element("a", { href: addressOf(other) }, ...children);
    link.onclick = (event) => {
      const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (wantsNewTab) return;
      event.preventDefault();
      goTo(other);
    };
    return link;
  }

  function goTo(other) {
    history.pushState(other.number, "", addressOf(other));
    if (other !== step) openStep(other);
    tools.tell();
    heading.focus();
  }

  /** Show a step. One that has no code yet starts with a copy of the nearest earlier step's. */
  function openStep(chosen) {
    step = chosen;
    const source = work.draft(step) === undefined ? work.stepToCopyFrom(step) : undefined;
    if (source) work.setDraft(step, work.draft(source));
    showStep();
    if (source) codeOrigin.textContent = fill(words.inherited, source);
  }

  /** Draw the current step from the stored work, with nothing to undo. This stores nothing. */
  function showStep() {
    abandonRun();
    document.title = `${step.heading} - guess-tui`;
    heading.textContent = step.heading;
    task.replaceChildren(...step.paragraphs.map(paragraph));
    codeOrigin.textContent = "";
    editor.reset(work.draft(step) ?? lesson.starter);
    showResults();
  }

  function showStepList() {
    stepList.replaceChildren(...steps.map((each) => {
      const tick = work.finished(each) ? [element("b", { role: "img", "aria-label": words.done }, "✓")] : [];
      const link = linkTo(each, `${each.number} `, element("span", {}, each.title), " ", ...tick);
      if (each === step) link.setAttribute("aria-current", "step");
      return element("li", {}, link);
    }));
    const source = work.stepToCopyFrom(step);
    takeCodeButton.hidden = !source;
    takeCodeButton.textContent = source ? fill(words.take_code, source) : "";
  }

  function takeEarlierCode() {
    const source = work.stepToCopyFrom(step);
    if (!source) return;
    editor.code = work.draft(source);
    codeOrigin.textContent = fill(words.code_taken, source);
  }

  // When the work changes from outside the editor

  function onWorkReplaced() {
    step = work.nextStep;
    showWorkAfresh();
    goTo(step);
  }

  /** Leave nothing of earlier work on the page, since the next learner may be another person. */
  function showWorkAfresh() {
    reports.clear();
    voice.replaceChildren();
    tools.reset();
    showStep();
  }

  function followOtherTab(event) {
    const wasWorkDeleted = isAboutWork(event) && event.newValue === null;
    if (wasWorkDeleted) {
      work.forgetUnsaved();
      showWorkAfresh();
      return;
    }
    work.storeUnsaved(); // any change may have made room
    if (!isAboutWork(event)) return;
    const draft = work.draft(step);
    if (draft !== undefined && draft !== editor.code) editor.code = draft;
    tools.showName();
    if (!currentRun) showResults();
  }

  // Running

  function onPythonStarted() {
    if (loader.notice) tools.tell(loader.notice);
    if (currentRun) showMessage(words.running, "aside");
    else if (outcome.textContent === words.no_python) showResults(); // that is no longer true
  }

  async function run() {
    if (currentRun) return;
    const { code } = editor;
    const thisRun = { code };
    setCurrentRun(thisRun);
    work.setDraft(step, code);
    showMessage(loader.isLoading ? words.run_waits : words.running, "aside");
    if (loader.isLoading) outcome.scrollIntoView({ block: "nearest" }); // the progress is just above it
    const report = await judge.run(code, step.number, (text) => (progress.textContent = text));
    if (currentRun !== thisRun) return; // it was abandoned
    setCurrentRun(undefined);
    if (report.failure) {
      showMessage(words[report.failure], "bad");
    } else {
      work.addRun(step, { won: report.won ?? null, code }, report.isDone);
      reports.set(step, { ...report, code });
      showResults();
      readOut(outcome);
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  function setCurrentRun(newRun) {
    currentRun = newRun;
    if (document.activeElement === stopButton) runButton.focus(); // a disabled button loses the focus
    stopButton.disabled = !newRun;
    progress.textContent = "";
  }

  /** Stop any run, and ignore its report, which no longer belongs to what the page shows. */
  function abandonRun() {
    if (!currentRun) return;
    judge.stop();
    setCurrentRun(undefined);
  }

  function showMessage(text, role) {
    outcome.replaceChildren(...lines([[text, role]]));
    games.replaceChildren();
    editor.mark();
    readOut(outcome);
  }

  /** Show the ticks, and the step's last run: its whole report if this page still has that. */
  function showResults() {
    const kept = reports.get(step);
    const report = kept?.code === work.last(step)?.code ? kept : undefined;
    const nextStep = steps[step.number]; // steps are numbered from 1, and the list from 0
    const nextLinks = nextStep ? [linkTo(nextStep, words.next)] : [];
    outcome.replaceChildren(
      ...(report ? reportElements(report) : lastRunElements(step, work, words)),
      ...finishedElements(step, work, words, report?.ending, nextLinks),
    );
    games.replaceChildren(...(report?.board ? board(report, words) : []));
    editor.mark(report?.code === editor.code ? report.line : undefined);
    showStepList();
  }
}

function addressOf(step) {
  return `?${loading.inLanguage(`play=bot&step=${step.number}`)}`;
}

/** A paragraph in which the text between backticks is code. */
function paragraph(text) {
  const pieces = text.split("`").map((piece, index) => (index % 2 === 1 ? element("code", {}, piece) : piece));
  return element("p", {}, ...pieces);
}
