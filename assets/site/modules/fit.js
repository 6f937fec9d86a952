// Sizes the type to the window. Lengths are in the screen's own pixels, since cells that are
// a whole number of those leave no seams between them.

const WIDE = { columns: 80, rows: 24 };
const UPRIGHT = { columns: 44, rows: 32 }; // the game's narrow layout
const ROOMY = { columns: 120, rows: 36 }; // from here up, the game draws large digits
const ROOMY_WINDOW = { width: 960, height: 580 }; // CSS pixels; in less, its words are too small
const LEGIBLE_CELL = 7; // CSS pixels wide
const FINGERTIP = 24; // CSS pixels; the smallest things to tap are two cells wide and one high
const EASY_ROW = 28; // CSS pixels high
const MOST_STRETCH = 1.4;
const GLYPH_WIDTH = 1233 / 2048; // of the font, in ems
const ASCENT = 1901 / 2048;
const DESCENT = 483 / 2048;
const SHAPE = (ASCENT + DESCENT) / GLYPH_WIDTH;

let wantsLargeDigits = false;
let fit;

/** Large digits take more and smaller cells, so only a card has them, and other words stay large. */
export function makeRoomForDigits(wanted) {
  if (wanted === wantsLargeDigits) return;
  wantsLargeDigits = wanted;
  fit();
}

/** Before version 116, Firefox does not measure a font's height. Call this before xterm.js opens. */
export function supplyFontHeight() {
  if ("fontBoundingBoxAscent" in TextMetrics.prototype) return;
  const { measureText } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.measureText = function (text) {
    const size = parseFloat(this.font);
    return Object.assign(measureText.call(this, text), {
      fontBoundingBoxAscent: Math.round(ASCENT * size),
      fontBoundingBoxDescent: Math.round(DESCENT * size),
    });
  };
}

/** Fits the terminal now, and whenever the window changes. Returns the function that does it. */
export function keepFitted(terminal, area, usesWebgl) {
  fit = () => fitOnce(terminal, area, usesWebgl());
  window.addEventListener("resize", fit);
  window.visualViewport.addEventListener("resize", fit);
  onMoveToAnotherScreen();
  fit();
  return fit;
}

function onMoveToAnotherScreen() {
  const thisScreen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const moved = () => {
    onMoveToAnotherScreen();
    fit();
  };
  thisScreen.addEventListener("change", moved, { once: true });
}

function fitOnce(terminal, area, usesWebgl) {
  const width = Math.floor(area.clientWidth * devicePixelRatio);
  const height = Math.floor(area.clientHeight * devicePixelRatio);
  const isLarge = area.clientWidth >= ROOMY_WINDOW.width && area.clientHeight >= ROOMY_WINDOW.height;
  const isRoomy = wantsLargeDigits && isLarge;
  const cellWidth = isRoomy ? widestCell(ROOMY, width, height) : chooseCellWidth(width, height);
  const layout = isRoomy ? ROOMY : width < height ? UPRIGHT : WIDE;
  terminal.options.fontSize = cellWidth / GLYPH_WIDTH / devicePixelRatio;

  // Without WebGL the font draws the box lines, and they join up only if a cell fits it exactly.
  const glyph = measureGlyph(terminal.options);
  const cell = usesWebgl
    ? { width: cellWidth, height: chooseCellHeight(glyph.height, height, layout.rows) }
    : { width: glyph.width, height: Math.max(glyph.height, Math.ceil(cellWidth * SHAPE)) };
  terminal.options.letterSpacing = usesWebgl ? cell.width - Math.floor(glyph.width) : 0;
  terminal.options.lineHeight = (cell.height + 0.01) / glyph.height; // xterm.js rounds down

  const columns = Math.floor(width / cell.width + 0.01);
  const rows = Math.floor(Math.min(height, aboveKeyboard()) / cell.height);
  // With WebGL, xterm.js takes a grid of as many cells for the same one, and leaves its new rows blank.
  if (rows !== terminal.rows && columns * rows === terminal.cols * terminal.rows) terminal.resize(columns, rows + 1);
  terminal.resize(columns, rows);
  area.style.setProperty("--width", `${(terminal.cols * cell.width) / devicePixelRatio}px`);
  area.style.setProperty("--height", `${(terminal.rows * cell.height) / devicePixelRatio}px`);
}

/** The wide layout if it is large enough to tap, or else the layout that gives larger type. */
function chooseCellWidth(width, height) {
  const [wide, upright] = [WIDE, UPRIGHT].map((layout) => widestCell(layout, width, height));
  if (2 * wide >= FINGERTIP * devicePixelRatio) return wide;
  return Math.max(wide, upright, Math.round(LEGIBLE_CELL * devicePixelRatio));
}

function widestCell({ columns, rows }, width, height) {
  const tallest = Math.floor(height / rows) - devicePixelRatio; // browsers round a font's height
  return Math.floor(Math.min(width / columns, tallest / SHAPE));
}

/** Rows grow until they are easy to tap, as long as the layout still has all that it needs. */
function chooseCellHeight(glyphHeight, height, needed) {
  const wanted = Math.min(EASY_ROW * devicePixelRatio, glyphHeight * MOST_STRETCH, height / needed);
  const rows = Math.floor(height / Math.max(glyphHeight, Math.floor(wanted)));
  return rows > 0 ? Math.floor(height / rows) : glyphHeight;
}

/** Just as xterm.js measures it. */
function measureGlyph({ fontSize, fontFamily }) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.font = `${fontSize}px ${fontFamily}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = canvas.measureText("W");
  const height = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
  return { width: width * devicePixelRatio, height };
}

/** The device's keyboard takes rows away, and leaves the type as it is. */
function aboveKeyboard() {
  return Math.ceil(visualViewport.height * visualViewport.scale) * devicePixelRatio;
}
