// A deck from the user's own spreadsheet.
import { act, newName } from "./api.js";
import { deskView, downloadButton, finishView, formatLabel, pressNotices } from "./desk.js";
import { counted, focusOn, h, redraw, sentence } from "./dom.js";
import { MANIFEST, PICTURES, SHEETS, example, fileButton, isOneOf, upload } from "./files.js";
import { cardsPicture, welcomeView } from "./home.js";
import { complain, toast } from "./messages.js";
import { Form, fileChip, layoutChoices } from "./options.js";
import { Press } from "./press.js";
import { Styles } from "./styles.js";
import { keep, optionsOf, suited, work } from "./work.js";

const DECKS = `${SHEETS},.json`;
const MOST_LISTED = 400;
const MEANING_NAMES = { ignore: "Not printed", art: "Picture", "back-art": "Picture on the back" };

export class CardsScreen {
  title = "Your own cards";
  survey = null;
  styles = new Styles();
  search = "";
  stamp = "";
  uploads = 0;

  /** `seatPeople` takes a file that turns out to be a sign-up list. */
  constructor(seatPeople) {
    this.seatPeople = seatPeople;
    this.kept = work.cards ??= { options: {} };
    this.press = new Press({ dropIdle: (name) => name in this.kept.options && this.#set(name, undefined) });
  }

  use(file) {
    if (file !== this.kept.file) Object.assign(this.kept, { file, options: {} });
    this.survey = null;
    keep();
  }

  enter(stamp) {
    this.stamp = stamp;
    this.#show();
  }

  leave() {
    this.press.stop();
  }

  /** Pictures join the spreadsheet, in whichever order they come. */
  async take(files) {
    const isDeck = ({ name }) => isOneOf(DECKS, name) || !name.includes("/") && !isOneOf(PICTURES, name);
    const decks = files.filter((each) => isDeck(each) && !each.name.endsWith(MANIFEST));
    const deck = decks.find(({ name }) => !isOneOf(".txt", name)) ?? decks[0];
    const pictures = files.filter(({ name }) => isOneOf(PICTURES, name));
    if (!deck && this.kept.file?.startsWith("own/")) {
      throw new Error("Put the pictures in the spreadsheet’s own folder, and they will appear.");
    }
    const folder = deck?.name.replace(/[^/]*$/, "") ?? "";
    const beside = ({ name, file }) => ({ name: name.startsWith(folder) ? name.slice(folder.length) : name, file });
    const [first] = await upload([deck ?? [], pictures].flat().map(beside), (this.kept.drop ??= newName()));
    if (deck) this.use(first);
    else toast(`Added ${counted(pictures.length, "picture")}.${this.kept.file ? "" : " Now add the spreadsheet."}`);
    this.uploads += 1;
    this.#show();
  }

  async #tryExample() {
    const [file] = await example("cards", (this.kept.drop = newName()));
    this.use(file);
    this.#show();
  }

  #close() {
    this.press.stop();
    Object.assign(this.kept, { file: undefined, drop: undefined, options: {} });
    this.press.picture = "";
    keep();
    focusOn(".drop input");
  }

  #set(name, value) {
    if (value === undefined) delete this.kept.options[name];
    else this.kept.options[name] = value;
    keep();
    this.#show();
    return true;
  }

  async #show() {
    const { file, options } = this.kept;
    if (!file) return;
    const wish = { command: "cards", options: { file, ...suited("cards", work.shared), ...options } };
    this.press.show(wish, { version: this.stamp + this.uploads });
    const survey = await act("survey", wish).catch(() => this.survey);
    if (wish !== this.press.wish) return;
    this.survey = survey;
    redraw();
    if (survey?.titles.length) this.styles.draw(survey, wish, this.press.version);
  }

  /** Every column is named, so that correcting one does not set the others guessing again. */
  #mean(column, meaning) {
    const { columns, shareable } = this.survey;
    const chosen = shareable.includes(column.meaning) ? {} : { [column.meaning]: "" };
    for (const other of columns) {
      if (other.meaning === meaning && !shareable.includes(meaning)) other.meaning = "facts";
    }
    column.meaning = meaning;
    for (const [its, sharing] of Map.groupBy(columns, (each) => each.meaning)) {
      chosen[its] = sharing.slice(0, shareable.includes(its) ? undefined : 1).map(({ name }) => name).join(",");
    }
    const emptied = Object.entries(this.kept.options.columns ?? {}).filter(([, names]) => !names);
    this.#set("columns", { ...Object.fromEntries(emptied), ...chosen });
  }

  view() {
    const take = (files) => this.take(files);
    const adding = { accept: `${DECKS},${PICTURES}`, multiple: true };
    if (!this.kept.file) {
      return welcomeView(cardsPicture(), "Drop a spreadsheet here",
        "Each row becomes a card. Drop its pictures too, or the whole folder.",
        [fileButton("Choose files", take, { ...adding, style: "primary large" }),
          h("button.large", { onclick: () => this.#tryExample().catch(complain) }, "Try an example")],
        "CSV, Excel, OpenDocument or JSON, with any columns. Nothing leaves this computer.");
    }
    const { press, kept } = this;
    const reset = () => {
      kept.options = {};
      this.#set("columns", undefined);
    };
    const art = this.survey?.columns.find(({ meaning }) => meaning === "art");
    const remedies = [
      fileButton("Add or replace files", take, adding),
      art && h("button", { onclick: () => this.#mean(art, "ignore") }, "Leave the pictures out"),
      Object.keys(kept.options).length > 0 && h("button", { onclick: reset }, "Reset the options"),
    ];
    const layouts = optionsOf("cards").find(({ name }) => name === "layout").choices;
    const form = new Form("cards", kept.options, () => this.#show(), {
      hidden: ["file", "columns", "only", "style", ...press.idle], choices: { layout: layoutChoices(layouts) },
    });
    return h(".bench", {},
      h("h1.unseen", {}, this.title),
      h("section.panel", { "aria-labelledby": "file-title" },
        h("h2", { id: "file-title" }, "Your spreadsheet"),
        h(".row", {}, fileChip(kept.file, () => this.#close()), fileButton("Add pictures", take, adding)),
        h(".row", {},
          h("button.link", { onclick: () => this.seatPeople(kept.file) }, "A sign-up list? Seat these people instead")),
        this.survey && [this.#columnsView(), this.#cardsView(form)]),
      deskView(press, "Your cards", { remedies }),
      h("section.panel.printing", { "aria-labelledby": "look-title" },
        h(".scrolls", {},
          h("h2", { id: "look-title" }, "How it looks"),
          this.survey && this.styles.view(this.survey, kept.options.style, (name) => this.#set("style", name)),
          h(".chosen", {}, form.view(["where", "sort"])),
          pressNotices(press)),
        finishView(press, downloadButton(press, formatLabel(kept.options)))));
  }

  #columnsView() {
    const { columns, meanings } = this.survey;
    const choices = () => Object.entries(meanings).map(([value, title]) =>
      h("option", { value, title }, MEANING_NAMES[value] ?? sentence(value.replace("-", " "))));
    return h(".block", { key: "columns" },
      h("h3", {}, "Columns"),
      columns.map((column, at) => h(".column", { key: column.name },
        h("div", {}, h("label", { for: `column-${at}` }, column.label), h("span.help", {}, column.example)),
        h("select", {
          id: `column-${at}`, value: column.meaning, title: meanings[column.meaning],
          onchange: ({ target }) => this.#mean(column, target.value),
        }, choices()))));
  }

  #cardsView(form) {
    const { titles } = this.survey;
    const only = this.kept.options.only ?? [];
    const found = titles.filter((title) => title.toLowerCase().includes(this.search.toLowerCase()));
    const toggle = (title) => {
      const now = only.includes(title) ? only.filter((each) => each !== title) : [...only, title];
      this.#set("only", now.length ? now : undefined);
    };
    const oninput = ({ target }) => {
      this.search = target.value;
      redraw();
    };
    return h(".block", { key: "cards" },
      h(".member-head", {},
        h("h3.plain", { id: "picks-title" }, "Which cards"),
        only.length > 0 && h("button", { onclick: () => this.#set("only", undefined) }, "Print them all")),
      h("p.help", {}, only.length ? `Only the ${only.length} ticked.` : "All of them. Tick some to print only those."),
      titles.length > 12 &&
        h("input", { type: "search", value: this.search, placeholder: "Find", "aria-label": "Find a card", oninput }),
      h(".picks", { role: "group", "aria-labelledby": "picks-title" }, found.slice(0, MOST_LISTED).map((title) =>
        h("label.tick", { key: title },
          h("input", { type: "checkbox", checked: only.includes(title), onchange: () => toggle(title) }), title))),
      found.length > MOST_LISTED && h("p.help", {}, `Search to find the other ${found.length - MOST_LISTED}.`),
      h("details.explained", {}, h("summary", {}, "Choose and sort by a column"), form.controls(["where", "sort"])));
  }
}
