export const CELL = 20; // The picture's units, as in svg.cpp.

/**
 * @param {Box[]} boxes
 * @returns {Box | null}
 */
export function around(boxes) {
  if (boxes.length === 0) return null;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** @param {Box} box */
export const centerOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * How far a layer of the picture is shifted.
 * @param {SVGGraphicsElement} layer
 */
export function originOf(layer) {
  const { e, f } = layer.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}

/**
 * @param {SVGGraphicsElement} layer
 * @returns {Box}
 */
export function boxOfLayer(layer) {
  const { x, y, width, height } = layer.getBBox();
  return { x: x + originOf(layer).x, y: y + originOf(layer).y, width, height };
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const shapesIn = (parent, selector) =>
  [...parent.querySelectorAll(selector)].flatMap((one) => (one instanceof SVGGraphicsElement ? [one] : []));
