import { part } from "./dom.js";

/**
 * Pointing at an entry of the source lights up its gadget; pointing at a gadget names it and marks its entry.
 * @param {SVGSVGElement} svg
 * @param {Gadget[]} gadgets
 */
export function enableHighlights(svg, gadgets) {
  const pointed = part("pointed", HTMLElement);

  /** @param {EventTarget | null} target */
  const light = (target) => {
    const owner = target instanceof Element ? target.closest("[data-gadget]") : null;
    const number = Number(owner?.getAttribute("data-gadget") ?? -1);
    const gadget = gadgets[number];
    for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
    svg.classList.toggle("dimmed", gadget !== undefined && !svg.contains(owner));
    pointed.hidden = gadget === undefined;
    if (!gadget) return;
    for (const element of document.querySelectorAll(`[data-gadget="${number}"]`))
      element.classList.add("lit");
    pointed.textContent = gadget.sentence ? `${gadget.name}: ${gadget.sentence}` : gadget.name;
  };

  document.addEventListener("pointerover", (event) => light(event.target));
  document.addEventListener("focusin", (event) => light(event.target));
  // A pick sets the whole board moving, so none of it stays dim.
  document.addEventListener("change", () => light(null));
  document.documentElement.addEventListener("pointerleave", () => light(null));
}
