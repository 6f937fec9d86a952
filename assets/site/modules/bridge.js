// Everything that the Python side asks of the page. browser/bridge.py describes each part.

import { copy } from "./clipboard.js";
import { replay, showDeviceKeyboard } from "./keyboard.js";
import * as storage from "./storage.js";

export function makeBridge(terminal) {
  return {
    write: (text) => terminal.write(text),
    size: () => [terminal.cols, terminal.rows],
    next_input: queueInput(terminal),
    show_keyboard: (wanted) => showDeviceKeyboard(terminal, wanted),
    copy,

    uncover() {
      terminal.focus();
      for (const key of loading.finish()) replay(terminal, key);
    },

    report_crash(details) {
      console.error(details);
      loading.fail("crash");
    },

    set_background(colour) {
      terminal.options.theme = { background: colour };
      document.documentElement.style.background = colour;
      document.querySelector("meta[name=theme-color]").content = colour;
    },

    open_page(html) {
      const page = new Blob([html], { type: "text/html" });
      return window.open(URL.createObjectURL(page)) !== null;
    },

    link: () => location.search.slice(1),
    drop_link: () => history.replaceState(history.state, "", location.pathname),
    bookmark: () => history.state?.bookmark ?? "",

    set_bookmark(bookmark) {
      try {
        history.replaceState({ bookmark }, "");
      } catch {
        // Browsers limit how often this is done. A reload then finds the later moves in storage.
      }
    },

    stored_items: storage.items,
    store_item: storage.store,
    remove_item: storage.remove,
  };
}

/** Python asks for its input, since a call from here would run outside the app's context. */
function queueInput(terminal) {
  const waiting = [];
  let wake = () => {};
  const add = (text) => {
    waiting.push(text);
    wake();
  };
  terminal.onData(add);
  terminal.onResize(() => add(""));
  return async () => {
    if (waiting.length === 0) await new Promise((resolve) => (wake = resolve));
    return waiting.shift();
  };
}
