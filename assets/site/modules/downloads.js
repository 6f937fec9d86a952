// Fetches the bundled files, which the build has compressed and listed in sizes.js.

import { SIZES } from "./sizes.js";

const TYPES = { js: "text/javascript", wasm: "application/wasm" };

/** Returns each file as a Blob, by name. */
export async function downloadAll(names, showProgress) {
  const total = names.reduce((sum, name) => sum + SIZES[name], 0);
  let received = 0;
  const count = (bytes) => showProgress((received += bytes) / total);
  const entries = names.map(async (name) => [name, await download(name, count)]);
  return Object.fromEntries(await Promise.all(entries));
}

export function importModule(file) {
  return import(URL.createObjectURL(file));
}

async function download(name, count) {
  const address = new URL(`${name}.bin`, import.meta.url);
  try {
    return await unpack(await fetch(address), name, count);
  } catch {
    // A damaged copy in the cache would spoil every later try as well.
    return await unpack(await fetch(address, { cache: "reload" }), name, count);
  }
}

async function unpack(response, name, count) {
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const type = TYPES[name.split(".").pop()];
  return new Blob([await new Response(content).arrayBuffer()], { type });
}
