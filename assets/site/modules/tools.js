// The lesson's buttons for the work as a whole: save, open, hand in and start again.

import { button, element } from "./board.js";
import { chooseFile, readFile, saveFile } from "./files.js";
import { handInElements, handInText } from "./handin.js";
import { fill } from "./outcome.js";
import { askFirst } from "./question.js";
import { copy } from "./sharing.js";

const LONGEST_NAME = 60;

/**
 * Build the tools, and the warning that shows while the browser is not keeping the work.
 * `onWorkReplaced` is called after Start again, and after a work file is opened.
 */
export function makeTools({ lesson, work, judge, loader, editor, onWorkReplaced }) {
  const { words } = lesson;
  const isInFrame = window !== top;
  const bytesToRead = lesson.mostBytes + 1; // one more, so that Python notices a file that is too large

  let isSaveWaiting = false;

  const notice = element("div", { class: "notice", "aria-live": "polite" });
  const nameHolder = element("label", {}, words.name);
  const sheet = element("div", { class: "sheet" }); // shown only on paper
  const warningText = element("span", { role: "alert" });
  const warning = element("section", { class: "warning", "aria-label": words.save },
    warningText,
    button(words.save, saveWork),
  );
  const panel = element("div", { class: "tools" },
    element("div", { class: "buttons" },
      button(words.save, saveWork),
      button(words.open, async () => open(await chooseFile(bytesToRead))),
      button(words.save_code, () => download(lesson.file, editor.code, "text/x-python")),
      button(words.again, startAgain),
    ),
    element("div", { class: "buttons" }, nameHolder, button(words.copy, copyWork), button(words.print, printWork)),
    notice,
  );
  document.body.prepend(warning);
  document.body.append(sheet);

  work.onStore = showWarningIfTrue;
  showWarningIfTrue();
  reset();

  addEventListener("beforeprint", () => sheet.replaceChildren(...handInElements(work, words)));
  addEventListener("keydown", (event) => {
    const isSaveKey = (event.ctrlKey || event.metaKey) && !event.altKey && event.key?.toLowerCase() === "s";
    if (!isSaveKey) return;
    event.preventDefault();
    if (!event.repeat) saveWork();
  });
  // A dropped file is taken before the editor can paste it in, or the browser can leave the page for it.
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(await readFile(file, bytesToRead));
  }, { capture: true });

  function tell(...parts) {
    notice.replaceChildren(...parts);
    if (parts.length > 0) notice.scrollIntoView({ block: "nearest" });
  }

  function showWarningIfTrue() {
    warning.hidden = work.isKept;
    const text = warning.hidden ? "" : words.not_kept;
    if (warningText.textContent !== text) warningText.textContent = text; // or each key would read it out
  }

  /** Show the stored name, and nothing else of earlier work. A new field has no undo history. */
  function reset() {
    const field = element("input", { autocomplete: "off", spellcheck: false, maxlength: LONGEST_NAME });
    field.value = work.name;
    field.oninput = () => (work.name = field.value);
    nameHolder.replaceChildren(words.name, field);
    sheet.replaceChildren();
    tell();
  }

  // Saving and opening

  /** A page never learns whether a download happened, and a sandboxed frame may drop it silently. */
  function download(file, text, type) {
    saveFile(file, text, type);
    tell(fill(isInFrame ? words.saved_in_frame : words.saved, { file }));
  }

  /** Resolves to whether Python has started. Only Python reads and writes a work file. */
  async function waitForPython() {
    if (loader.isLoading) tell(words.tool_waits);
    const { failure } = await judge.start();
    tell(...(failure ? [words.no_python] : []));
    return !failure;
  }

  /** Save the work as it is when Python is ready, and only once, however often that was asked for. */
  async function saveWork() {
    if (isSaveWaiting) return;
    isSaveWaiting = true;
    const hasPython = await waitForPython();
    isSaveWaiting = false;
    if (!hasPython) return;
    const { file, text, failure } = await judge.writeWork(work);
    if (failure) tell(words.failed);
    else download(file, text, "text/plain");
  }

  async function open(chosen) {
    if (!chosen || !(await waitForPython())) return;
    const file = chosen.name;
    const found = await judge.read(chosen);
    if (found.failure) {
      tell(words.failed);
    } else if (found.refusal) {
      tell(fill(words.refused, { why: found.refusal }));
    } else if (found.work) {
      await openWork(found.work, file);
    } else {
      editor.code = found.code;
      tell(fill(words.opened_code, { file }));
    }
  }

  async function openWork(savedWork, file) {
    const answers = { yes: words.replace_work, no: words.keep_work };
    if (!work.isEmpty && !(await askFirst(fill(words.sure_to_open, { file }), answers))) return;
    work.replace(savedWork);
    onWorkReplaced();
    tell(fill(words.opened_work, { file }));
  }

  async function startAgain() {
    if (!(await askFirst(words.sure_to_delete, { yes: words.delete_work, no: words.keep_work }))) return;
    work.clear();
    onWorkReplaced();
  }

  // Handing in

  function hasResults() {
    return work.steps.some((step) => work.last(step) || work.finished(step));
  }

  async function copyWork() {
    if (!hasResults()) return tell(words.no_work);
    const text = handInText(work, words);
    if (await copy(text)) tell(words.copied);
    else tell(words.not_copied, element("pre", {}, text));
  }

  function printWork() {
    if (!hasResults()) return tell(words.no_work);
    if (isInFrame) tell(words.not_printed); // a sandboxed frame may ignore print()
    window.print();
  }

  return {
    element: panel,
    tell,
    reset,
    showName: () => (nameHolder.lastChild.value = work.name),
  };
}
