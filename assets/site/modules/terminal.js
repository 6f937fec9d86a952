// Opens xterm.js, with its font, at the size of the window.

import { typeWhileComposing } from "./composing.js";
import { importModule } from "./downloads.js";
import { keepFitted, supplyFontHeight } from "./fit.js";
import { leaveShortcutsToBrowser, offerDeviceKeyboard } from "./keyboard.js";
import { scrollByTouch } from "./touch.js";

const FONT = "Game Mono";
const TYPE_FOR_THIN_LINES = 20; // CSS pixels

export async function openTerminal(files) {
  await Promise.all([addFont(files["regular.ttf"], "normal"), addFont(files["bold.ttf"], "bold")]);
  const style = document.createElement("style");
  style.textContent = await files["xterm.css"].text();
  document.head.append(style);

  supplyFontHeight();
  const { Terminal } = await importModule(files["xterm.js"]);
  const terminal = new Terminal({ fontFamily: `"${FONT}", monospace`, scrollback: 0 });
  const area = document.getElementById("game");
  terminal.open(area);
  await drawAndFit(terminal, area, files);
  leaveShortcutsToBrowser(terminal, area);
  offerDeviceKeyboard(terminal, area);
  typeWhileComposing(terminal, area);
  scrollByTouch(terminal, area);
  return terminal;
}

async function addFont(file, weight) {
  document.fonts.add(await new FontFace(FONT, await file.arrayBuffer(), { weight }).load());
}

/** With WebGL, xterm.js draws box lines itself, so they join up however tall the rows are. */
async function drawAndFit(terminal, area, files) {
  const { WebglAddon } = await importModule(files["webgl.js"]);
  // The addon would size its canvas by this, which is wrong wherever a device is emulated.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  thickenLinesWithType(terminal);
  let webgl = new WebglAddon();
  try {
    terminal.loadAddon(webgl);
  } catch {
    webgl = null;
  }
  const fit = keepFitted(terminal, area, () => webgl !== null);
  webgl?.onContextLoss(() => {
    webgl.dispose();
    webgl = null;
    fit();
  });
}

/** xterm.js has no setting for this, and its one-pixel lines would vanish on a projector. */
function thickenLinesWithType(terminal) {
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    const { lineWidth } = this;
    this.lineWidth *= Math.max(1, Math.round(terminal.options.fontSize / TYPE_FOR_THIN_LINES));
    stroke.apply(this, path);
    this.lineWidth = lineWidth;
  };
}
