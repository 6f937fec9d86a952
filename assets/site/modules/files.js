// Hands a file to the player, or takes one from them. Neither goes anywhere else.

/** True in a frame, where the outer page may have the download dropped without a word. */
export function saveFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  return window !== top;
}

/** Undefined if none is chosen. Its content is its first bytes, or undefined if unreadable. */
export async function chooseFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input); // or iOS may never report the file
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const [file] = input.files;
  if (!file) return undefined;
  const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => undefined);
  return { name: file.name, content };
}
