// Starts Pyodide from the downloaded files, with the game installed.

import { importModule } from "./downloads.js";

export const PYTHON = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "lock.json", "library.zip", "game.zip"];

/** Pyodide itself would wait for ever on a browser that cannot compile it. */
export async function canRunPython(files) {
  return WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer());
}

export async function startPython(files) {
  const { loadPyodide } = await importModule(files["pyodide.js"]);
  const pyodide = await loadPyodide({
    // Pyodide adds its program's name to this address. After the # that changes nothing.
    indexURL: `${URL.createObjectURL(files["pyodide.asm.wasm"])}#`,
    createPyodideModule: (await importModule(files["pyodide.asm.js"])).default,
    stdLibURL: URL.createObjectURL(files["library.zip"]),
    lockFileContents: await files["lock.json"].text(),
    env: { TEXTUAL_COLOR_SYSTEM: "truecolor" },
  });
  pyodide.unpackArchive(await files["game.zip"].arrayBuffer(), "zip");
  return pyodide;
}
