// The game's own items in local storage, which other sites on the same host may share.

const PREFIX = "guess-tui/";

/** As JSON, or undefined if storage is refused. */
export function items() {
  try {
    const own = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    const named = own.map(([name, text]) => [name.slice(PREFIX.length), text]);
    return JSON.stringify(Object.fromEntries(named));
  } catch {
    return undefined;
  }
}

/** False if storage is full. */
export function store(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function remove(name) {
  localStorage.removeItem(PREFIX + name);
}
