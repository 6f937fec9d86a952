// The page's end of the worker that judges. Whatever goes wrong in there, another takes its place.

export class Judge {
  #files;
  #script;
  #worker;
  #settle;
  #last = Promise.resolve();

  constructor(files) {
    this.#files = files;
    this.#script = URL.createObjectURL(files["judge.js"]); // so that a new one needs no network
    this.#begin();
  }

  /** The report, or a `failure` that names the sentence to show. */
  run(code, number, showProgress) {
    return this.#ask(["run", code, number], showProgress);
  }

  read({ name, content }) {
    return this.#ask(["opened", name, content]);
  }

  stop() {
    this.#settle({ failure: "stopped" });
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
