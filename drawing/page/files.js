import { add, part } from "./dom.js";

/**
 * @param {Download} file
 * @returns {HTMLElement}
 */
export function offer({ name, about, command, text }) {
  const row = add(part("downloads", HTMLElement), "li");
  if (text)
    Object.assign(add(row, "a", "", name), { download: name, href: URL.createObjectURL(new Blob([text])) });
  else add(row, "span", "", name);
  add(row, "span", "note", `: ${about}`);
  add(row, "code", "", command);
  return row;
}

/**
 * Offers the reader's attempt, in place of any earlier one.
 * @param {Attempt["file"] | undefined} file
 * @param {string} instance
 */
export function offerAttempt(file, instance) {
  const earlier = document.getElementById("attempt");
  URL.revokeObjectURL(earlier?.querySelector("a")?.href ?? "");
  earlier?.remove();
  if (!file) return;
  const { name, content } = file;
  const command = `gadgetry verify ${instance} ${name}`;
  offer({ name, about: "your attempt", command, text: `${JSON.stringify(content)}\n` }).id = "attempt";
}
