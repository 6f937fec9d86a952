// The plain page: a log of what is said, and one field. browser/plain_page/page.py gives it every word.

import { onBack } from "./history.js";
import { host, makeQueue } from "./host.js";
import { start } from "./main.js";
import { fitToWindow, scrollByPage, scrollToTurn } from "./plain-layout.js";
import { startPython } from "./python.js";

const KEYBOARDS = { option: "none", number: "numeric", text: "text" };

/** Strings become text, and never HTML. */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const log = make("div", { role: "log" });
const board = make("div", {}); // outside the log, or every cell would be read out
const standing = make("span", { id: "standing" });
const label = make("label", { for: "answer" }, loading.word("answer"));
const field = make("input", { id: "answer", autocomplete: "off", autocapitalize: "none", spellcheck: false });
const send = make("button", { class: "primary", hidden: "" });
const buttons = make("div", { id: "buttons" });
const form = make("form", {}, make("div", {}, label, standing), make("div", {}, field, send));
const answers = makeQueue();

function answer(typed) {
  answers.add(typed);
  field.value = "";
  field.focus({ preventScroll: true });
}

form.onsubmit = (event) => {
  event.preventDefault();
  answer(field.value);
};
form.onkeydown = buttons.onkeydown = (event) => !(event.repeat && event.key === "Enter"); // a held key answers once
send.onclick = (event) => event.detail < 2; // and so does a double click
buttons.onmousedown = send.onmousedown = () => false; // the field keeps the focus
field.onpointerdown = () => void (field.inputMode = field.inputMode.replace("none", "text"));
field.onpaste = (event) => {
  // A browser makes a line break one space, and Spanish reads "50 100" as one number.
  event.preventDefault();
  const pasted = event.clipboardData.getData("text").replace(/[\r\n\t]+/g, "  ");
  field.setRangeText(pasted, field.selectionStart, field.selectionEnd, "end");
};
onBack(() => answer("q"));
history.scrollRestoration = "manual"; // or going back to the menu would undo scrollToTurn
addEventListener("keydown", (event) => scrollByPage(event, form));
addEventListener("resize", () => fitToWindow(board, form));

function show(json) {
  const { isNewPage, sentences, table, question } = JSON.parse(json);
  if (isNewPage) log.replaceChildren();
  const turn = make("p", { role: "paragraph" }, ...sentences.map(makeSentence)); // or Chromium drops it
  log.append(turn);
  if (table || turn.querySelector(".heading")) board.replaceChildren(table ? makeTable(table) : "");
  if (question) ask(question);
  loading.finish();
  fitToWindow(board, form);
  scrollToTurn(turn, form, buttons);
}

function ask(question) {
  label.textContent = question.text;
  standing.textContent = question.standing;
  Object.assign(send, { textContent: question.send, hidden: false });
  field.inputMode = KEYBOARDS[question.takes];
  buttons.replaceChildren(...question.options.map(makeButton));
}

/** With no role of its own, it is read as part of its turn. Paragraphs would come in any order. */
function makeSentence([text, style]) {
  return make("span", { role: "none", class: style }, `${text} `);
}

function makeButton([typed, title, about]) {
  const button = make("button", { type: "button", value: typed }, title, about && make("small", {}, about));
  button.onclick = (event) => event.detail < 2 && answer(typed);
  return button;
}

function makeTable({ caption, headings, rows }) {
  const cells = (texts) => texts.map((text) => make("td", {}, text));
  const named = (texts) => texts.map((text, at) => make("td", { "data-heading": headings[at + 1] }, text));
  const table = (...lines) => make("table", {}, make("caption", {}, caption), ...lines.map((line) => make("tr", {}, ...line)));
  if (headings.length === 0) return make("div", { class: "card" }, table(...rows.map(cells)));
  const top = headings.map((text) => make("th", { scope: "col" }, text));
  const body = rows.map(([name, ...figures]) => [make("th", { scope: "row" }, name), ...named(figures)]);
  return make("div", { class: "figures" }, table(top, ...body));
}

start([], async (files) => {
  // Both come early: a new log is not announced, and a move of the focus would cut the opening short.
  document.getElementById("game").append(make("h1", { class: "unseen" }, document.title), log, board, form, buttons);
  if (loading.mayFocus()) field.focus();
  const pyodide = await startPython(files);
  await pyodide.pyimport("guess_tui.browser.plain_page.page").play({ ...host, show, next_answer: answers.next });
});
