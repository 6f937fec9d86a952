// The game's own items in local storage, which other sites on the same host may share.

const PREFIX = "guess-tui/";

/** The item of this name, or all whose names start so, as JSON. Undefined if storage is refused. */
export function items(name, asStart) {
  try {
    const wanted = PREFIX + name;
    const names = asStart ? Object.keys(localStorage).filter((n) => n.startsWith(wanted)) : [wanted];
    const named = names.map((each) => [each.slice(PREFIX.length), localStorage.getItem(each)]);
    return JSON.stringify(Object.fromEntries(named.filter(([, text]) => text !== null)));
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
