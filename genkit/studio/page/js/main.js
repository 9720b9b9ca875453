// Starts the page: its screens, their addresses, and the file that the studio was started on.
import { act, call, link } from "./api.js";
import { CardsScreen } from "./cards.js";
import { ConventionScreen } from "./convention.js";
import { dialogView } from "./dialog.js";
import { drawWith, focusOn, h, patch, redraw } from "./dom.js";
import { isAnEvent } from "./events.js";
import { isOneOf, takeDrops, upload } from "./files.js";
import { GameScreen } from "./game.js";
import { HomeScreen } from "./home.js";
import { clearToast, complain, toast, toastView } from "./messages.js";
import { resumeTyping } from "./typing.js";
import { followOtherTabs, keep, menu, work } from "./work.js";

const WATCH_MS = 600;
const screens = {
  home: new HomeScreen(),
  ...Object.fromEntries(menu.games.map((game) => [game.key, new GameScreen(game, openParty)])),
  cards: new CardsScreen((handle) => {
    screens.convention.use([handle]);
    go("convention");
  }),
  convention: new ConventionScreen(),
};
let route = "";
let stamp = "";
let isBehind = false;

function go(wanted) {
  const next = Object.hasOwn(screens, wanted) ? wanted : "home";
  if (next === route) return;
  screens[route]?.leave?.();
  route = next;
  if (location.hash !== `#${route}`) history[location.hash ? "pushState" : "replaceState"](null, "", `#${route}`);
  document.title = [screens[route].title, "genkit studio"].filter(Boolean).join(" · ");
  work.route = route;
  screens[route].enter?.(stamp);
  keep();
}

async function openSaved(saved) {
  const opened = (rules) => act("open", { party: { saved, packs: work.shared.packs, house_rules: rules } });
  const show = (view, hasHouseRules) => {
    clearToast();
    screens[view.game].adopt(view, hasHouseRules);
    go(view.game);
  };
  try {
    show(await opened(), false);
  } catch (error) {
    const waived = await opened(true).catch(() => null);
    const action = waived && { label: "Allow it, as a house rule", run: () => show(waived, true) };
    toast(error.message, { isError: true, action });
  }
}

/** JSON may as well be a deck. */
async function isParty({ name, file }) {
  return isOneOf(".json", name) && /"game"/i.test((await file.text()).replaceAll("\0", ""));
}

async function openParty(files) {
  const saved = (await upload(files)).find((handle) => isOneOf(".json", handle));
  if (!saved) throw new Error("Choose a party's .json file, with any pictures that it uses.");
  await openSaved(saved);
}

async function takeFiles(files) {
  if (isAnEvent(files)) go("convention");
  const taken = screens[route].take?.(files);
  if (taken) return taken;
  if ((await Promise.all(files.map(isParty))).includes(true)) return openParty(files);
  await screens.cards.take(files);
  return go("cards");
}

/** Takes up the file from the command line, unless the work has it already. */
async function useStart(isFirst) {
  const { handle, kind } = menu.start;
  const isNew = work.started !== handle + stamp;
  work.started = handle + stamp;
  if (kind === "party" && isNew) return openSaved(handle);
  if (kind === "event" && isFirst && !location.hash) {
    await screens.convention.open(handle);
    return go("convention");
  }
  const { kept, press } = screens.convention;
  // The terminal may have run it again, with other options.
  if (kind === "event" && kept.folder === handle && !press.making) await screens.convention.open(handle);
  if (isFirst && !location.hash && kind === "sheet" && !screens.convention.has(handle)) {
    screens.cards.use(handle);
    return go("cards");
  }
  if (kind === "pack") work.shared.packs = [...new Set([...(work.shared.packs ?? []), handle])];
  if (!isFirst) screens[route].enter?.(stamp);
  return keep();
}

async function watch() {
  const now = await call("GET", "stamp").catch(() => ({ stamp }));
  if (now.stamp !== stamp) {
    stamp = now.stamp;
    await useStart(false).catch(complain);
  }
  setTimeout(watch, WATCH_MS);
}

/** A tab that is out of sight would only take the server's time. */
function catchUp(changed = {}) {
  isBehind ||= Boolean(changed.shared || changed[route] || changed.games?.[route]);
  if (isBehind && !document.hidden) {
    isBehind = false;
    screens[route]?.enter?.(stamp);
  }
  redraw();
}

function dress() {
  const themes = new CSSStyleSheet();
  for (const { key, colors, font } of menu.games) {
    document.fonts.add(new FontFace(`display-${key}`, `url(fonts/${font})`, { weight: "400 700" }));
    themes.insertRule(
      `[data-game="${key}"] { --accent: ${colors.accent}; --tint: ${colors.tint}; --display: display-${key} }`);
  }
  document.adoptedStyleSheets = [themes];
}

function view() {
  const tab = ([key, { title }]) => title &&
    h("a", { href: `#${key}`, "aria-current": key === route ? "page" : null }, title);
  const skip = (selector, label) => h("button.skip", { onclick: () => focusOn(selector) }, label);
  return h(".shell", { "data-game": route },
    h("header", {},
      skip("main", "Skip to the work"),
      screens[route].press?.wish && skip(".downloads button", "Skip to the download"),
      h("a.brand", { href: "#home" }, h("img", { src: "icon.svg", alt: "" }), h("b", {}, "genkit"), " studio"),
      h("nav", { "aria-label": "Jobs" }, Object.entries(screens).map(tab))),
    link.isLost && h("p.lost", { role: "alert" },
      "The studio has stopped. Your work is kept: run “genkit studio” again, and use the page that it opens."),
    h("main", { tabindex: -1, key: route }, screens[route].view()),
    toastView(),
    dialogView());
}

function undoByKey(event) {
  const isTyping = event.target.matches("input[type=text], textarea, dialog *");
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping) return;
  event.preventDefault();
  screens[route].party?.step(event.shiftKey ? 1 : -1);
  if (!event.shiftKey) screens[route].undo?.();
}

dress();
drawWith(() => {
  if (route) patch(document.getElementById("app"), [view()]);
  resumeTyping();
});
followOtherTabs(catchUp);
document.addEventListener("visibilitychange", () => catchUp());
takeDrops(takeFiles);
addEventListener("keydown", undoByKey);
addEventListener("hashchange", () => {
  clearToast();
  go(location.hash.slice(1));
  scrollTo(0, 0);
  focusOn("main", { preventScroll: true });
});
if (!location.hash) {
  // A pack from an earlier command line does not come back unasked.
  work.shared.packs = work.shared.packs?.filter((handle) => !handle.startsWith("own/"));
}
if (menu.start) {
  stamp = (await call("GET", "stamp")).stamp;
  await useStart(true).catch(complain);
  setTimeout(watch, WATCH_MS);
}
if (!route) go(location.hash.slice(1) || work.route);
redraw();
