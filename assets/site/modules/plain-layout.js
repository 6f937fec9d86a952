// Fits the plain page to a small window or to large text, where CSS cannot measure what is needed.
// plain.css has the rules for the classes that are set here.

/** A question that takes more of the window than this would leave too little room for reading. */
const MOST_SHARE_FOR_QUESTION = 0.5;
/** Page Down scrolls this share of the room above the question, so that the last line stays. */
const PAGE_SHARE = 0.8;
const PAGE_DIRECTIONS = { PageDown: 1, PageUp: -1 };

/** Fits the question, and the table or the card on the board, to the window as it is now. */
export function fitToWindow(board, form) {
  pinQuestion(form);
  const figures = board.querySelector(".figures");
  if (figures) stackIfTooWide(figures);
  const card = board.querySelector(".card");
  if (card) wrapIfTooBig(card, innerHeight - form.offsetHeight);
}

/** Scrolls to what was just said. Each step overrides the one before, if both cannot be seen. */
export function scrollToTurn(turn, form, buttons) {
  buttons.scrollIntoView({ block: "nearest" });
  if (turn.getBoundingClientRect().top < 0) turn.scrollIntoView();
  form.scrollIntoView({ block: "nearest" }); // a pinned question is in view already
}

/** Handles Page Down and Page Up. The browser would skip the text behind a pinned question. */
export function scrollByPage(event, form) {
  const direction = PAGE_DIRECTIONS[event.key];
  const hasModifier = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
  if (!direction || hasModifier || !form.classList.contains("pinned")) return;
  event.preventDefault();
  scrollBy(0, direction * PAGE_SHARE * (innerHeight - form.offsetHeight));
}

/** Keeps the question at the bottom of the window while the text above it scrolls, if it fits. */
function pinQuestion(form) {
  const fits = form.offsetHeight <= innerHeight * MOST_SHARE_FOR_QUESTION;
  form.classList.toggle("pinned", fits);
}

function stackIfTooWide(figures) {
  figures.classList.remove("stacked");
  figures.classList.toggle("stacked", isTooWide(figures));
}

function wrapIfTooBig(card, roomInPixels) {
  card.classList.remove("wrapped");
  card.classList.toggle("wrapped", isTooWide(card) || card.offsetHeight > roomInPixels);
}

function isTooWide(element) {
  return element.scrollWidth > element.clientWidth;
}
