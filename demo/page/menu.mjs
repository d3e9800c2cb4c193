// The address's fragment names the level, so that links, reloading and the Back button all work.
const links = [...document.querySelectorAll('nav a')];
const controls = document.querySelector('#controls');
const PAD_START = 9;
/** Milliseconds for which a level's controls are shown before they fold away. */
const READING_TIME = 15_000;
let folding = 0;

const chosenLink = () => links.find((link) => link.hash === location.hash) ?? links[0];

const isRoomy = () => innerWidth > 700 && innerHeight > 600;

export const chosenLevel = () => chosenLink().textContent;

/** Puts the address back, for a player who stays after all. */
export const unchoose = (name) =>
  history.replaceState(null, '', links.find((it) => it.textContent === name).hash);

export function markLevel(name) {
  for (const link of links) link.ariaCurrent = String(link.textContent === name);
  for (const table of document.querySelectorAll('[data-level]')) table.hidden = table.dataset.level !== name;
  // On a small screen the list would cover the game, and a guide names the controls as they are needed.
  controls.open = isRoomy() && !document.querySelector('#guide');
  clearTimeout(folding);
  folding = setTimeout(() => (controls.open = false), READING_TIME);
}

export function startMenu(app) {
  addEventListener('resize', () => (controls.open &&= isRoomy()));
  addEventListener('keydown', ({ code, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || target.matches?.('input, select')) return;
    links[/^Digit(\d)$/.exec(code)?.[1] - 1]?.click();
  });
  app.on('frameend', () => {
    if (app.gamepads.current.some((pad) => pad.wasPressed(PAD_START))) {
      links[(links.indexOf(chosenLink()) + 1) % links.length].click();
    }
  });
  // Left in focus after a click, the list of controls would take the Space key from the game.
  document.querySelector('header').addEventListener('click', ({ detail }) => {
    clearTimeout(folding);
    if (detail > 0) document.activeElement.blur();
  });
}
