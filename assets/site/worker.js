// The service worker, which keeps one whole build for playing offline. The build fills in its name
// and its files, with a checksum for each that holds code.

const BUILD = "$build";
const CHECKSUMS = $checksums;

const SITE = registration.scope;
const PAGE = SITE + "index.html";
const OWN_CACHES = "guess-tui " + SITE + " "; // a copy under another path has other names
const CACHE = OWN_CACHES + "$edition";
const PATIENCE = 1500; // milliseconds for which a visit waits to hear from the host

addEventListener("install", (event) => event.waitUntil(keepBuild()));

// A page writes once it has all of its files, and can do without the older build.
addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil(dropBuilds(CACHE)));

addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(SITE, "") || "index.html";
  if (event.request.method !== "GET" || !Object.hasOwn(CHECKSUMS, name)) return;
  event.respondWith(answer(event, SITE + name));
});

async function answer(event, address) {
  if (event.request.mode === "navigate" && address === PAGE) {
    const leaving = leaveIfGone(event.request.url.split(/[?#]/)[0]);
    event.waitUntil(leaving); // a slow host's word counts at the next visit
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    if (await Promise.race([leaving, silence])) return fetch(event.request);
  }
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept && address === PAGE) event.waitUntil(keepBuild()); // something has cleared the cache
  return kept ?? fetch(event.request);
}

/** Gives the address back if the host has another page there, or none. Saved games stay. */
async function leaveIfGone(address) {
  try {
    // Without cors, a redirect to another host is an answer, and not a failure.
    const page = await fetch(address, { cache: "no-cache", mode: "no-cors" });
    const text = await page.text();
    const isInTrouble = page.status >= 500 || [408, 429].includes(page.status);
    const isOurs = text.includes("guess-tui") && /"build-\w+/.test(text); // of whichever build
    if (isInTrouble || isOurs) return false;
  } catch {
    return false; // offline
  }
  registration.unregister(); // not awaited: it may queue behind a look for an update
  await dropBuilds();
  return true;
}

/** Keeps nothing unless every file is right, as it is not while a new build is being uploaded. */
async function keepBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(BUILD)) throw new Error("The page is of another build.");
  const cache = await caches.open(CACHE);
  const request = ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" });
  await cache.addAll(Object.entries(CHECKSUMS).filter(([name]) => SITE + name !== PAGE).map(request));
  await cache.put(PAGE, new Response(text, page)); // a copy, which has forgotten any redirect
}

async function dropBuilds(except) {
  const own = (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES));
  await Promise.all(own.filter((name) => name !== except).map((name) => caches.delete(name)));
}
