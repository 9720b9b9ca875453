// A convention's questions, tables and wait list. People are moved by dragging, or from a list.
import { closeDialog, openDialog } from "./dialog.js";
import { counted, h, sentence } from "./dom.js";
import { icon } from "./icons.js";

const ANSWERS = { in: "Coming", out: "Not coming", gm: "Runs a game" };
let dragged = null;

export function questionsView(questions, answer) {
  return questions.map(({ text, answers }) => h(".ask", { key: text, role: "group", "aria-label": text },
    h("p", {}, text),
    h(".row", {}, answers.map(({ label, options }) =>
      h("button", { onclick: () => answer(options) }, ANSWERS[label] ?? sentence(label))))));
}

/** `move` takes a person and the table that they are to have. */
export function seatingView({ tables, waiting, not_seated: leftOut }, move) {
  const seated = tables.reduce((sum, { players }) => sum + players.length, 0);
  const tally = (count, words) => h("span", {}, h("b", {}, count), ` ${words}`);
  const slots = new Set([...tables, ...waiting].map(({ slot }) => slot));
  return [
    h("p.tally", {},
      tally(tables.length, tables.length === 1 ? "table" : "tables"),
      tally(seated, seated === 1 ? "seat taken" : "seats taken"),
      tally(waiting.length, "waiting")),
    h("p.help.how", {}, "To move someone, drag them to another table, or click their name."),
    [...slots].map((slot) => {
      const own = tables.filter((table) => table.slot === slot);
      const queue = waiting.filter((entry) => entry.slot === slot);
      return h(".slot", { key: slot },
        h("h2", { class: !slot && "unseen" }, slot || "Tables"),
        h(".tables", {},
          own.map((table) => tableView(table, own, move)),
          queue.length > 0 && queueView(queue, own, move)));
    }),
    leftOut.length > 0 && h("details.ask", { key: "left-out" },
      h("summary", {}, `${counted(leftOut.length, "sign-up")} with no seat, and why`),
      h("ul.steps", {}, leftOut.map(({ name, slot, reason }) =>
        h("li", {}, h("b", {}, name), slot && ` (${slot})`, `: ${reason}`)))),
  ];
}

function tableView(table, others, move) {
  const takes = () => dragged?.tables.includes(table) && dragged.from !== table;
  const dropping = {
    ondragover: (event) => {
      if (!takes()) return;
      event.preventDefault();
      event.currentTarget.classList.add("over");
    },
    ondragleave: (event) => event.currentTarget.classList.remove("over"),
    ondrop: (event) => {
      event.currentTarget.classList.remove("over");
      if (takes()) move(dragged.person, table);
    },
  };
  const gms = table.gms.map((gm) => gm.name).join(", ");
  const naming = { key: table.label + table.game, role: "group", "aria-label": table.label };
  return h(".table", { ...naming, "data-game": table.game, ...dropping },
    h(".table-head", {}, h("h3", {}, table.label), [table.title, table.story].filter(Boolean).join(": ")),
    gms ? h("p", {}, "Run by ", h("b", {}, gms)) : table.needs_gm && h("p.wanting", {}, "Needs a game master"),
    h("ul", {},
      table.players.map((person) => personView(person, person.character, table, others, move)),
      table.free > 0 && h("li.help", {}, counted(table.free, "free seat"))));
}

function queueView(queue, tables, move) {
  return h(".table.waiting", { key: "waiting", role: "group", "aria-label": "Wait list" },
    h(".table-head", {}, h("h3", {}, "Wait list"), "In order"),
    h("ul", {}, queue.map(({ person, wants, reason }) =>
      personView(person, [wants.join(", "), reason].filter(Boolean).join(": "), null, tables, move))));
}

function personView(person, note, from, tables, move) {
  const choose = (table) => {
    closeDialog();
    move(person, table);
  };
  const destinations = tables.filter((table) => table !== from);
  const onclick = () => openDialog(`Move ${person.name} to…`, () => h(".dialog-body.destinations", {},
    destinations.length === 0 && h("p", {}, "There is no other table at this time."),
    destinations.map((table) => h("button", { onclick: () => choose(table) },
      `${table.label}: ${table.title}`, h("span.help", {}, counted(table.players.length, "player"))))));
  const ondragstart = (event) => {
    dragged = { person, from, tables };
    event.dataTransfer.setData("text/plain", person.name);
  };
  const ondragend = () => (dragged = null);
  return h("li", { key: person.key, draggable: "true", ondragstart, ondragend },
    h("button.person", { onclick, "data-person": person.key },
      h("span", {}, h("span.unseen", {}, "Move "), person.name, note && h("small", {}, note)), icon("move")));
}
