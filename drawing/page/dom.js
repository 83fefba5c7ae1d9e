/**
 * The page's element with this id.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  part(id, HTMLElement).textContent = text;
}

/**
 * @param {Element} parent
 * @param {string} className
 * @param {string} [text]
 */
export function addBox(parent, className, text = "") {
  const box = parent.appendChild(document.createElement("div"));
  box.className = className;
  box.textContent = text;
  return box;
}

/**
 * Runs the action for each key, unless the key is meant for a control or for the browser.
 * @param {Record<string, () => void>} actions
 */
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    action();
  });
}

/** The labels of the source's entries, in order. */
export function entryLabels() {
  return [...document.querySelectorAll("#entries label")];
}

/**
 * @param {string} verdict
 * @param {boolean} solved
 * @param {object} attempt A solution file.
 */
export function showVerdict(verdict, solved, attempt) {
  say("verdict", verdict);
  part("verdict", HTMLElement).classList.toggle("solved", solved);
  say("attempt", JSON.stringify(attempt));
}

/**
 * @param {string} invitation
 * @param {() => void} clear
 */
export function openPuzzle(invitation, clear) {
  part("puzzle", HTMLElement).hidden = false;
  say("invitation", invitation);
  part("clear", HTMLElement).addEventListener("click", clear);
}
