// Telling the user things: on the screen, and aloud.
import { h, redraw } from "./dom.js";
import { icon, iconButton } from "./icons.js";

const TOAST_MS = 7000;
let shown = null;

export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** An error stays until it is closed. */
export function toast(text, { isError = false, action = null } = {}) {
  const own = (shown = { text, isError, action });
  if (!isError) {
    speak(text);
    setTimeout(() => shown === own && clearToast(), TOAST_MS + 40 * text.length);
  }
  redraw();
}

export const complain = (error) => error.cancelled || toast(error.message, { isError: true });

export function clearToast() {
  shown = null;
  redraw();
}

export function toastView() {
  if (!shown) return null;
  const { text, isError, action } = shown;
  const act = () => {
    clearToast();
    action.run();
  };
  return h(".toast", { key: text, class: isError && "bad", role: isError && "alert" },
    icon(isError ? "warning" : "check"),
    h("p", {}, text),
    action && h("button", { onclick: act }, action.label),
    iconButton("close", "Close this message", clearToast));
}

export function problem(title, text, ...remedies) {
  return h(".problem", { role: "alert" },
    icon("warning"),
    h("div", {}, h("h2", {}, title), h("p", {}, text), h(".row", {}, remedies)));
}

export function noticesView(notices) {
  if (!notices?.length) return null;
  return h("details.notices", { open: notices.length <= 2 },
    h("summary", {}, `Good to know (${notices.length})`),
    h("ul", {}, notices.map((notice) => h("li", {}, notice))));
}

export function progressView(job, label) {
  // Laying out is counted and writing is not, so a full bar would mislead.
  const isCounted = job.total > 0 && job.done < job.total;
  const bar = isCounted ? { key: "counted", max: job.total, value: job.done } : { key: "waiting" };
  return h(".progress", {},
    h("label", {}, label, h("progress", bar)),
    h("button", { onclick: () => job.cancel() }, "Cancel"));
}
