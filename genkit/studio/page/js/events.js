// The conventions that the studio knows: the one in hand, and those that were put aside.
import { act, newName } from "./api.js";
import { baseName } from "./dom.js";
import { MANIFEST, SHEETS, isOneOf, upload } from "./files.js";
import { keep, work } from "./work.js";

const [SAVED, OUR_LIST] = ["convention.json", "seating.csv"];
const OF_THE_PRINTER = ["paper", "ink_saver"];

function newEvent(id = newName()) {
  return { id, folder: `events/convention-${id}`, lists: [], options: {}, earlier: [] };
}

work.convention ??= newEvent();

export const hasPeople = ({ lists, options }) => lists.length > 0 || Boolean(options.players);
export const titleOf = ({ options, lists, folder }) =>
  options.event || lists.map(baseName).join(" and ") || baseName(folder);
export const putAside = () => Object.values(work.events ?? {});

export function switchTo(event = newEvent()) {
  const left = work.convention;
  work.events ??= {};
  if (left.id !== event.id && (hasPeople(left) || left.wasOpened)) work.events[left.id] = left;
  delete work.events[event.id];
  work.convention = event;
  keep();
}

/** On other paper, every page would count as changed. */
function carryOn(event, opened) {
  for (const name of OF_THE_PRINTER) {
    work.shared[name] = opened.options[name];
    delete opened.options[name];
  }
  switchTo({ ...event, ...opened, earlier: [], seed: undefined, wasOpened: true });
}

/** Moves that were not downloaded yet are kept, unless the folder has been written since. */
export async function openFolder(handle) {
  const opened = await act("reopen", { folder: handle });
  const known = [work.convention, ...putAside()].find(({ folder }) => folder === handle);
  if (known?.printed === opened.printed) switchTo(known);
  else carryOn(known ?? newEvent(), opened);
}

export const isAnEvent = (files) => files.some(({ name }) => baseName(name) === SAVED);

/** Takes up a folder's seating and options. It gives the files among them that are lists. */
export async function openCopy(files) {
  const named = (wanted) => files.filter(({ name }) => baseName(name) === wanted);
  if (named(SAVED).length > 1) throw new Error("That holds several events. Choose the folder of one.");
  const event = newEvent();
  const folder = named(SAVED)[0].name.slice(0, -SAVED.length);
  const records = files.filter(({ name }) => [SAVED, MANIFEST].some((record) => name === folder + record));
  await upload(records.map(({ name, file }) => ({ name: baseName(name).replace(/^\./, ""), file })), event.id);
  const opened = await act("adopt", { drop: event.id });
  carryOn(event, opened);
  const isWanted = (name) => !opened.lists.length || opened.lists.some((list) => isSameList(list, name));
  return files
    .map(({ name, file }) => ({ name: baseName(name), file }))
    .filter(({ name }) => isOneOf(SHEETS, name) && name !== OUR_LIST && isWanted(name));
}

/** A browser saves a second download as `form (1).csv`. */
function isSameList(one, other) {
  const stem = (handle) => baseName(handle).replace(/( ?\(\d+\))?\.\w+$/, "").toLowerCase();
  return stem(one) === stem(other);
}

/** Each new list takes the place of its namesake. It gives the names of those that it replaced. */
export function addLists(handles) {
  const event = work.convention;
  const replaced = [];
  for (const handle of handles.filter((each) => !event.lists.includes(each))) {
    const namesakes = event.lists.filter((list) => !handles.includes(list) && isSameList(list, handle));
    const old = namesakes.find((list) => baseName(list) === baseName(handle)) ?? namesakes[0];
    event.lists = old ? event.lists.with(event.lists.indexOf(old), handle) : [...event.lists, handle];
    if (old && baseName(old) !== baseName(handle)) replaced.push(baseName(old));
  }
  if (handles.length) delete event.options.players;
  keep();
  return replaced;
}
