// The full screen: the Textual app, in a terminal.

import { makeBridge } from "./bridge.js";
import { start } from "./main.js";
import { startPython } from "./python.js";
import { openTerminal } from "./terminal.js";

const FILES = ["textual.zip", "textual-deferred.zip", "xterm.js", "xterm.css", "webgl.js", "regular.ttf", "bold.ttf"];

/** Tab is the game's key, but not as the very first one, nor with Shift on the home screen. */
function leadToLinks(terminal) {
  const { element, textarea } = terminal;
  let hasPlayed = false;
  textarea.setAttribute("aria-labelledby", "terminal");
  terminal.onKey(() => (hasPlayed = true));
  function leave(event) {
    if (event.key !== "Tab" || event.ctrlKey || event.altKey) return;
    if (hasPlayed && !(event.shiftKey && !history.state?.depth)) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("to_plain").focus();
    hasPlayed = true;
  }
  element.addEventListener("keydown", leave, { capture: true });
  document.querySelector("nav").onkeydown = (event) => void (event.key === "Escape" && terminal.focus());
}

start(FILES, async (files) => {
  const [pyodide, terminal] = await Promise.all([startPython(files), openTerminal(files)]);
  pyodide.FS.writeFile("/textual.zip", new Uint8Array(await files["textual.zip"].arrayBuffer()));
  pyodide.pyimport("sys").path.append("/textual.zip");
  pyodide.pyimport("gc").disable(); // until the app is up: starting makes little garbage
  leadToLinks(terminal);
  window.terminal = terminal; // the tests read the screen from it
  await pyodide.pyimport("guess_tui.browser.full_screen.app").play(makeBridge(terminal));
  throw new Error("The game has stopped."); // there is no way to quit
});
