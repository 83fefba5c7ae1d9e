import { onKeys, part, say } from "./dom.js";

/**
 * The slider and its keys.
 * @param {SVGSVGElement} svg
 * @param {PageData} data
 * @param {import("./dots.js").Dots | null} dots
 */
export function enableStepper(svg, { steps, firstStep }, dots) {
  const slider = part("slider", HTMLInputElement);
  const back = part("back", HTMLButtonElement);
  const forward = part("forward", HTMLButtonElement);
  const last = steps.length - 1;

  /** @param {number} wanted */
  const goTo = (wanted) => {
    const index = Math.max(0, Math.min(wanted, last));
    const step = steps[index];
    if (!step) return;
    slider.valueAsNumber = index;
    slider.setAttribute("aria-valuetext", step.title);
    back.disabled = index === 0;
    forward.disabled = index === last;
    say("step-title", step.title);
    say("status", step.status);
    say("sentence", step.sentence);
    for (const layer of svg.querySelectorAll("[data-step]")) {
      layer.classList.toggle("later", Number(layer.getAttribute("data-step")) > index);
    }
    for (const entry of document.querySelectorAll("#entries li")) {
      entry.classList.toggle("current", step.gadget >= 0 && entry.matches(`[data-gadget="${step.gadget}"]`));
    }
    if (!dots) return;
    const { moves } = dots.replay;
    dots.show(moves.slice(0, step.played));
    dots.trace(moves[step.played]?.slice(0, step.traced) ?? []);
  };

  const previous = () => goTo(slider.valueAsNumber - 1);
  const next = () => goTo(slider.valueAsNumber + 1);
  part("stepper", HTMLElement).hidden = false;
  slider.max = String(last);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  back.addEventListener("click", previous);
  forward.addEventListener("click", next);
  onKeys({ ArrowLeft: previous, ArrowRight: next, Home: () => goTo(0), End: () => goTo(last) });
  goTo(firstStep);
}
