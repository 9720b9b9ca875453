// One modal dialog at a time. The browser holds the focus in it, and gives it back.
import { h, redraw } from "./dom.js";
import { iconButton } from "./icons.js";

let current = null;

export function openDialog(title, body) {
  current = { title, body };
  redraw();
  queueMicrotask(() => document.querySelector("dialog").showModal());
}

export const closeDialog = () => document.querySelector("dialog").close();

export function dialogView() {
  const onclose = (event) => {
    if (!event.target.open) current = null;
    redraw();
  };
  return h("dialog", { "aria-labelledby": "dialog-title", onclose }, current && [
    h(".dialog-head", {}, h("h2", { id: "dialog-title" }, current.title), iconButton("close", "Close", closeDialog)),
    current.body(),
  ]);
}
