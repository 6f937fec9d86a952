// ESLint's rules for every JavaScript file. `make lint` runs it, and paths start at the project.

import js from "@eslint/js";
import globals from "globals";

// These files are older than the rules. Add none to this list.
const NOT_LINTED = [
  "app/site/pack.mjs",
  "assets/site/bundled/editor.js",
  "assets/site/bundled/judge.js",
  "assets/site/loading.js",
  "assets/site/modules/board.js",
  "assets/site/modules/bridge.js",
  "assets/site/modules/composing.js",
  "assets/site/modules/downloads.js",
  "assets/site/modules/files.js",
  "assets/site/modules/fit.js",
  "assets/site/modules/history.js",
  "assets/site/modules/host.js",
  "assets/site/modules/judging.js",
  "assets/site/modules/keyboard.js",
  "assets/site/modules/main.js",
  "assets/site/modules/offline.js",
  "assets/site/modules/plain.js",
  "assets/site/modules/policy.js",
  "assets/site/modules/python.js",
  "assets/site/modules/screen.js",
  "assets/site/modules/sharing.js",
  "assets/site/modules/storage.js",
  "assets/site/modules/terminal.js",
  "assets/site/modules/touch.js",
  "assets/site/worker.js",
];
const GENERATED = [".venv/", "build/", "dist/", "site/"];

export default [
  { ignores: [...NOT_LINTED, ...GENERATED] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/site/**"], languageOptions: { globals: globals.browser } },
  { files: ["app/site/**"], languageOptions: { globals: globals.node } },
];
