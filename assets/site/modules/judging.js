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
  #loader;
  #patience; // seconds without a heartbeat, after which the worker is ended
  #starting; // the start of the present worker
  #settle;
  #asking; // the question that the worker is answering
  #run; // the latest question that is a run, until it is stopped
  #last = Promise.resolve();

  constructor(loader, patience) {
    this.#loader = loader;
    this.#patience = patience;
    loader.onRetry = () => this.start();
  }

  /** Starts a worker, unless there is one. It resolves as the loader's `startWorker` does. */
  start() {
    this.#starting ??= this.#loader.startWorker().then((started) => {
      if (started.failure) this.#starting = undefined; // so that the next call tries again
      return started;
    });
    return this.#starting;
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

  /** One question at a time: each waits until the one before it is answered, or stopped. */
  #ask(question, showProgress) {
    return (this.#last = this.#last.then(() => this.#askNow(question, showProgress)));
  }

  async #askNow(question, showProgress) {
    if (question[0] === "run" && question !== this.#run) return { failure: "stopped" };
    this.#asking = question;
    const stopping = new Promise((settle) => (this.#settle = settle));
    const { worker, failure } = await Promise.race([this.start(), stopping]);
    if (!worker) return { failure: failure === "stopped" ? failure : "no_python" };
    let timer;
    const reply = await new Promise((settle) => {
      this.#settle = settle;
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(settle, 1000 * this.#patience, { failure: "stuck" });
      };
      worker.onmessage = ({ data }) => {
        if (!("progress" in data)) return settle(data);
        if (data.progress) showProgress(data.progress);
        wait();
      };
      worker.postMessage(question);
      wait();
    });
    clearTimeout(timer);
    if (reply.failure || reply.answer.spoilsWorker) {
      worker.terminate();
      this.#starting = undefined;
      this.start();
    }
    return reply.answer ?? reply;
  }
}
