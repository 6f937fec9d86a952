// Runs pack.py inside Pyodide, since only its own Python can make bytecode for it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: pyodideFolder, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", workFolder);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // left to itself, Node.js would print all of Pyodide's source too
  process.exitCode = 1;
}
