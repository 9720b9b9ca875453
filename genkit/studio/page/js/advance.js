// Recording a game: the questions of `genkit advance`, asked again after each answer.
import { act } from "./api.js";
import { closeDialog, openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { faceOf } from "./editor.js";
import { icon } from "./icons.js";
import { complain } from "./messages.js";
import { keep } from "./work.js";

const namesIn = (text) => text.split(";").map((name) => name.trim()).filter(Boolean);

export class Advance {
  questions = [];
  fault = "";
  seat = 0;
  #asking = Promise.resolve();

  constructor(party, recorded) {
    Object.assign(this, { party, recorded });
    if (party.kept.draft?.saved !== party.source.saved) party.kept.draft = { saved: party.source.saved, answers: {} };
    this.answers = party.kept.draft.answers;
  }

  #body = (pins) => ({ party: this.party.source, command: "advance", options: { pins } });

  async open() {
    try {
      this.questions = (await act("questions", this.#body({}))).questions;
      openDialog("What happened in the game?", () => this.#view());
      if (Object.keys(this.answers).length) this.#ask();
    } catch (error) {
      complain(error);
    }
  }

  #ask() {
    this.#asking = this.#asking.then(async () => {
      try {
        this.questions = (await act("questions", this.#body(this.answers))).questions;
        this.fault = "";
      } catch (error) {
        this.fault = error.message;
      }
      redraw();
    });
  }

  #note(question, text) {
    this.answers[question.key] = text;
    keep();
  }

  #answer(question, text) {
    this.#note(question, text);
    this.#ask();
  }

  async #record() {
    await this.#asking;
    // What the form shows is what is recorded, whether it was typed or offered.
    const shown = Object.fromEntries(this.questions.map((question) => [question.key, question.default]));
    try {
      const view = await act("advance", this.#body({ ...shown, ...this.answers }));
      closeDialog();
      this.recorded(view);
    } catch (error) {
      this.fault = error.message;
      redraw();
    }
  }

  #view() {
    const { seats } = this.party.view;
    const turnTo = (seat) => {
      this.seat = seat;
      redraw();
    };
    const next = seats[this.seat + 1];
    const own = this.questions.filter(({ key }) => parseInt(key) === this.seat + 1);
    return [
      h(".seats.whose", { role: "group", "aria-label": "Whose game" }, seats.map((member, seat) =>
        h("button.seat", { "aria-pressed": seat === this.seat, onclick: () => turnTo(seat) },
          h("img", { src: faceOf(this.party, member, seat), alt: "" }), h("span.seat-name", {}, member.name)))),
      h(".dialog-body.ledger", { key: this.seat, role: "group", "aria-label": seats[this.seat].name },
        own.map((question) => this.#question(question))),
      h(".dialog-foot", {},
        this.fault && h("p.refusal", { role: "alert" }, this.fault),
        h(".row", {},
          h("button.large", { key: "next", onclick: () => turnTo(next ? this.seat + 1 : 0) },
            `Next: ${(next ?? seats[0]).name}`, icon("right")),
          h("button.primary.large", { onclick: () => this.#record() },
            icon("flag"), "Record it, and see the next kit"))),
    ];
  }

  #question(question) {
    const id = `answer-${question.key.replace(".", "-")}`;
    const value = this.answers[question.key] ?? question.default;
    const chosen = namesIn(value);
    const toggle = (name) => {
      const others = question.kind === "names" ? chosen.filter((each) => each !== name) : [];
      this.#answer(question, (chosen.includes(name) ? others : [...others, name]).join("; "));
    };
    const isShort = question.choices.length <= 12;
    return h(".question", { key: id },
      h("label", { for: id }, question.label),
      h("input", {
        id, type: "text", value, autocomplete: "off", list: `${id}-list`, "aria-describedby": `${id}-help`,
        oninput: ({ target }) => this.#note(question, target.value),
        onchange: ({ target }) => this.#answer(question, target.value),
      }),
      h("datalist", { id: `${id}-list` }, !isShort && question.choices.map((each) => h("option", { value: each }))),
      h("p.help", { id: `${id}-help` }, question.help),
      isShort && h(".chips", {}, [...new Set(question.choices)].map((name) =>
        h("button.chip", { key: name, "aria-pressed": chosen.includes(name), onclick: () => toggle(name) }, name))));
  }
}
