// Starts Pyodide from the downloaded files, with the game installed. It works in a worker too.

export const PYTHON = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "lock.json", "library.zip", "game.zip"];

/** Pyodide itself would wait for ever on a browser that cannot compile it. */
export async function canRunPython(files) {
  return WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer());
}

export async function startPython(files, options = {}) {
  const address = (name) => URL.createObjectURL(files[name]);
  const { loadPyodide } = await import(address("pyodide.js"));
  const pyodide = await loadPyodide({
    // Pyodide adds its program's name to this address. After the # that changes nothing.
    indexURL: `${address("pyodide.asm.wasm")}#`,
    createPyodideModule: (await import(address("pyodide.asm.js"))).default,
    stdLibURL: address("library.zip"),
    lockFileContents: await files["lock.json"].text(),
    env: { TEXTUAL_COLOR_SYSTEM: "truecolor" },
    ...options,
  });
  pyodide.unpackArchive(await files["game.zip"].arrayBuffer(), "zip");
  return pyodide;
}
