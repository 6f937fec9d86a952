// Downloads Python and starts it in a web worker, while the lesson is already on the screen.
//
// A failure is shown inside the lesson, and is tried again without a reload. A reload would lose
// what the learner has typed, in a browser that is not keeping it.

/* global loading */

import { button, element } from "./board.js";
import { downloadAll } from "./downloads.js";
import { keepForOffline } from "./offline.js";
import { canRunPython, PYTHON } from "./python.js";

const STALL_MILLISECONDS = 30_000; // a download that brings nothing for this long has failed

export class PythonLoader {
  #words;
  #link;
  #files;
  #hasStarted = false; // whether the latest start worked
  #text = element("span", { role: "status" });
  #bar = element("progress", { "aria-hidden": true });
  #retryButton = button(loading.word("retry"), () => this.onRetry(), "minor");

  /** The progress or the failure. It is hidden once Python has started. */
  element = element("div", { class: "loader" }, this.#text, this.#bar, this.#retryButton);

  /** What Python found wrong with the link, if anything. */
  notice = "";

  /** Called with "loading" and the fraction that has arrived, and then with "starting". */
  onProgress = () => {};

  /** Called when Python has finished loading. */
  onStart = () => {};

  /** Called when Try again is pressed. */
  onRetry = () => {};

  /** `link` is what followed the question mark in the address, when the page was opened. */
  constructor(words, link) {
    this.#words = words;
    this.#link = link;
  }

  /** Whether a job for Python has to wait for it. A later worker's start is short, and is not shown. */
  get isLoading() {
    return !this.element.hidden;
  }

  /**
   * Resolves to a new `worker`, and the `number` of the step that the link names.
   * Otherwise it has a `failure`, in the loading screen's terms: "download", "old" or "crash".
   */
  async startWorker() {
    const started = await this.#tryToStart();
    if (started.failure) {
      this.#showFailure(started.failure);
    } else if (this.isLoading) {
      this.element.hidden = true;
      this.notice = started.notice;
      this.onStart();
    }
    if (this.#files && !this.#hasStarted) keepForOffline(); // after a failure too, since a newer build may fix it
    this.#hasStarted = !started.failure;
    return started;
  }

  async #tryToStart() {
    this.#files ??= await this.#download().catch(console.error);
    if (!this.#files) return { failure: "download" };
    if (!this.#hasStarted) {
      this.#showProgress("starting");
      if (!(await canRunPython(this.#files))) return { failure: "old" };
    }
    const worker = new Worker(URL.createObjectURL(this.#files["judge.js"]), { type: "module" });
    worker.postMessage(["opening", this.#files, this.#link, document.documentElement.lang]);
    const answer = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data.answer);
      worker.onerror = () => resolve(undefined);
    });
    if (answer) return { worker, ...answer };
    worker.terminate();
    return { failure: "crash" };
  }

  /** Download Python, with all of its standard library: a bot may import any module. */
  async #download() {
    let stallTimer;
    let isOver = false;
    const download = new Promise((resolve, reject) => {
      const noteProgress = (fraction) => {
        if (isOver) return; // after one file has failed, the others still trickle in
        this.#showProgress("loading", fraction);
        clearTimeout(stallTimer);
        stallTimer = setTimeout(reject, STALL_MILLISECONDS, new Error("The download has stalled."));
      };
      noteProgress(0);
      downloadAll([...PYTHON, "judge.js"], noteProgress).then(resolve, reject);
    });
    try {
      return await download;
    } finally {
      isOver = true;
      clearTimeout(stallTimer);
    }
  }

  /** With no fraction, the bar only shows that something is going on. */
  #showProgress(stage, fraction) {
    this.#show(this.#words.python_loading, { hasFailed: false });
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
    this.onProgress(stage, fraction);
  }

  #showFailure(failure) {
    const sentences = { download: this.#words.not_downloaded, old: loading.word("old"), crash: this.#words.not_started };
    this.#show(sentences[failure], { hasFailed: true });
  }

  #show(text, { hasFailed }) {
    if (this.#text.textContent !== text) this.#text.textContent = text; // or each chunk would read it out
    this.#text.className = hasFailed ? "bad" : "aside";
    this.#bar.hidden = hasFailed;
    this.#retryButton.hidden = !hasFailed;
    this.element.hidden = false;
  }
}
