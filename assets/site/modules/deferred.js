// A deferred archive holds the Python modules that the game is not known to use (see
// app/site/pack.py). A page starts without it, and downloads it once the player can play.

import { SIZES } from "./sizes.js";

export function isDeferred(name) {
  return name.endsWith("-deferred.zip");
}

/** One deferred archive. It stays gzipped, since it will probably never be opened. */
export class DeferredArchive {
  #name;
  #address;
  #gzipped = null;

  constructor(name) {
    this.#name = name;
    this.#address = new URL(`${name}.bin`, import.meta.url);
  }

  /** Downloads it in the background, so that the page no longer depends on the network. */
  async prefetch() {
    try {
      const response = await fetch(this.#address, { priority: "low" });
      this.#keep(new Uint8Array(await response.arrayBuffer()));
    } catch {
      // Nothing needs it yet, and `read` tries again.
    }
  }

  /** Returns its gzipped bytes, because Python is importing `module`. Throws if it cannot. */
  read(module) {
    console.warn(`${module} is in ${this.#name}. Add it to IMPORTED_LATE in app/site/pack.py.`);
    if (!this.#gzipped) this.#keep(downloadBlocking(this.#address));
    return this.#gzipped;
  }

  /** The size check rejects an error page, a network's sign-in page and a partial upload. */
  #keep(bytes) {
    if (bytes.length !== SIZES[this.#name]) throw new Error(`${this.#address} did not arrive whole.`);
    this.#gzipped = bytes;
  }
}

/** Downloads a file synchronously, since a Python import cannot wait for a promise. */
function downloadBlocking(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  // A synchronous request can only give text. In this charset, each character's low byte is a byte of the file.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0) & 0xff);
}
