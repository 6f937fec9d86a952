// A bot's report as HTML. All that comes from the worker goes in as text, and never as markup.

/** An element with these attributes and children. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label, action, look = "") {
  return Object.assign(element("button", { class: look }, label), { onclick: action });
}

/** A screen reader takes a live region's paragraphs in any order, so it is given them as one text. */
export const voice = element("div", { class: "unseen", role: "status" });
let silence;

export function readOut({ innerText }) {
  voice.textContent = innerText;
  clearTimeout(silence);
  silence = setTimeout(() => voice.replaceChildren(), 3000); // or it would be met twice on the page
}

export function lines(all = []) {
  return all.map(([text, role]) => element(role === "code" ? "pre" : "p", { class: role }, text));
}

/** Radio buttons, so that the whole board is one stop for Tab, and the arrows walk over it. */
export function board({ board: games, legend, simplest }, words) {
  const replay = element("div", { class: "replay" });
  const tiles = games.map((game) => {
    const radio = element("input", { type: "radio", name: "secret", "aria-label": game.title });
    radio.onclick = () => {
      show(game);
      readOut(replay);
      replay.scrollIntoView({ block: "nearest" });
    };
    const face = element("span", { "aria-hidden": true }, String(game.secret), element("small", {}, game.mark));
    return element("label", { class: game.isWon ? "won" : game.story ? "lost" : "" }, radio, face);
  });

  function show({ secret, title, story, guesses = [] }) {
    games.forEach((game, at) => {
      tiles[at].firstChild.checked = game.secret === secret;
      tiles[at].classList.toggle("guessed", guesses.includes(game.secret));
    });
    replay.replaceChildren(element("h3", {}, title), ...lines(story));
  }

  show(games.find(({ secret }) => secret === simplest) ?? games[0]);
  const about = element("legend", {}, `${legend} ${words.board}`);
  return [element("fieldset", {}, about, element("div", { class: "board" }, ...tiles)), replay];
}
