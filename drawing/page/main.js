import { enableBins } from "./bins.js";
import { part } from "./dom.js";
import { Dots } from "./dots.js";
import { enableHighlights } from "./highlight.js";
import { enableStepper } from "./stepper.js";
import { enableTrack } from "./track.js";
import { enablePanAndZoom } from "./viewport.js";

/** @param {PageData} data */
function start(data) {
  const svg = part("view", HTMLElement).querySelector("svg");
  part("stage", HTMLElement).hidden = svg === null;
  if (!svg) return;
  enablePanAndZoom(svg);
  enableHighlights(svg, data.gadgets);
  const dots = data.replay && new Dots(svg, data.replay);
  if (data.steps.length > 0) enableStepper(svg, data, dots);
  if (data.track && dots) enableTrack(data.track, dots);
  if (data.bins) enableBins(data.bins);
}

start(JSON.parse(part("data", HTMLElement).textContent ?? ""));
