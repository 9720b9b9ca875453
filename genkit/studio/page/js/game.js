// A game's screen: the party, the page, and all that can be printed.
import { Advance } from "./advance.js";
import { newName } from "./api.js";
import { deskView, downloadButton, finishView, formatLabel, pressNotices } from "./desk.js";
import { h } from "./dom.js";
import { editorView } from "./editor.js";
import { PICTURES, isOneOf } from "./files.js";
import { icon } from "./icons.js";
import { Form, layoutChoices } from "./options.js";
import { Party } from "./party.js";
import { Press } from "./press.js";
import { keep, menu, suited, takes, work } from "./work.js";

export class GameScreen {
  version = "";
  isOpen = false;
  #wasShowing = null;

  /** `openFiles` takes a saved party, which may turn out to be another game's. */
  constructor(game, openFiles) {
    Object.assign(this, { game, openFiles, title: game.title });
    this.kept = work.games[game.key] ??= { parties: {}, options: {} };
    this.parties = Object.fromEntries(Object.entries(game.subjects).map(([key, subject]) =>
      [key, new Party(subject, (this.kept.parties[key] ??= {}), () => this.#show())]));
    this.press = new Press({ dropIdle: (name) => this.#drop(name), onMade: (made) => this.#adopt(made) });
  }

  get item() {
    return this.game.items.find(({ id }) => id === this.kept.item) ?? this.game.items[0];
  }

  get party() {
    return this.parties[this.item.subject || "characters"];
  }

  get options() {
    return (this.kept.options[this.item.id] ??= {});
  }

  get #kit() {
    return this.game.items.find(({ command }) => !menu.commands[command].isDocument);
  }

  enter(version = this.version) {
    Object.assign(this, { version, isOpen: true });
    // Another tab may have changed those that are out of sight.
    for (const party of Object.values(this.parties)) if (party !== this.party) party.view = null;
    return this.party.load();
  }

  leave() {
    this.isOpen = false;
    this.#wasShowing = null;
    this.press.stop();
  }

  take(files) {
    const isPhoto = files.every(({ name }) => isOneOf(PICTURES, name));
    return isPhoto && this.party === this.parties.characters ? this.party.setPicture(files) : null;
  }

  /** Shows a party that was opened from a file. */
  adopt(view, hasHouseRules) {
    this.kept.item = this.game.items.find(({ subject }) => subject === view.subject).id;
    Object.assign(this.party.kept, { locks: [], seat: 0 });
    this.party.accept(view, hasHouseRules);
  }

  #adopt(made) {
    if (!made.party) return;
    // The kit is now the party's latest session, so the same kit is a reprint and not the next.
    const options = this.kept.options[this.#kit.id];
    for (const name of ["next", "story", "seed"]) delete options[name];
    this.parties.characters.accept(made.party);
  }

  #choose(item) {
    this.kept.item = item.id;
    keep();
    if (this.party.view) this.#show();
    else this.party.load();
  }

  #drop(name) {
    if (!(name in this.options)) return false;
    delete this.options[name];
    keep();
    this.#show();
    return true;
  }

  #show() {
    const { item, party, options } = this;
    if (party.error) this.press.fail(party.error);
    if (party.error || !party.view || !this.isOpen) return;
    const isForTheParty = item.subject && !options.count;
    const seed = party.view.seed || this.game.key;
    const isSeeded = item.command === "render" || item.fixed.blank || (isForTheParty && party.view.seed);
    const given = { ...work.shared, ...(isForTheParty && party.source), ...(!isSeeded && { seed }), ...options };
    const wish = { command: item.command, options: { ...suited(item.command, given), ...item.fixed } };
    this.press.show(wish, { seat: item.command === "render" ? party.seat : 0, version: this.version });
  }

  async #download() {
    await this.party.settled();
    await this.press.download({ party: this.party.source });
  }

  view() {
    const { item, party, press, options } = this;
    party.isBeingDrawn = press.job?.action === "glimpse" && this.#wasShowing === party;
    this.#wasShowing = party;
    const reset = Object.keys(options).length > 0 && h("button", {
      onclick: () => {
        delete this.kept.options[item.id];
        this.#choose(item);
      },
    }, "Reset the options");
    const footer = party === this.parties.characters && party.view && this.#sessionsView();
    const label = item === this.#kit ? "Download the kit" : formatLabel(options);
    const again = party.error && h("button", { onclick: party.startAgain }, "Deal a new party");
    return h(".bench", {},
      h("h1.unseen", {}, this.title),
      editorView(party, { openFiles: this.openFiles, footer }),
      deskView(press, item.title, { remedies: [again, reset] }),
      h("section.panel.printing", { "aria-labelledby": "print-title" },
        h(".scrolls", {},
          h("h2", { id: "print-title" }, "What to print"),
          this.#shelfView(),
          h(".chosen", { key: item.id }, h("h3", {}, item.title), h("p.help", {}, item.about), this.#formView()),
          pressNotices(press)),
        party.view && finishView(press, downloadButton(press, label, () => this.#download()))));
  }

  #shelfView() {
    return [...Map.groupBy(this.game.items, ({ group }) => group)].map(([group, items]) =>
      h("fieldset.shelf", {}, h("legend", {}, group), h(".chips", {}, items.map((item) =>
        h("label.chip", { title: item.about },
          h("input.unseen", {
            type: "radio", name: "item", checked: item === this.item, onchange: () => this.#choose(item),
          }),
          item.title)))));
  }

  #formView() {
    const { item, party, press, options } = this;
    const offered = menu.commands[item.command].options.find(({ name }) => name === "layout")?.choices ?? [];
    const choices = {
      layout: layoutChoices(offered.filter((layout) => item.layouts.includes(layout))),
      story: [["", "Let genkit choose"], ...(party.view?.stories ?? []).map((title) => [title, title])],
    };
    const hidden = [...item.hidden, ...press.idle.filter((name) => name !== "layout")];
    const changed = (name) => (name === "packs" ? party.load() : this.#show());
    const onchange = ({ target }) => {
      options.next = target.checked || undefined;
      this.#choose(item);
    };
    const canShuffle = takes(item.command, "seed") && !hidden.includes("seed") && item.is_dealt;
    const shuffle = () => {
      options.seed = `${party.view.seed.slice(0, 40)}-${newName().slice(0, 4)}`;
      this.#choose(item);
    };
    return [
      takes(item.command, "next") && party.view?.sessions.length > 0 && h("label.tick", {},
        h("input", { type: "checkbox", checked: Boolean(options.next), onchange }),
        "The next session, with a new story"),
      canShuffle && h(".row", {}, h("button", { onclick: shuffle }, icon("die"), "Deal another")),
      new Form(item.command, options, changed, { hidden, choices }).view(),
    ];
  }

  #sessionsView() {
    const { party } = this;
    const { sessions } = party.view;
    const recorded = (view) => {
      this.kept.item = this.#kit.id;
      delete this.options.story;
      this.options.next = sessions.length > 0 || undefined;
      party.accept(view);
    };
    return h(".sessions", {},
      h("h3", {}, "After the game"),
      sessions.length > 0
        ? h("ol", {}, sessions.map(({ title, played }) =>
          h("li", {}, title, played && h("span.badge", {}, "recorded"))))
        : h("p.help", {}, "Note what they won and lost, and the next kit carries on from there."),
      h("button", { onclick: () => new Advance(party, recorded).open() }, icon("flag"), "Record a game"));
  }
}
