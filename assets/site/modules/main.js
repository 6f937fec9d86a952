// What the full screen and the plain page begin with. `loading` is the loading screen, in index.html.

import { DeferredArchive, isDeferred } from "./deferred.js";
import { downloadAll } from "./downloads.js";
import { keepForOffline } from "./offline.js";
import { hostAllowsGame } from "./policy.js";
import { canRunPython, PYTHON } from "./python.js";

/** Downloads Python and the page's own files, then hands them to `run`. Any failure is shown. */
export async function start(ownFiles, run) {
  try {
    if (!(await hostAllowsGame())) return loading.fail("policy");
    const showProgress = (fraction) => loading.show("loading", fraction);
    const names = [...PYTHON, ...ownFiles];
    const first = names.filter((name) => !isDeferred(name));
    const later = names.filter(isDeferred);
    const files = await downloadAll(first, showProgress).catch(console.error);
    if (!files) return loading.fail("download");
    loading.show("starting");
    if (!(await canRunPython(files))) return loading.fail("old");
    for (const name of later) files[name] = new DeferredArchive(name);
    loading.whenOver(() => downloadTheRest(later.map((name) => files[name])));
    await run(files);
  } catch (error) {
    console.error(error);
    loading.fail(error instanceof SyntaxError ? "old" : "crash");
  }
}

/** Runs only once the page has started or failed, so that it cannot slow this start, or a classmate's. */
async function downloadTheRest(deferredArchives) {
  await Promise.all(deferredArchives.map((archive) => archive.prefetch()));
  keepForOffline(); // after a failure too, since a newer build may fix it
}
