// What the user has done so far. The server keeps it, so a reload or a restart loses nothing.
import { act, call } from "./api.js";
import { redraw } from "./dom.js";

export const [menu, work] = await Promise.all([act("menu"), call("GET", "work")]);
work.shared ??= {};
work.games ??= {};

const PAUSE_MS = 200;
let isSaving = false;
let isUnsaved = false;

export async function keep() {
  redraw();
  isUnsaved = true;
  if (isSaving) return;
  isSaving = true;
  while (isUnsaved) {
    // The page that the user is waiting for goes first.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    isUnsaved = false;
    await call("PUT", "work", work).catch(() => {});
  }
  isSaving = false;
}

addEventListener("pagehide", () => {
  if (isSaving) call("PUT", "work", work, { keepalive: true }).catch(() => {});
});

/** These describe the printer or the user's own game, and so go with everything. */
export const SHARED = ["paper", "ink_saver", "packs", "fonts"];

export const optionsOf = (command) => menu.commands[command].options;
export const takes = (command, name) => optionsOf(command).some((option) => option.name === name);

/** Those of the values that the command has an option for. */
export function suited(command, values) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => takes(command, name)));
}
