// Starts Pyodide from the downloaded files, with the game installed. It works in a worker too.

export const PYTHON = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "lock.json", "library.zip",
  "library-deferred.zip", "deferred.json", "game.zip"];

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
  await installDeferred(pyodide, files);
  pyodide.unpackArchive(await files["game.zip"].arrayBuffer(), "zip");
  return pyodide;
}

/** Makes this page's deferred archives importable. Each is a Blob if it is here, or else a DeferredArchive. */
async function installDeferred(pyodide, files) {
  const { install } = pyodide.pyimport("deferred_imports");
  const modulesByArchive = JSON.parse(await files["deferred.json"].text());
  for (const [name, modules] of Object.entries(modulesByArchive)) {
    const file = files[name];
    const path = `/lib/${name}`;
    if (file instanceof Blob) {
      pyodide.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      install(path, modules);
    } else if (file) {
      install(path, modules, (module) => file.read(module));
    }
  }
}
