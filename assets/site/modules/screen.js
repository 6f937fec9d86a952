// The full screen: the Textual app, in a terminal.

import { makeBridge } from "./bridge.js";
import { start } from "./main.js";
import { startPython } from "./python.js";
import { openTerminal } from "./terminal.js";

const FILES = ["textual.zip", "xterm.js", "xterm.css", "webgl.js", "regular.ttf", "bold.ttf"];

start(FILES, async (files) => {
  const [pyodide, terminal] = await Promise.all([startPython(files), openTerminal(files)]);
  pyodide.FS.writeFile("/textual.zip", new Uint8Array(await files["textual.zip"].arrayBuffer()));
  pyodide.pyimport("sys").path.append("/textual.zip");
  pyodide.pyimport("gc").disable(); // until the app is up: starting makes little garbage
  window.terminal = terminal; // the tests read the screen from it
  await pyodide.pyimport("guess_tui.browser.app").play(makeBridge(terminal));
  throw new Error("The game has stopped."); // there is no way to quit
});
