import { onKeys, part } from "./dom.js";

const ZOOM_STEP = 1.4;
const NARROWEST_VIEW = 60;

/**
 * Pan by dragging, and zoom with the wheel, a pinch, the buttons or the keys.
 * @param {SVGSVGElement} svg
 */
export function enablePanAndZoom(svg) {
  const view = svg.viewBox.baseVal;
  const whole = { x: view.x, y: view.y, width: view.width, height: view.height };

  /** @param {{clientX: number, clientY: number}} event */
  const pointOf = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} fixed The point that stays where it is.
   */
  const zoom = (factor, fixed = { x: view.x + view.width / 2, y: view.y + view.height / 2 }) => {
    const most = Math.max(view.width, view.height) / NARROWEST_VIEW;
    const by = Math.max(Math.min(factor, most), view.width / (2 * whole.width));
    view.x = fixed.x - (fixed.x - view.x) / by;
    view.y = fixed.y - (fixed.y - view.y) / by;
    view.width /= by;
    view.height /= by;
  };

  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  svg.addEventListener("pointerdown", (event) => {
    pressed.set(event.pointerId, event);
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  svg.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return;
    pressed.set(event.pointerId, event);
    const other = [...pressed.values()].find((finger) => finger !== event);
    if (other) {
      /** @param {PointerEvent} finger */
      const spread = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY);
      zoom(spread(event) / Math.max(spread(before), 1), pointOf(other));
      return;
    }
    const [from, to] = [pointOf(before), pointOf(event)];
    view.x -= to.x - from.x;
    view.y -= to.y - from.y;
  });
  svg.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoom(Math.exp(-event.deltaY / 400), pointOf(event));
    },
    { passive: false },
  );

  const zoomIn = () => zoom(ZOOM_STEP);
  const zoomOut = () => zoom(1 / ZOOM_STEP);
  const fit = () => Object.assign(view, whole);
  part("zoom-in", HTMLElement).addEventListener("click", zoomIn);
  part("zoom-out", HTMLElement).addEventListener("click", zoomOut);
  part("zoom-fit", HTMLElement).addEventListener("click", fit);
  onKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit });
}
