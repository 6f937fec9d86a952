// Hands a file to the player, or takes one from them. Neither goes anywhere else.

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Undefined if none is chosen. Only its first bytes are read, however large it is. */
export async function chooseFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const [file] = input.files;
  if (!file) return undefined;
  const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
  return { name: file.name, content };
}
