// A learner's work in the lesson, kept in the browser's local storage. docs/learning.md lists the items.
//
// Each step has a draft, which is the code in its editor, and up to two runs: the `last` one, and the
// one that `finished` the step. A run is {won, code}. `won` is null if the code could not play.
// Only Python decides whether a run finishes a step.

import { items, remove, store } from "./storage.js";

const FOLDER = "lesson/";

export class Work {
  #unsaved = new Map(); // texts by name, that the browser refused. This tab still has them.

  /** Called after each attempt to store something, since `isKept` may have changed. */
  onStore = () => {};

  constructor(steps) {
    this.steps = steps;
  }

  /** Whether the browser's storage works, and holds all of the work. */
  get isKept() {
    const isStorageOn = items(FOLDER) !== undefined;
    return isStorageOn && this.#unsaved.size === 0;
  }

  /** Whether there is no code in any step. */
  get isEmpty() {
    return this.steps.every((step) => this.draft(step) === undefined && !this.last(step));
  }

  get name() {
    return this.item("name") ?? "";
  }

  set name(text) {
    this.setItem("name", text);
  }

  /** Undefined if the step has no code of its own yet. */
  draft(step) {
    return this.item(`draft/${step.number}`);
  }

  setDraft(step, code) {
    this.setItem(`draft/${step.number}`, code);
  }

  last(step) {
    return parseRun(this.item(`last/${step.number}`));
  }

  finished(step) {
    return parseRun(this.item(`finished/${step.number}`));
  }

  /** Note the latest run. A step keeps the first run that finished it, whatever comes later. */
  addRun(step, run, finishesStep) {
    if (finishesStep && !this.finished(step)) this.setItem(`finished/${step.number}`, JSON.stringify(run));
    this.setItem(`last/${step.number}`, JSON.stringify(run));
  }

  /** The first step that is not finished, or the last step if all are. */
  get nextStep() {
    return this.steps.find((step) => !this.finished(step)) ?? this.steps.at(-1);
  }

  /** The nearest step before this one that has code, if there is one. */
  stepToCopyFrom(step) {
    const earlier = this.steps.filter((other) => other.number < step.number);
    return earlier.findLast((other) => this.draft(other) !== undefined);
  }

  /** All of the work, in the shape of `Work` in browser/lesson/work_file.py. */
  toJSON() {
    const steps = this.steps.map((step) => ({
      draft: this.draft(step) ?? null,
      finished: this.finished(step) ?? null,
      last: this.last(step) ?? null,
    }));
    return { name: this.name, steps };
  }

  /** Replace all of the work by this, which has the shape that `toJSON` returns. */
  replace({ name, steps }) {
    this.clear();
    if (name) this.name = name;
    steps.forEach(({ draft, finished, last }, index) => {
      const step = this.steps[index];
      if (draft !== null) this.setDraft(step, draft);
      if (finished) this.addRun(step, finished, true);
      if (last) this.addRun(step, last, false);
    });
  }

  /** Delete every item of the lesson, of any version. */
  clear() {
    for (const name of Object.keys(JSON.parse(items(FOLDER, true) ?? "{}"))) remove(name);
    this.forgetUnsaved();
  }

  forgetUnsaved() {
    this.#unsaved.clear();
    this.onStore();
  }

  /** Try again to store what the browser refused, since there may be room by now. */
  storeUnsaved() {
    for (const [name, text] of this.#unsaved) {
      if (store(FOLDER + name, text)) this.#unsaved.delete(name);
    }
    this.onStore();
  }

  /** The text of one item, or undefined. It is read each time, since another tab may change it. */
  item(name) {
    return this.#unsaved.get(name) ?? JSON.parse(items(FOLDER + name) ?? "{}")[FOLDER + name];
  }

  setItem(name, text) {
    if (text !== this.item(name)) this.#unsaved.set(name, text);
    this.storeUnsaved();
  }
}

/** The run that this text holds. Undefined if there is no text, or if it is damaged. */
export function parseRun(text) {
  try {
    const { won, code } = JSON.parse(text);
    const isRun = (won === null || Number.isInteger(won)) && typeof code === "string";
    return isRun ? { won, code } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this `storage` event, which comes from another tab, is about the lesson. */
export function isAboutWork(event) {
  return event.key?.startsWith(`guess-tui/${FOLDER}`) ?? false;
}
