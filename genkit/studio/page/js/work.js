// What the user has done so far. The server keeps it, so a reload or a restart loses nothing.
// Each tab sends only what it changed, and tells the others. Where a tab is looking is its own.
import { act, call } from "./api.js";
import { redraw } from "./dom.js";

export const [menu, work] = await Promise.all([act("menu"), call("GET", "work")]);

const PAUSE_MS = 200;
const OF_THIS_TAB = `work ${location.pathname}`;
const tabs = new BroadcastChannel(location.pathname);
const saved = structuredClone(work);
let isSaving = false;
let isUnsaved = false;

const isObject = (value) => value?.constructor === Object;
const isEmpty = (patch) => Object.keys(patch).length === 0;

/** As a JSON merge patch (RFC 7386), in which null takes a key out. */
function changes(before, now) {
  const patch = {};
  for (const key of Object.keys({ ...before, ...now })) {
    const [old, value] = [before[key] ?? null, now[key] ?? null];
    if (isObject(old) && isObject(value)) {
      const inner = changes(old, value);
      if (!isEmpty(inner)) patch[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) patch[key] = structuredClone(value);
  }
  return patch;
}

/** In place, since the screens hold on to their parts of the work. */
function merge(target, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (key === "__proto__") continue;
    if (value == null) delete target[key];
    else if (isObject(value)) merge(isObject(target[key]) ? target[key] : (target[key] = {}), value);
    else target[key] = structuredClone(value);
  }
}

function place() {
  const each = (object, part) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, part(value)]));
  const ofGame = ({ item, parties }) => ({ item, parties: each(parties, ({ seat }) => ({ seat })) });
  return { route: work.route, games: each(work.games, ofGame) };
}

// A reload can overtake the last save.
for (const patch of JSON.parse(sessionStorage.getItem(OF_THIS_TAB) ?? "[]")) merge(work, patch);
sessionStorage.removeItem(OF_THIS_TAB);
work.shared ??= {};
work.games ??= {};

async function save(more) {
  const patch = changes(saved, work);
  if (isEmpty(patch)) return;
  tabs.postMessage(patch);
  await call("PATCH", "work", patch, more).then(() => merge(saved, patch), () => {});
}

export async function keep() {
  redraw();
  isUnsaved = true;
  if (isSaving) return;
  isSaving = true;
  while (isUnsaved) {
    // The page that the user is waiting for goes first.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    isUnsaved = false;
    await save();
  }
  isSaving = false;
}

addEventListener("pagehide", () => {
  sessionStorage.setItem(OF_THIS_TAB, JSON.stringify([changes(saved, work), place()], (_, value) => value ?? null));
  save({ keepalive: true });
});

/** `changed` is given what another tab has changed, once the work has it too. */
export function followOtherTabs(changed) {
  tabs.onmessage = ({ data }) => {
    const [before, own] = [structuredClone(work), place()];
    for (const copy of [work, saved]) {
      merge(copy, data);
      merge(copy, own);
    }
    changed(changes(before, work));
  };
}

/** These describe the printer or the user's own game, and so go with everything. */
export const SHARED = ["paper", "ink_saver", "packs", "fonts"];

export const optionsOf = (command) => menu.commands[command].options;
export const takes = (command, name) => optionsOf(command).some((option) => option.name === name);

/** Those of the values that the command has an option for. */
export function suited(command, values) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => takes(command, name)));
}
