// What a page for teachers can do only once it is open: show the site's real address, open all of
// its answers, get ready for printing, and have the browser keep the site.

const answers = [...document.querySelectorAll("details")];

/** Goes to this page's translation, if the address asks for one with lang=. */
function followLanguageInAddress() {
  const wanted = new URLSearchParams(location.search).get("lang");
  const translations = [...document.querySelectorAll("nav a[lang]")];
  const translation = translations.find((link) => link.lang === wanted);
  if (translation) location.replace(translation.href);
}

/** Returns a link's address with as little to type as possible. */
function addressToType(link) {
  const scheme = link.protocol === "https:" ? "" : `${link.protocol}//`; // browsers assume https
  // A letter is easier to type than its % code. But a space would make the browser search the web.
  const path = decodeURI(link.pathname).replaceAll(" ", "%20");
  const isOnlyAHost = path === "/" && !link.search;
  return scheme + link.host + (isOnlyAHost ? "" : path + link.search);
}

function showAddresses() {
  for (const link of document.querySelectorAll("main a:not([download])")) {
    if (link.classList.contains("address")) link.textContent = addressToType(link);
    else link.dataset.address = addressToType(link); // the stylesheet prints it after the name
  }
}

function setUpButtons() {
  const button = document.getElementById("answers");
  const areAllOpen = () => answers.every((answer) => answer.open);
  button.hidden = answers.length === 0;
  button.addEventListener("click", () => {
    const shouldOpen = !areAllOpen();
    for (const answer of answers) answer.open = shouldOpen;
  });
  for (const answer of answers) {
    answer.addEventListener("toggle", () => {
      button.textContent = areAllOpen() ? button.dataset.hide : button.dataset.show;
    });
  }
  document.getElementById("print").addEventListener("click", () => print());
  document.querySelector(".buttons").hidden = false;
}

/** Opens the hidden answers for the printer, and hides them again afterwards. */
function printWithAnswers() {
  const openedForPrinting = new Set();
  addEventListener("beforeprint", () => {
    for (const answer of answers) {
      if (!answer.open) openedForPrinting.add(answer);
      answer.open = true;
    }
  });
  addEventListener("afterprint", () => {
    for (const answer of openedForPrinting) answer.open = false;
    openedForPrinting.clear();
  });
}

/** Has the browser keep the whole site, for a teacher who has not opened a game yet. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // Plain http has no service workers. The page works without one.
  }
}

followLanguageInAddress();
setUpButtons();
printWithAnswers();
showAddresses();
keepForOffline();
