// What a learner has done, kept on the device: the code, and each step's best result.

import { items, remove, store } from "./storage.js";

const FOLDER = "lesson/";

export class Work {
  #items = {};

  /** `warn` is called whenever the browser does not keep something. This tab still has it then. */
  constructor(warn) {
    this.warn = warn;
    this.load();
  }

  load() {
    this.#items = JSON.parse(items(FOLDER, true) ?? "{}");
  }

  get code() {
    return this.#items[`${FOLDER}code`];
  }

  set code(text) {
    if (text !== this.code) this.#keep("code", text);
  }

  /** How many games were `won`, and by which `code`. */
  best(step) {
    try {
      const { won, code } = JSON.parse(this.#items[FOLDER + step.number]);
      return Number.isInteger(won) && typeof code === "string" ? { won, code } : undefined;
    } catch {
      return undefined;
    }
  }

  isDone(step) {
    return this.best(step)?.won >= step.wins;
  }

  note(step, won, code) {
    if (won >= (this.best(step)?.won ?? 0)) this.#keep(step.number, JSON.stringify({ won, code }));
  }

  clear() {
    this.load();
    Object.keys(this.#items).forEach((name) => remove(name));
    this.load();
  }

  /** To hand in. */
  asText(steps, words) {
    const about = (step) => {
      const best = this.best(step);
      if (!best) return `${step.heading}\n${words.not_tried}`;
      const standing = this.isDone(step) ? words.is_done : words.is_not_done;
      return `${step.heading}\n${step.result.replace("{won}", best.won)} ${standing}\n\n${best.code.trimEnd()}`;
    };
    return `${[`guess-tui: ${words.lesson}`, ...steps.map(about)].join("\n\n\n")}\n`;
  }

  #keep(name, text) {
    this.#items[FOLDER + name] = text;
    if (!store(FOLDER + name, text)) this.warn();
  }
}
