// Starts the lesson's page. Its words and its editor are small, so they are shown first, and Python
// loads while the learner reads and types.

/* global loading */

import { downloadAll, importModule } from "./downloads.js";
import { hostAllowsWorker, Judge } from "./judging.js";
import { PythonLoader } from "./loader.js";
import { hostAllowsGame } from "./policy.js";
import { needsUpgrade, upgradeWork } from "./upgrade.js";
import { Work } from "./work.js";

/** Gather the parts of the page, and hand them to `show`. Until then, the loading screen shows any failure. */
export async function startLesson(show) {
  const [files, allowsGame, allowsWorker] = await Promise.all([
    downloadAll(["lesson.json", "editor.js"], () => {}).catch(console.error),
    hostAllowsGame(),
    hostAllowsWorker(),
  ]);
  if (!allowsGame || !allowsWorker) return loading.fail("policy");
  if (!files) return loading.fail("download");

  const lesson = JSON.parse(await files["lesson.json"].text())[document.documentElement.lang];
  const link = location.search.slice(1);
  const loader = new PythonLoader(lesson.words, link);
  const judge = new Judge(loader, lesson.patience);
  const { makeEditor } = await importModule(files["editor.js"]);
  const work = new Work(lesson.steps);

  // Two rare starts must wait for Python. Only it can read a link such as step=03 or step=7, and
  // only it can say which steps an earlier version's runs have finished.
  const typedStep = new URLSearchParams(link).getAll("step").at(-1);
  let linkedStep = lesson.steps.find((step) => String(step.number) === typedStep);
  const isLinkUnusual = typedStep !== undefined && !linkedStep;
  if (isLinkUnusual || needsUpgrade(work)) {
    loader.onProgress = loading.show;
    const { failure, number } = await judge.start();
    if (failure) return loading.fail(failure);
    linkedStep = lesson.steps.find((step) => step.number === number);
    await upgradeWork(work, judge);
  }

  show({ lesson, linkedStep, work, judge, loader, makeEditor });
  loading.finish();
  judge.start(); // last, so that Python's download does not hold up the editor
}
