// Shares text through the device's share sheet, or copies it, on https and on plain http.

const TIME_TO_REFUSE = 500; // milliseconds

/** "shared", "cancelled", "open" if it is still showing, or "" if no share sheet can be shown. */
export async function share(text) {
  if (!navigator.share) return "";
  const failure = ({ name }) => (name === "AbortError" ? "cancelled" : "");
  const closed = navigator.share({ text }).then(() => "shared", failure);
  return Promise.race([closed, new Promise((resolve) => setTimeout(resolve, TIME_TO_REFUSE, "open"))]);
}

/** False if the browser would not allow it. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyTheOldWay(text); // on plain http there is no navigator.clipboard
  }
}

/** WebKit copies only what is really selected. */
function copyTheOldWay(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(field);
  field.focus();
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied;
}
