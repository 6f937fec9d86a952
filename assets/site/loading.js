// The loading screen. This is old-fashioned JavaScript, so that any browser can say it is too old.

var loading = (function () {
  var PATIENCE = 30000; // milliseconds without progress
  var FAILURES = {
    download: "The game could not be downloaded. Check the connection, then try again.",
    old: "This browser is too old for the game, or has WebAssembly switched off. " +
      "Update it, or try another one.",
    file: "The game cannot run from a file. Put its folder on a web server, or run: make serve",
    crash: "Something went wrong, and the game has stopped. Trying again continues a saved game."
  };
  var cover, bar, status, retry;
  var keys = [];
  var failed = false;
  var slowTimer;

  function start(script) {
    cover = document.getElementById("loading");
    bar = document.getElementById("progress");
    status = document.getElementById("status");
    retry = document.getElementById("retry");
    FAILURES.policy = status.textContent;
    bar.hidden = false;
    retry.onclick = function () { location.reload(); };
    if (location.protocol === "file:") return fail("file");
    var hasAll = window.WebAssembly && window.DecompressionStream && window.OffscreenCanvas;
    if (!hasAll) return fail("old");
    window.addEventListener("keydown", keepKey);
    window.addEventListener("error", failToStart);
    var main = document.createElement("script");
    main.type = "module";
    main.src = script;
    main.onerror = function () { fail("download"); };
    document.head.appendChild(main);
    show("Loading the game…");
  }

  function keepKey(event) {
    keys.push(event);
  }

  function failToStart(event) {
    fail(event.error instanceof SyntaxError ? "old" : "crash");
  }

  // With no fraction, the bar only shows that something is going on.
  function show(text, fraction) {
    if (failed) return;
    if (status.textContent !== text) status.textContent = text;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    retry.hidden = true;
    clearTimeout(slowTimer);
    slowTimer = setTimeout(function () {
      status.textContent = "This is taking a long time. You can wait, or try again.";
      retry.hidden = false;
    }, PATIENCE);
  }

  function fail(reason) {
    if (failed) return;
    failed = true;
    clearTimeout(slowTimer);
    status.textContent = FAILURES[reason];
    bar.hidden = true;
    cover.hidden = retry.hidden = false;
    if (mayFocus()) retry.focus();
  }

  // In a frame, the keyboard is the outer page's until the frame is clicked.
  function mayFocus() {
    return window === top || document.hasFocus();
  }

  // Uncovers the game, and returns the key presses that were made meanwhile.
  function finish() {
    clearTimeout(slowTimer);
    window.removeEventListener("keydown", keepKey);
    window.removeEventListener("error", failToStart);
    cover.hidden = !failed;
    return keys;
  }

  return { start: start, show: show, fail: fail, finish: finish, mayFocus: mayFocus };
})();
