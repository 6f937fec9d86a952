// Types into a field what a phone's keyboard writes, letter by letter and with its corrections.
// xterm.js would hold a word back until it is finished, and doubles letters that come fast.

const COMPOSING = 229; // the code of every key on such a keyboard
const RUB_OUT = "\x7f";

export function typeWhileComposing(terminal, area) {
  const { textarea } = terminal;
  let before = [];

  /** Only in a field for letters: elsewhere, a correction could take a move back. */
  function on(type, handle) {
    const inField = (event) => textarea.inputMode === "text" && handle(event);
    area.addEventListener(type, inField, { capture: true });
  }

  for (const type of ["compositionstart", "compositionupdate", "compositionend", "keypress", "input"]) {
    on(type, (event) => event.stopPropagation());
  }
  on("keydown", (event) => {
    if (event.keyCode === COMPOSING) event.stopPropagation();
    else if (!event.isComposing) textarea.value = ""; // a real key may leave the word behind
  });
  on("beforeinput", () => (before = [...textarea.value]));
  on("input", ({ inputType }) => {
    const now = [...textarea.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    const keys = RUB_OUT.repeat(before.length - same) + now.slice(same).join("");
    before = now;
    if (keys && inputType !== "insertFromPaste") terminal.input(keys); // xterm.js sends a paste
  });
}
