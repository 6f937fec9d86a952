// Chooses the kind of page, and shows the loading screen until that page is there.
// This is old-fashioned JavaScript, so that any browser can say it is too old.

var loading = (function () {
  var PATIENCE = 30000; // milliseconds without progress
  var PLAIN = "guess-tui/page/plain";
  var LANGUAGE = "guess-tui/settings/language"; // a row of the game's own store
  var root = document.documentElement;
  var tables, words, cover, bar, status, retry;
  var keys = [];
  var failed = false;
  var isOver = false; // the page has started, or failed to
  var afterwards = [];
  var slowTimer;

  // Two parts of any link are about the page, and not the game: plain= and lang=.
  // Each kind of page has a module of its name, and a class on <html> for its style.
  var plain = /^[01]$/.test(partOfLink("plain")) ? store(PLAIN, partOfLink("plain")) : stored(PLAIN);
  var kind = partOfLink("play") === "bot" ? "lesson" : plain === "1" ? "plain" : "screen";
  var linkedLanguage; // it stays in the address, until the player chooses another
  root.className = kind;

  function partOfLink(name) {
    return (location.search.match("[?&]" + name + "=([^&]*)") || [])[1];
  }

  function stored(item) {
    try { return localStorage.getItem(item); } catch (refused) { return null; }
  }

  function store(item, text) {
    try { localStorage.setItem(item, text); } catch (refused) { /* it holds for this visit */ }
    return text;
  }

  function chosenLanguage() {
    try { return JSON.parse(stored(LANGUAGE)).value; } catch (none) { return null; }
  }

  // The site's language for a wish, or null. For pt-br or pt_BR it is pt-BR, or else pt.
  function known(wish) {
    var whole = String(wish).replace(/_/g, "-");
    return codeSpelled(whole) || codeSpelled(whole.split("-")[0]);
  }

  function codeSpelled(text) {
    var matches = Object.keys(tables).filter(function (code) { return code.toLowerCase() === text.toLowerCase(); });
    return matches[0] || null;
  }

  function withPart(link, name, value) {
    var others = link.split("&").filter(function (part) { return part && part.split("=")[0] !== name; });
    return others.concat(value ? name + "=" + value : []).join("&");
  }

  function inLanguage(link) {
    return withPart(link, "lang", linkedLanguage);
  }

  // Each of these opens the same game as the address does, with another choice.
  function pointLinks() {
    var here = location.search.slice(1);
    var game = inLanguage(kind === "lesson" ? "" : here);
    document.getElementById("to_plain").href = "?" + withPart(game, "plain", "1");
    document.getElementById("to_screen").href = "?" + withPart(game, "plain", "0");
    if (kind !== "lesson") each("#to_plain, #to_screen", function (link) { link.onclick = switchPage; });
    document.getElementById("to_lesson").href = "?" + inLanguage("play=bot");
    document.getElementById("to_teachers").href = root.lang === "en" ? "teachers.html" : "teachers-" + root.lang + ".html";
    each("nav a[lang]", function (link) {
      link.href = "?" + withPart(here, "lang", link.lang);
      link.hidden = link.lang === root.lang;
      link.onclick = switchLanguage;
    });
  }

  function switchPage(event) {
    var wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsNewTab) return;
    event.preventDefault();
    reloadWith("plain", this.id === "to_plain" ? "1" : "0");
  }

  function switchLanguage(event) {
    event.preventDefault();
    store(LANGUAGE, JSON.stringify({ name: "language", value: this.lang }));
    reloadWith("lang", this.lang);
  }

  // Changes one part of the address. A reload brings back the game on the screen, and a new visit would not.
  function reloadWith(name, value) {
    history.replaceState(history.state, "", "?" + withPart(location.search.slice(1), name, value));
    location.reload();
  }

  function speak(code, isLinked) {
    linkedLanguage = isLinked ? code : null;
    root.lang = code;
    words = tables[code];
    each("[data-word]", function (element) { element.textContent = words[element.getAttribute("data-word")]; });
    pointLinks();
  }

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  function start(folder, wordsByLanguage) {
    tables = wordsByLanguage;
    cover = document.getElementById("loading");
    bar = document.getElementById("progress");
    status = document.getElementById("status");
    retry = document.getElementById("retry");
    var wishes = [partOfLink("lang"), chosenLanguage()].concat(navigator.languages || [], "en").map(known);
    speak(wishes.filter(Boolean)[0], wishes[0]);
    document.getElementById("to_" + kind).hidden = true;
    if (kind !== "screen") document.querySelector("meta[name=theme-color]").content = "";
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
    markOver();
  }

  // Calls `action` once the page has started or failed, which may be at once.
  function whenOver(action) {
    if (isOver) action();
    else afterwards.push(action);
  }

  function markOver() {
    isOver = true;
    while (afterwards.length) setTimeout(afterwards.shift());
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
    root.classList.add("ready");
    markOver();
    return keys;
  }

  function word(name) {
    return words[name];
  }

  return {
    start: start, show: show, fail: fail, finish: finish, mayFocus: mayFocus,
    word: word, speak: speak, inLanguage: inLanguage, whenOver: whenOver
  };
})();
