// Gives each open screen an entry in the tab's history, so that Back closes the top one.
// An entry holds its depth, which is 0 at home, and the bookmark that a reload goes by.

const IN_A_FRAME = window !== top; // the history is then the outer page's
const LONGEST_STEP = 2000; // milliseconds; a browser may drop a step without a word

let shown = null; // what the game last said
let steppedAt = null; // set while a step of our own is under way

const depthHere = () => history.state?.depth ?? 0;

/** A link that is opened again in its own tab may find the old entry, and means what it says. */
export function bookmark() {
  const isOpened = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  return isOpened && location.search ? "" : (history.state?.bookmark ?? "");
}

/** In full, since a path with a doubled slash would be read as another host. */
export function address(link = "") {
  return location.origin + location.pathname + (link && `?${link}`);
}

export function note(depth, bookmark, link) {
  shown = { depth: IN_A_FRAME ? 0 : depth, bookmark, link };
  if (steppedAt === null || performance.now() - steppedAt > LONGEST_STEP) follow();
}

export function onBack(closeScreen) {
  addEventListener("popstate", () => {
    if (!shown) return;
    if (steppedAt !== null || depthHere() >= shown.depth) return follow(); // which undoes a Forward
    for (; shown.depth > depthHere(); shown.depth--) closeScreen();
  });
}

function follow() {
  const { depth, bookmark, link } = shown;
  const here = address(loading.inLanguage(link));
  steppedAt = null;
  try {
    if (depthHere() > depth) {
      history.go(depth - depthHere());
      steppedAt = performance.now();
      return;
    }
    for (let under = depthHere(); under < depth; under++) {
      if (under === 0) history.replaceState(null, "", address(loading.inLanguage("")));
      history.pushState({ depth: under + 1, bookmark }, "", here);
    }
    if (bookmark !== history.state?.bookmark || here !== location.href) {
      history.replaceState({ depth, bookmark }, "", here);
    }
  } catch {
    // Browsers limit how often this is done. A reload then finds the later moves in storage.
  }
}
