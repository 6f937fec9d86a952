// Tries what a host's Content-Security-Policy may forbid, since Pyodide would wait for ever on it.

const EMPTY_PROGRAM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

export async function hostAllowsGame() {
  const file = URL.createObjectURL(new Blob([], { type: "text/javascript" }));
  const tries = [import(file), fetch(file), WebAssembly.compile(EMPTY_PROGRAM)];
  const hasStyle = getComputedStyle(document.getElementById("loading")).position === "fixed";
  return (await Promise.allSettled(tries)).every(({ status }) => status === "fulfilled") && hasStyle;
}
