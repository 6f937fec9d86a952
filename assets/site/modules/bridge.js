// Everything that the Python side asks of the page. browser/bridge.py describes each part.

import { makeRoomForDigits } from "./fit.js";
import * as history from "./history.js";
import { host, makeQueue } from "./host.js";
import { replay, showDeviceKeyboard, watchForKeys } from "./keyboard.js";
import { copy, share } from "./sharing.js";

const ESC = "\x1b";
const SETTLING = 50; // milliseconds, so that many changes at once are one piece of news

export function makeBridge(terminal) {
  const input = makeQueue();
  function send(text) {
    const { timeStamp = 0, repeat = false } = window.event ?? {};
    input.add({ text, time: timeStamp / 1000, is_held: repeat });
  }
  terminal.onData(send);
  terminal.onResize(() => send(""));
  history.onBack(() => send(ESC));

  const news = makeQueue();
  let settling;
  addEventListener("storage", () => {
    clearTimeout(settling);
    settling = setTimeout(news.add, SETTLING);
  });
  addEventListener("pageshow", () => news.add()); // a page that was put aside has heard nothing

  return {
    ...host,
    write: (text) => terminal.write(text),
    size: () => [terminal.cols, terminal.rows],
    next_input: input.next,
    next_news: news.next,
    has_keys: watchForKeys(terminal, news.add),
    make_room_for_digits: makeRoomForDigits,
    show_keyboard: (wanted) => showDeviceKeyboard(terminal, wanted),
    share,
    copy,

    uncover() {
      if (loading.mayFocus()) terminal.focus();
      for (const key of loading.finish()) replay(terminal, key);
    },

    report_crash(details) {
      console.error(details);
      loading.fail("crash");
    },

    set_language: (code) => loading.speak(code),

    set_background(colour) {
      terminal.options.theme = { background: colour };
      document.documentElement.style.background = colour;
      document.querySelector("meta[name=theme-color]").content = colour;
    },

    open_page(html) {
      const page = new Blob([html], { type: "text/html" });
      return window.open(URL.createObjectURL(page)) !== null;
    },
  };
}
