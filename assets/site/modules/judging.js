// The page's end of the worker that judges. Whatever goes wrong in there, another takes its place.

/** Tries an empty worker, since a host's Content-Security-Policy may forbid workers and nothing else. */
export function hostAllowsWorker() {
  const script = new Blob(["postMessage(true); close();"], { type: "text/javascript" });
  return new Promise((resolve, reject) => {
    const worker = new Worker(URL.createObjectURL(script), { type: "module" }); // some browsers throw here
    worker.onmessage = () => resolve(true);
    worker.onerror = reject;
  }).catch(() => false);
}

export class Judge {
  #files;
  #script;
  #worker;
  #settle;
  #asking; // the question that the worker is answering
  #run; // the latest question that is a run, until it is stopped
  #last = Promise.resolve();

  constructor(files) {
    this.#files = files;
    this.#script = URL.createObjectURL(files["judge.js"]); // so that a new one needs no network
    this.#begin();
  }

  /** The report, or a `failure` that names the sentence to show. */
  async run(code, number, showProgress, hasOverflowed = false) {
    this.#run = ["run", code, number, hasOverflowed];
    const report = await this.#ask(this.#run, showProgress);
    // With a lower limit on recursion, Python stops before the browser does, and can name the line.
    const isWorthRetrying = report.hasOverflowed && !hasOverflowed;
    return isWorthRetrying ? this.run(code, number, showProgress, true) : report;
  }

  /** Whether the step `isDone` by a run that an earlier version stored. */
  checkOldRun({ code, won }, number) {
    return this.#ask(["checkOldRun", code, won, number], () => {});
  }

  /** The `file` name and the `text` of the work file. */
  writeWork(work) {
    const now = new Date();
    const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())); // by the local clock
    return this.#ask(["writeWork", JSON.stringify(work), today.toISOString().split("T")[0]]);
  }

  read({ name, content }) {
    return this.#ask(["opened", name, content]);
  }

  /** Stops the latest run, even if it is still waiting for its turn. Any other question goes on. */
  stop() {
    if (this.#run && this.#asking === this.#run) this.#settle({ failure: "stopped" });
    this.#run = undefined;
  }

  #begin() {
    this.#worker?.terminate();
    const worker = (this.#worker = new Worker(this.#script, { type: "module" }));
    worker.postMessage(["opening", this.#files, location.search.slice(1), document.documentElement.lang]);
    this.opening = new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data.answer);
      worker.onerror = () => resolve();
    });
  }

  /** One question at a time: each waits until the one before it is answered, or stopped. */
  #ask(question, showProgress) {
    return (this.#last = this.#last.then(() => this.#askNow(question, showProgress)));
  }

  async #askNow(question, showProgress) {
    if (question[0] === "run" && question !== this.#run) return { failure: "stopped" };
    this.#asking = question;
    const { opening } = this;
    let timer;
    const reply = await new Promise(async (settle) => {
      this.#settle = settle;
      const lesson = await opening;
      if (opening !== this.opening) return; // it was stopped before it began
      if (!lesson) return settle({ failure: "gone" });
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(settle, 1000 * lesson.patience, { failure: "stuck" });
      };
      this.#worker.onmessage = ({ data }) => {
        if (!("progress" in data)) return settle(data);
        if (data.progress) showProgress(data.progress);
        wait();
      };
      this.#worker.postMessage(question);
      wait();
    });
    clearTimeout(timer);
    if (reply.failure || reply.answer.spoilsWorker) this.#begin();
    return reply.answer ?? reply;
  }
}
