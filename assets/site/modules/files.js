// Hands a file to the player, or takes one from them. Neither goes anywhere else.

export function saveFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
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
  return file && readFile(file, mostBytes);
}

/** The same, for a file that is at hand, such as one that was dropped on the page. */
export async function readFile(file, mostBytes) {
  const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => undefined);
  return { name: file.name, content };
}
