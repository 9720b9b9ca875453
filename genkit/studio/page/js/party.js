// One party, or one street of vendors, with its history. The server makes every change.
import { act, saveAs } from "./api.js";
import { redraw } from "./dom.js";
import { upload } from "./files.js";
import { complain, speak, toast } from "./messages.js";
import { keep, menu, work } from "./work.js";

const MOST_STEPS = 200;

export class Party {
  view = null;
  /** The last edit that the rules refused: its seat, field, text and reason. */
  refusal = null;
  error = null;
  isBeingDrawn = false;
  #queue = Promise.resolve();

  /** `kept` is this party's part of the work, and `changed` is called when `view` is new. */
  constructor(subject, kept, changed) {
    Object.assign(this, { subject, kept, changed });
    kept.steps ??= [];
    kept.at ??= -1;
    kept.seat ??= 0;
    kept.locks ??= [];
    kept.making ??= {};
  }

  /** The options that name this party to any command. */
  get source() {
    return { packs: work.shared.packs, ...this.kept.steps[this.kept.at] };
  }

  get seat() {
    return Math.min(this.kept.seat, this.view.seats.length - 1);
  }

  /** One at a time, so that each of several quick clicks builds on the last. */
  #inTurn(change) {
    const result = this.#queue.then(change);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A click on Download may be the very thing that ends the typing of a name. */
  settled = () => this.#queue;

  #change(action, body = {}) {
    return this.#inTurn(async () => {
      const party = body.party ?? this.source;
      this.accept(await act(action, { locks: this.kept.locks, ...body, party }), party.house_rules);
    });
  }

  accept(view, hasHouseRules = this.source.house_rules) {
    const { kept } = this;
    if (view.saved !== this.source.saved) {
      const step = { saved: view.saved, house_rules: hasHouseRules || undefined };
      kept.steps = [...kept.steps.slice(0, kept.at + 1), step].slice(-MOST_STEPS);
      kept.at = kept.steps.length - 1;
    }
    kept.locks = kept.locks.filter((lock) => parseInt(lock) <= view.count);
    if (view.notices.length) toast(view.notices.join("\n"));
    this.#showing(view);
  }

  #showing(view) {
    Object.assign(this, { view, refusal: null, error: null });
    this.changed();
    keep();
  }

  async load() {
    try {
      if (this.kept.at < 0) await this.deal({ count: menu.party.usual });
      else await this.#inTurn(async () => this.#showing(await act("show", { party: this.source })));
    } catch (error) {
      this.error = error;
      this.changed();
    }
  }

  /** For when the party's own file can no longer be read. */
  startAgain = () => this.#making("deal", { count: menu.party.usual }, { packs: work.shared.packs }).catch(complain);

  #making(action, options, party) {
    const making = { ...this.kept.making, ...options };
    return this.#change(action, { command: this.subject.command, options: making, party });
  }

  deal = (options = {}) => this.#making("deal", options);
  resize = (count) => this.#making("resize", { count }).catch(complain);

  canStep = (by) => this.kept.at + by in this.kept.steps;

  async step(by) {
    if (!this.canStep(by)) return;
    this.kept.at += by;
    await this.load();
    speak(by < 0 ? "Undone." : "Redone.");
  }

  choose(seat) {
    this.kept.seat = seat;
    this.refusal = null;
    this.changed();
    keep();
  }

  #lockOf = (field, seat) => `${field.shared ? 1 : seat + 1}.${field.key}`;
  isLocked = (field, seat = this.seat) => this.kept.locks.includes(this.#lockOf(field, seat));

  toggleLock(field) {
    const lock = this.#lockOf(field, this.seat);
    const others = this.kept.locks.filter((each) => each !== lock);
    this.kept.locks = this.isLocked(field) ? others : [...others, lock];
    keep();
  }

  async #edit(field, options, text) {
    const { seat } = this;
    // A lock holds a value against the dice, and not against its owner's typing.
    const locks = this.kept.locks.filter((lock) => !(options.pins && lock === this.#lockOf(field, seat)));
    try {
      await this.#change("edit", { options, locks });
      const now = this.view.seats[seat];
      speak(field ? `${field.label}: ${now.fields.find(({ key }) => key === field.key).text}` : now.name);
    } catch (error) {
      if (field) this.refusal = { seat, key: field.key, text, reason: error.message };
      else complain(error);
      redraw();
    }
  }

  set = (field, text) => this.#edit(field, { pins: { [`${this.seat + 1}.${field.key}`]: text } }, text);
  reroll = (field) => this.#edit(field, { rerolls: [field.key], numbers: [this.seat + 1] });

  rerollAll() {
    const own = this.view.seats[this.seat].fields.filter((field) => !field.shared && !field.partOf);
    const rerolls = own.map(({ key }) => key).filter((key) => key !== "picture");
    return this.#edit(null, { rerolls, numbers: [this.seat + 1] });
  }

  setPlayer(name) {
    const { seat } = this;
    return this.#inTurn(async () => {
      const players = this.view.seats.map((each, at) => (at === seat ? name : each.player));
      this.accept(await act("players", { party: this.source, players }));
    }).catch(complain);
  }

  async setPicture(files) {
    const [handle] = await upload(files.slice(0, 1));
    await this.set(this.view.seats[this.seat].fields.find(({ key }) => key === "picture"), handle);
  }

  async save() {
    const made = await act("make", { command: "render", options: { ...this.source, format: "json" } });
    saveAs(`made/${made.id}`);
    toast(`Saved as ${made.path}, and in your downloads.`);
  }
}
