import { clamp } from "./boxes.js";
import { add, part } from "./dom.js";

const MOST_COLUMN_TAGS = 4;
const GAP = 4; // Pixels.

/**
 * Writes the subject's names beside it, as the picture's own are in margins that may be out of view.
 * @param {Subject | null} subject
 * @param {import("./viewport.js").Viewport} viewport
 */
export function placeTags(subject, { shown, screen, scale, showsAll }) {
  const tags = part("tags", HTMLElement);
  tags.replaceChildren();
  if (!subject || showsAll) return;
  const { box } = subject;
  const [top, bottom] = [(box.y - shown.y) * scale, (box.y + box.height - shown.y) * scale];
  const [left, right] = [(box.x - shown.x) * scale, (box.x + box.width - shown.x) * scale];
  if (bottom < 0 || top > screen.height || right < 0 || left > screen.width) return;

  /** @type {(tag: HTMLElement, x: number, y: number) => void} */
  const put = (tag, x, y) => {
    tag.style.left = `${clamp(x, 0, screen.width - tag.offsetWidth)}px`;
    tag.style.top = `${clamp(y, 0, screen.height - tag.offsetHeight)}px`;
  };
  if (subject.name) {
    const name = add(tags, "div", "tag name", subject.name);
    put(name, left, top - name.offsetHeight - GAP);
  }

  const columns = subject.columns
    .map(({ text, x }) => ({ text, x: (x - shown.x) * scale }))
    .sort((a, b) => Math.abs(a.x - screen.width / 2) - Math.abs(b.x - screen.width / 2))
    .slice(0, MOST_COLUMN_TAGS)
    .sort((a, b) => b.x - a.x);
  // From the right, each below any that it would cover, so that no tag hides another's line.
  let [y, freeUntil] = [bottom + 2 * GAP, Infinity];
  for (const { text, x } of columns) {
    const inView = x >= 0 && x <= screen.width;
    const tag = add(tags, "div", "tag column", inView ? text : x < 0 ? `← ${text}` : `${text} →`);
    const start = clamp(x - GAP, 0, screen.width - tag.offsetWidth);
    if (start + tag.offsetWidth + GAP > freeUntil) y += tag.offsetHeight + 1;
    freeUntil = start;
    put(tag, start, y);
    if (!inView) continue;
    const line = add(tags, "div", "leader");
    Object.assign(line.style, { left: `${x}px`, top: `${bottom}px`, height: `${y - bottom}px` });
  }
}
