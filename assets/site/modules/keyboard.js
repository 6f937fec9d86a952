// Which keys the game gets, and when a touch screen shows its keyboard.

const GAME_FUNCTION_KEYS = ["F1", "F2", "F3", "F4"];

export function leaveShortcutsToBrowser(terminal, area) {
  terminal.attachCustomKeyEventHandler(isForGame);
  const letZoom = (event) => event.ctrlKey && event.stopPropagation();
  area.addEventListener("wheel", letZoom, { capture: true, passive: true });
}

function isForGame(event) {
  if (/^F\d+$/.test(event.key) && !GAME_FUNCTION_KEYS.includes(event.key)) return false;
  const typesSymbol = event.type === "keypress" || event.getModifierState("AltGraph");
  return !event.metaKey && (typesSymbol || !(event.ctrlKey || event.altKey));
}

/** Plays a key press that was made before the terminal was there. */
export function replay(terminal, event) {
  if (event.repeat || !isForGame(event)) return;
  if ([...event.key].length === 1) terminal.input(event.key);
  else terminal.textarea.dispatchEvent(new KeyboardEvent("keydown", event));
}

export function offerDeviceKeyboard(terminal, area) {
  terminal.textarea.inputMode = "none";
  // A press beside the grid must not take the focus away.
  area.addEventListener("mousedown", (event) => event.preventDefault());
  // iOS shows its keyboard only in answer to a tap, and a tap also brings back a dismissed one.
  area.addEventListener("click", () => {
    if (terminal.textarea.inputMode === "text") terminal.blur();
    terminal.focus();
  });
}

export function showDeviceKeyboard(terminal, wanted) {
  const mode = wanted ? "text" : "none";
  if (terminal.textarea.inputMode === mode) return;
  const hadFocus = loading.mayFocus();
  terminal.blur(); // the mode is read when the focus arrives
  terminal.textarea.inputMode = mode;
  if (hadFocus) terminal.focus();
}

/** A touch screen is taken to have no keys, until one is pressed that its own keyboard did not send. */
export function watchForKeys(terminal, onFound) {
  let hasKeys = !matchMedia("(hover: none) and (pointer: coarse)").matches;
  terminal.onKey(() => {
    if (hasKeys || terminal.textarea.inputMode === "text") return;
    hasKeys = true;
    onFound();
  });
  return () => hasKeys;
}
