// Downloads everything, then starts the game. `loading` is the loading screen, in index.html.

import { makeBridge } from "./bridge.js";
import { downloadAll } from "./downloads.js";
import { keepForOffline } from "./offline.js";
import { hostAllowsGame } from "./policy.js";
import { canRunPython, startPython } from "./python.js";
import { openTerminal } from "./terminal.js";

async function main() {
  if (!(await hostAllowsGame())) return loading.fail("policy");
  let files;
  try {
    files = await downloadAll((fraction) => loading.show("Loading the game…", fraction));
  } catch (error) {
    console.error(error);
    return loading.fail("download");
  }
  loading.show("Starting the game…");
  if (!(await canRunPython(files))) return loading.fail("old");
  keepForOffline();

  const [pyodide, terminal] = await Promise.all([startPython(files), openTerminal(files)]);
  window.terminal = terminal; // the tests read the screen from it
  await pyodide.pyimport("guess_tui.browser.app").play(makeBridge(terminal));
  throw new Error("The game has stopped."); // there is no way to quit
}

main().catch((error) => {
  console.error(error);
  loading.fail(error instanceof SyntaxError ? "old" : "crash");
});
