// Shares text through the device's share sheet, or copies it, on https and on plain http.

const TIME_TO_REFUSE = 500; // milliseconds

/** False if there is no share sheet, or it may not be shown. The game does not wait for it to close. */
export async function share(text) {
  if (!navigator.share) return false;
  const closed = navigator.share({ text }).then(() => true, ({ name }) => name === "AbortError");
  return Promise.race([closed, new Promise((resolve) => setTimeout(resolve, TIME_TO_REFUSE, true))]);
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
