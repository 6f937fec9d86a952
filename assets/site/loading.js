// Chooses the kind of page, and shows the loading screen until that page is there.
// This is old-fashioned JavaScript, so that any browser can say it is too old.

var loading = (function () {
  var PATIENCE = 30000; // milliseconds without progress
  var words, cover, bar, status, retry;
  var keys = [];
  var failed = false;
  var slowTimer;

  // Each kind has a module of its name, and a class on <html> for its style.
  var isPlain = choice("plain", /^[01]$/) === "1";
  var kind = partOfLink("play") === "bot" ? "lesson" : isPlain ? "plain" : "screen";
  document.documentElement.className = kind;

  function partOfLink(name) {
    return (location.search.match("[?&]" + name + "=([^&]*)") || [])[1];
  }

  // A part of any link that is about the page and not the game. The device remembers it.
  function choice(name, allowed) {
    var item = "guess-tui/page/" + name;
    var given = allowed.test(partOfLink(name)) ? partOfLink(name) : null;
    try {
      if (given) localStorage.setItem(item, given);
      return given || localStorage.getItem(item);
    } catch (refused) {
      return given;
    }
  }

  // The link that opens the same game with another choice.
  function linkWith(name, value) {
    var parts = kind === "lesson" ? [] : location.search.slice(1).split("&");
    var others = parts.filter(function (part) { return part && part.split("=")[0] !== name; });
    return "?" + others.concat(name + "=" + value).join("&");
  }

  function pointLinks() {
    document.getElementById("to_plain").href = linkWith("plain", 1);
    document.getElementById("to_screen").href = linkWith("plain", 0);
  }

  function start(folder, table) {
    words = table;
    cover = document.getElementById("loading");
    bar = document.getElementById("progress");
    status = document.getElementById("status");
    retry = document.getElementById("retry");
    document.getElementById("to_" + kind).hidden = true;
    if (kind !== "screen") document.querySelector("meta[name=theme-color]").content = "";
    pointLinks();
    document.querySelector("nav").onclick = pointLinks; // the address follows the game
    bar.hidden = false;
    retry.onclick = function () { location.reload(); };
    if (location.protocol === "file:") return fail("file");
    var hasAll = window.WebAssembly && window.DecompressionStream;
    if (!hasAll || (kind === "screen" && !window.OffscreenCanvas)) return fail("old");
    window.addEventListener("keydown", keepKey);
    window.addEventListener("error", failToStart);
    var main = document.createElement("script");
    main.type = "module";
    main.src = folder + "/" + kind + ".js";
    main.onerror = function () { fail("download"); };
    document.head.appendChild(main);
    show("loading");
  }

  function keepKey(event) {
    if (event.key !== "Tab" && !isOnALink()) keys.push(event);
  }

  function failToStart(event) {
    fail(event.error instanceof SyntaxError ? "old" : "crash");
  }

  // With no fraction, the bar only shows that something is going on.
  function show(stage, fraction) {
    if (failed) return;
    if (status.textContent !== words[stage]) status.textContent = words[stage];
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    retry.hidden = true;
    clearTimeout(slowTimer);
    slowTimer = setTimeout(function () {
      status.textContent = words.slow;
      retry.hidden = false;
    }, PATIENCE);
  }

  function fail(reason) {
    if (failed) return;
    failed = true;
    clearTimeout(slowTimer);
    status.textContent = words[reason];
    bar.hidden = true;
    cover.hidden = retry.hidden = false;
    if (mayFocus()) retry.focus();
  }

  function isOnALink() {
    return document.activeElement.tagName === "A";
  }

  // In a frame, the keyboard is the outer page's until the frame is clicked.
  function mayFocus() {
    return (window === top || document.hasFocus()) && !isOnALink();
  }

  // Uncovers the page, and returns the key presses that were made meanwhile.
  function finish() {
    clearTimeout(slowTimer);
    window.removeEventListener("keydown", keepKey);
    window.removeEventListener("error", failToStart);
    cover.hidden = !failed;
    document.documentElement.classList.add("ready");
    return keys;
  }

  function word(name) {
    return words[name];
  }

  return { start: start, show: show, fail: fail, finish: finish, mayFocus: mayFocus, word: word };
})();
