// Asks a yes-or-no question inside the page. A sandboxed frame would silently refuse confirm().

import { button, element } from "./board.js";

/** Resolves to true only if the `yes` button is pressed. `no` has the focus, and Esc means no. */
export function askFirst(question, { yes, no }) {
  const dialog = element("dialog", { "aria-labelledby": "question" });
  const buttons = [button(no, () => dialog.close(), "primary"), button(yes, () => dialog.close("yes"))];
  dialog.append(element("p", { id: "question" }, question), element("div", { class: "buttons" }, ...buttons));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
