// The left-hand panel of a game: who is in the party, and each of their fields.
import { closeDialog, openDialog } from "./dialog.js";
import { counted, focusOn, h, redraw, sentence } from "./dom.js";
import { PICTURES, fileButton } from "./files.js";
import { icon, iconButton } from "./icons.js";
import { complain, speak } from "./messages.js";
import { Form } from "./options.js";
import { menu } from "./work.js";

const ONE_LINE = 30;
const DRAWN = ["portrait", "emblem"];

export function editorView(party, { openFiles, footer }) {
  const isParty = party.subject.noun === "character";
  const title = isParty ? "The party" : `The ${party.subject.noun}s`;
  const body = party.view && [seatsView(party), toolsView(party, isParty, openFiles), memberView(party, isParty)];
  return h("section.panel.editor", { "aria-labelledby": "party-title" },
    h(".panel-head", {},
      h("h2", { id: "party-title" }, title),
      party.view && stepper(party),
      iconButton("undo", "Undo", () => party.step(-1), { key: "undo", off: !party.canStep(-1) }),
      iconButton("redo", "Redo", () => party.step(1), { key: "redo", off: !party.canStep(1) })),
    body,
    footer);
}

function stepper(party) {
  const { count } = party.view;
  const { noun } = party.subject;
  const isLarge = count > menu.party.most;
  return h(".stepper", {},
    iconButton("minus", `One ${noun} fewer`, () => party.resize(count - 1), { off: count <= 1 || isLarge }),
    h("output", { "aria-label": counted(count, noun) }, count),
    iconButton("plus", `One ${noun} more`, () => party.resize(count + 1), { off: count >= menu.party.most }));
}

// A face keeps its address while its character does not change, so it is drawn only once.
const faces = new Map();

export function faceOf(party, member, seat) {
  // The page goes first, and a new face after it.
  const shown = document.querySelector(`#seat-${seat} img`)?.getAttribute("src");
  if (party.isBeingDrawn && shown) return shown;
  const key = JSON.stringify([party.view.game, member.face, party.source.packs]);
  if (!faces.has(key)) faces.set(key, `face/${seat}?${new URLSearchParams({ party: JSON.stringify(party.source) })}`);
  return faces.get(key);
}

function seatsView(party) {
  const { seats, count } = party.view;
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    party.choose((party.seat + step + seats.length) % seats.length);
    focusOn(`#seat-${party.seat}`);
  };
  const tab = (member, seat) => h("button.seat", {
    id: `seat-${seat}`, role: "tab", "aria-selected": seat === party.seat, "aria-controls": "member",
    tabindex: seat === party.seat ? 0 : -1, title: member.name, onclick: () => party.choose(seat),
  },
  member.face
    ? h("img", { src: faceOf(party, member, seat), alt: "" })
    : h("span.initial", { "aria-hidden": true }, seat + 1),
  h("span.seat-name", {}, member.name));
  return [
    h(".seats", { role: "tablist", "aria-labelledby": "party-title", onkeydown }, seats.map(tab)),
    count > seats.length && h("p.help", {}, `The first ${seats.length} are shown here. All ${count} print.`),
  ];
}

function toolsView(party, isParty, openFiles) {
  const deal = () => party.deal().then(() => speak(party.view.seats.map(({ name }) => name).join(", ")), complain);
  return h(".row.tools", {},
    h("span.joined", {},
      h("button", { onclick: deal, title: "Whatever is locked stays" },
        icon("die"), isParty ? "New party" : "New ones"),
      h("button", { "aria-label": "Deal with options", title: "Deal with options", onclick: () => dealDialog(party) },
        icon("sliders"))),
    fileButton("Open", openFiles, { accept: `.json,${PICTURES}`, multiple: true, symbol: "open" }),
    h("button", { onclick: () => party.save().catch(complain) }, icon("download"), "Save"));
}

function dealDialog(party) {
  const { command, settings } = party.subject;
  const once = {};
  let fault = "";
  const deal = () => party.deal(once).then(closeDialog, (error) => {
    fault = error.message;
    redraw();
  });
  openDialog("Deal with options", () => h(".dialog-body.explained", {},
    new Form(command, party.kept.making, redraw, { name: "deal" }).controls([...settings, "locale"]),
    new Form(command, once, redraw, { name: "deal" }).controls(["seed"]),
    fault && h("p.refusal", { role: "alert" }, fault),
    h(".row", {}, h("button.primary", { onclick: deal }, icon("die"), "Deal"))));
}

function memberView(party, isParty) {
  const member = party.view.seats[party.seat];
  const fields = member.fields.filter(({ key }) => key !== "picture" && !DRAWN.includes(key));
  const looks = DRAWN.flatMap((name) => member.fields.filter(({ key }) => key === name));
  const picture = member.fields.find(({ key }) => key === "picture");
  return h(".member", { id: "member", role: "tabpanel", "aria-labelledby": `seat-${party.seat}` },
    h(".member-head", {},
      h("h3", {}, member.name),
      h("button", { onclick: () => party.rerollAll(), title: "Whatever is locked stays" }, icon("die"), "Reroll all")),
    h(".fields", { key: party.seat },
      isParty && h(".field", { key: "player" },
        h("label", { for: "player" }, "Player"),
        h("input", {
          id: "player", type: "text", value: member.player, placeholder: "Who plays them?", autocomplete: "off",
          onchange: ({ target }) => party.setPlayer(target.value),
        })),
      looks.map((field) => lookView(party, field, field.key === "portrait" && picture)),
      fields.map((field) => fieldView(party, field))),
    h("details.as-text", {}, h("summary", {}, "Read as text"), h("pre", {}, member.text)));
}

function refusalOf(party, field) {
  const { refusal } = party;
  return refusal?.seat === party.seat && refusal.key === field.key ? refusal : null;
}

function refusalView(party, field) {
  const refusal = refusalOf(party, field);
  return refusal && h("p.refusal", { role: "alert", id: `refusal-${field.key}` }, refusal.reason);
}

function diceAndLock(party, field) {
  const isLocked = party.isLocked(field);
  return [
    iconButton("die", `Reroll ${field.label}`, () => party.reroll(field), { key: "die", off: isLocked }),
    iconButton(isLocked ? "locked" : "unlocked", `Lock ${field.label}`, () => party.toggleLock(field),
      { key: "lock", "aria-pressed": isLocked }),
  ];
}

/** A drawing's seed means nothing to a reader, so it gets dice and no box. */
function lookView(party, field, picture) {
  const own = picture && (picture.text === "none"
    ? fileButton("Use a photo", (files) => party.setPicture(files), { accept: PICTURES })
    : h("span.file", {}, h("span", {}, picture.text),
      iconButton("close", "Remove the picture", () => party.set(picture, "none"))));
  return h(".field", { key: field.key },
    h("span.label", {}, field.label),
    h(".look", {}, own || h("span.help", {}, "Drawn for them")),
    diceAndLock(party, field),
    refusalView(party, field),
    picture && refusalView(party, picture));
}

function fieldView(party, field) {
  const id = `field-${field.key}`;
  const refusal = refusalOf(party, field);
  const common = {
    id, value: refusal?.text ?? field.text, "aria-invalid": Boolean(refusal),
    "aria-describedby": `${refusal ? `refusal-${field.key} ` : ""}${id}-help`,
    onchange: ({ target }) => party.set(field, target.value),
  };
  return h(".field", { key: field.key },
    h("label", { for: id }, field.label),
    inputFor(party, field, common),
    diceAndLock(party, field),
    h("p.help", { id: `${id}-help` }, `${sentence(field.help)}.`),
    refusalView(party, field));
}

function inputFor(party, field, common) {
  if (field.choices.length) {
    const choices = [...new Set([...field.choices, field.text])];
    return h("select", { ...common, value: field.text }, choices.map((each) => h("option", { value: each }, each)));
  }
  if (field.text.length > ONE_LINE) {
    const onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      party.set(field, event.target.value);
    };
    return h("textarea", { ...common, rows: Math.ceil(field.text.length / ONE_LINE), spellcheck: "false", onkeydown });
  }
  // The list is long, so it is filled only for the field that is in use.
  const list = `${common.id}-list`;
  const suggestions = document.activeElement?.id === common.id ? party.view.suggestions[field.key] : [];
  return [
    h("input", { ...common, type: "text", list, autocomplete: "off", spellcheck: "false", onfocus: redraw }),
    h("datalist", { id: list }, suggestions.map((each) => h("option", { value: each }))),
  ];
}
