// Has the browser keep the site and its games. Plain http allows neither, and plays on without.

/** Call it once every file is here, since a newer build may then take this one's place. */
export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    const wouldAskThePlayer = navigator.userAgent.includes("Firefox");
    if (!wouldAskThePlayer) navigator.storage.persist();
    await registration.update();
    (registration.installing ?? registration.waiting)?.postMessage("");
  } catch {
    // No network, no https or no storage. The next visit tries again.
  }
}
