// Line drawings on a 24 by 24 grid.
import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const BOX = "M6 11h12a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1z";
const PATHS = {
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z" +
    "M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  locked: `${BOX}M8 11V8a4 4 0 0 1 8 0v3M12 15v1.5`,
  unlocked: `${BOX}M8 11V7a4 4 0 0 1 7.7-1.5`,
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  open: "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "m7 7 10 10M17 7 7 17",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5M10.5 8v5",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  flag: "M6 21V4m0 1h12l-3 4 3 4H6",
  file: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  check: "m5 13 4.5 4.5L19 7",
  sliders: "M4 8h8m4 0h4M4 16h4m4 0h8M14 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm-4 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  move: "M4 8h14m-4-4 4 4-4 4M20 16H6m4-4-4 4 4 4",
};

export function icon(name) {
  const drawing = document.createElementNS(SVG, "svg");
  const path = drawing.appendChild(document.createElementNS(SVG, "path"));
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  return drawing;
}

/** One that is `off` keeps its place in the tab order, so that the focus is never dropped. */
export function iconButton(name, label, onclick, { off = false, ...more } = {}) {
  const state = { "aria-label": label, title: label, "aria-disabled": off };
  return h("button.round", { type: "button", ...state, onclick: off ? null : onclick, ...more }, icon(name));
}
