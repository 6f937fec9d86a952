// Turns a dragging finger into turns of the mouse wheel. A tap is a click already.

const ROWS_A_TURN = 2; // how far Textual scrolls
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;

export function scrollByTouch(terminal, area) {
  let drag = null;

  area.addEventListener("pointerdown", (event) => {
    const isOneFinger = event.pointerType !== "mouse" && event.isPrimary;
    drag = isOneFinger ? { ...cellAt(terminal, event), y: event.clientY } : null;
  });

  area.addEventListener("pointermove", (event) => {
    if (!drag || !event.buttons || event.pointerType === "mouse") return;
    const step = (ROWS_A_TURN * terminal.element.clientHeight) / terminal.rows;
    while (Math.abs(event.clientY - drag.y) >= step) {
      const direction = Math.sign(event.clientY - drag.y);
      drag.y += direction * step;
      terminal.input(`\x1b[<${direction > 0 ? WHEEL_UP : WHEEL_DOWN};${drag.column};${drag.row}M`);
    }
  });
}

/** Counted from 1, as a terminal reports it. */
function cellAt(terminal, { clientX, clientY }) {
  const { left, top, width, height } = terminal.element.getBoundingClientRect();
  const place = (fraction, cells) => Math.min(cells, Math.max(1, Math.ceil(fraction * cells)));
  return {
    column: place((clientX - left) / width, terminal.cols),
    row: place((clientY - top) / height, terminal.rows),
  };
}
