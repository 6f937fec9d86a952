// Copies text, on https and on plain http.

/** False if the browser would not allow it. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyTheOldWay(text); // on plain http there is no navigator.clipboard
  }
}

function copyTheOldWay(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("copy", supply, { capture: true });
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply, { capture: true });
  return copied;
}
