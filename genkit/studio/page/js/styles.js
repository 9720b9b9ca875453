// The styles of a deck, each shown on one of the user's own cards.
import { act } from "./api.js";
import { h, redraw, sentence } from "./dom.js";

const PIXELS = 300;
const OF_THE_FILE = ["file", "columns", "sheets", "encoding", "headings", "packs", "fonts"];

export class Styles {
  #pictures = {};
  #drawn = "";

  async draw(survey, wish, version) {
    const options = Object.fromEntries(OF_THE_FILE.map((name) => [name, wish.options[name]]));
    const wanted = JSON.stringify([options, version]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    // One at a time, so that a click never waits for more than one of them.
    for (const style of Object.keys(survey.styles)) {
      const card = { command: "cards", options: { ...options, style, layout: "single", bleed: "0" }, pixels: PIXELS };
      const glimpse = await act("glimpse", card).catch(() => null);
      if (wanted !== this.#drawn) return;
      this.#pictures[style] = glimpse?.picture;
      redraw();
    }
  }

  view(survey, chosen, choose) {
    return h("fieldset.shelf.styles", {}, h("legend", {}, "Style"), Object.entries(survey.styles).map(([name, about]) =>
      h("label.style", { title: about },
        h("input.unseen", {
          type: "radio", name: "style", "aria-description": about, checked: name === (chosen ?? survey.style),
          onchange: () => choose(name),
        }),
        this.#pictures[name] ? h("img", { src: this.#pictures[name], alt: "" }) : h("i"),
        sentence(name))));
  }
}
