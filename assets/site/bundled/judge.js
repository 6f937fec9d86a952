// The web worker in which the learner's code is run and judged. See browser/lesson/page.py.

import { startPython } from "../modules/python.js";

// A worker cannot reach the page or its local storage. These are what it could reach besides.
const HANDLES = ["caches", "indexedDB", "navigator", "fetch", "XMLHttpRequest", "WebSocket", "EventSource",
  "WebTransport", "BroadcastChannel", "Worker", "importScripts"];
let lesson;

const JOBS = {
  async opening(files, link, language) {
    const pyodide = await startPython(files, { jsglobals: {} });
    lesson = pyodide.pyimport("guess_tui.browser.lesson.page");
    dropHandles();
    limitMemory(pyodide.pyimport("guess_tui.bot.limits").MAX_MEGABYTES * 2 ** 20);
    return lesson.opening(link, language);
  },
  opened: (name, content) => lesson.read_file(name, content),
  writeWork: (work, date) => lesson.write_work(work, date),
  run: (code, number, hasOverflowed = false) => lesson.run(code, number, sendProgress, hasOverflowed),
  checkOldRun: (code, won, number) => lesson.check_old_run(code, won, number, sendProgress),
};

function sendProgress(progress) {
  postMessage({ progress });
}

onmessage = async ({ data: [job, ...values] }) => {
  try {
    postMessage({ answer: JSON.parse(await JOBS[job](...values)) });
  } catch (error) {
    console.error(error);
    const hasOverflowed = ["RangeError", "InternalError"].includes(error?.name); // the second is Firefox's
    postMessage({ failure: "gone", hasOverflowed });
  }
};

function dropHandles() {
  for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of HANDLES) delete holder[name];
  }
}

/** Python takes a refusal to grow for the end of memory, and raises MemoryError. */
function limitMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}
