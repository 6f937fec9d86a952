// What each kind of page begins with. `loading` is the loading screen, in index.html.

import { downloadAll } from "./downloads.js";
import { keepForOffline } from "./offline.js";
import { hostAllowsGame } from "./policy.js";
import { canRunPython, PYTHON } from "./python.js";

/** Downloads Python and the page's own files, then hands them to `run`. Any failure is shown. */
export async function start(ownFiles, run) {
  try {
    if (!(await hostAllowsGame())) return loading.fail("policy");
    const showProgress = (fraction) => loading.show("loading", fraction);
    const files = await downloadAll([...PYTHON, ...ownFiles], showProgress).catch(console.error);
    if (!files) return loading.fail("download");
    loading.show("starting");
    if (!(await canRunPython(files))) return loading.fail("old");
    keepForOffline();
    await run(files);
  } catch (error) {
    console.error(error);
    loading.fail(error instanceof SyntaxError ? "old" : "crash");
  }
}
