// What any page does for Python: its address, its files and its storage. See browser/bridge.py.

import { chooseFile, saveFile } from "./files.js";
import * as history from "./history.js";
import * as storage from "./storage.js";

export const host = {
  save_file: saveFile,
  choose_file: chooseFile,

  link: () => location.search.slice(1),
  language: () => document.documentElement.lang,
  address: history.address,
  go_to: (link) => location.assign(history.address(loading.inLanguage(link))),
  follow_link: (id) => document.getElementById(id).click(),
  bookmark: history.bookmark,
  note_place: history.note,

  is_in_a_frame: () => window !== top,
  is_on_home_screen: () => navigator.standalone === true,
  stored_items: storage.items,
  store_item: storage.store,
  remove_item: storage.remove,
};

/** Python asks for what happens, since a call from here would run outside the app's context. */
export function makeQueue() {
  const waiting = [];
  let wake = () => {};
  return {
    add(item) {
      waiting.push(item);
      wake();
    },
    async next() {
      if (waiting.length === 0) await new Promise((resolve) => (wake = resolve));
      return waiting.shift();
    },
  };
}
