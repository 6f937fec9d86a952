// Fits the plain page to a small window or to large text, where CSS cannot measure what is needed.
// plain.css has the rules for the classes that are set here.

/** A question that takes more of the window than this would leave too little room for reading. */
const MOST_SHARE_FOR_QUESTION = 0.5;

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
