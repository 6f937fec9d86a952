// The lesson: a step's words, an editor, and the report. Every sentence comes from Python.

import { board, element, lines, readOut, voice } from "./board.js";
import { importModule } from "./downloads.js";
import { chooseFile, saveFile } from "./files.js";
import { Judge } from "./judging.js";
import { start } from "./main.js";
import { copy } from "./sharing.js";
import { Work } from "./work.js";

start(["editor.js", "judge.js"], async (files) => {
  const judge = new Judge(files);
  const [lesson, { makeEditor }] = await Promise.all([judge.opening, importModule(files["editor.js"])]);
  if (!lesson) throw new Error("The worker did not start.");
  showLesson(lesson, judge, makeEditor);
  loading.finish();
});

function showLesson(lesson, judge, makeEditor) {
  const { words, steps } = lesson;
  const work = new Work(() => tell(words.not_kept));
  let step = steps[lesson.number - 1] ?? steps.find((each) => !work.isDone(each)) ?? steps.at(-1);

  const editor = makeEditor({
    code: work.code ?? lesson.starter,
    attributes: { "aria-labelledby": "editor", "aria-describedby": "keys", tabindex: 0 },
    onChange: (code) => (work.code = code),
    onRun: run,
  });
  const list = element("ol");
  const heading = element("h1", { tabindex: -1 });
  const task = element("div");
  const stop = button("stop", () => judge.stop());
  const runButton = button("run", run, "primary");
  const progress = element("span", { class: "aside" });
  const notice = element("div", { class: "notice", "aria-live": "polite" }, lesson.notice);
  const outcome = element("div", { class: "outcome" });
  const games = element("div");
  const tools = [button("save", save), button("open", open), button("copy", copyWork), button("again", startAgain)];
  document.getElementById("game").append(
    element("nav", { class: "steps", "aria-label": words.steps }, list),
    element("div", { class: "desk" },
      heading,
      task,
      element("h2", { id: "editor" }, words.editor),
      editor.element,
      element("p", { id: "keys", class: "aside" }, words.keys),
      element("div", { class: "buttons" }, runButton, stop, button("undo", editor.undo), progress),
    ),
    element("div", { class: "report" }, element("h2", {}, words.report), outcome, games),
    element("div", { class: "tools" }, element("div", { class: "buttons" }, ...tools), notice, voice),
  );
  stop.disabled = true;
  history.replaceState(step.number, "", linkOf(step));
  showStep(step);

  addEventListener("popstate", ({ state }) => showStep(steps[state - 1] ?? step));
  addEventListener("storage", ({ key }) => { // in another tab
    if (!key?.includes("/lesson/")) return;
    work.load();
    if (work.code !== undefined && work.code !== editor.code) editor.code = work.code;
    showTicks();
  });

  function button(name, action, look = "") {
    return Object.assign(element("button", { class: look }, words[name]), { onclick: action });
  }

  function tell(...parts) {
    notice.replaceChildren(...parts);
  }

  // Steps

  function linkTo(other, ...children) {
    const link = element("a", { href: linkOf(other) }, ...children);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goTo(other);
    };
    return link;
  }

  function goTo(other) {
    history.pushState(other.number, "", linkOf(other));
    showStep(other);
    tell();
    heading.focus();
  }

  function showStep(chosen) {
    if (!stop.disabled) judge.stop();
    step = chosen;
    document.title = `${step.heading} - guess-tui`;
    heading.textContent = step.heading;
    task.replaceChildren(...step.paragraphs.map(paragraph));
    showReport({ faults: [[words.not_run, "aside"]] });
    showTicks();
  }

  function showTicks() {
    list.replaceChildren(...steps.map((each) => {
      const tick = work.isDone(each) ? [element("b", { role: "img", "aria-label": words.done }, "✓")] : [];
      const link = linkTo(each, `${each.number} `, element("span", {}, each.title), " ", ...tick);
      if (each === step) link.setAttribute("aria-current", "step");
      return element("li", {}, link);
    }));
  }

  // Running

  async function run() {
    if (!stop.disabled) return;
    const [asked, code] = [step, editor.code];
    stop.disabled = false;
    showReport({ faults: [[words.running, "aside"]] });
    readOut(outcome);
    const report = await judge.run(code, step.number, (text) => (progress.textContent = text));
    if (document.activeElement === stop) runButton.focus();
    stop.disabled = true;
    progress.textContent = "";
    if (asked !== step) return;
    if (report.board) work.note(step, report.won, code);
    showReport(report.failure ? { faults: [[words[report.failure], "bad"]] } : report);
    if (code === editor.code) editor.mark(report.line);
    showTicks();
    readOut(outcome);
    outcome.scrollIntoView({ block: "nearest" });
  }

  function showReport(report) {
    const about = report.board ? [[report.heading, "aside"], ...report.verdict] : [];
    const parts = [...lines(about), ...lines(report.faults), ...(report.won >= step.wins ? [ending()] : [])];
    outcome.replaceChildren(...parts);
    games.replaceChildren(...(report.board ? board(report, words) : []));
    editor.mark();
  }

  function ending() {
    const [done, afterwards] = step.ending;
    const onwards = steps.slice(step.number, step.number + 1).map((next) => linkTo(next, words.next));
    return element("div", { class: "done" }, element("p", {}, element("b", {}, done), " ", afterwards), ...onwards);
  }

  // Keeping

  function save() {
    saveFile(lesson.file, editor.code, "text/x-python");
  }

  async function open() {
    const file = await chooseFile(lesson.mostBytes + 1);
    if (!file) return;
    const { code, notice: refusal, failure } = await judge.read(file);
    tell(refusal ?? words[failure ?? "opened"]);
    if (code !== undefined) editor.code = code;
  }

  async function copyWork() {
    if (!steps.some((each) => work.best(each))) return tell(words.no_work);
    const text = work.asText(steps, words);
    tell(...((await copy(text)) ? [words.copied] : [words.not_copied, element("pre", {}, text)]));
  }

  function startAgain() {
    if (!confirm(words.sure)) return;
    work.clear();
    editor.code = lesson.starter;
    goTo(steps[0]);
  }
}

function linkOf(step) {
  return `?${loading.inLanguage(`play=bot&step=${step.number}`)}`;
}

/** What stands between backticks is code. */
function paragraph(text) {
  return element("p", {}, ...text.split("`").map((piece, at) => (at % 2 ? element("code", {}, piece) : piece)));
}
