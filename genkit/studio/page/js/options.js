// A form for a command, made from its options as the catalogue declares them.
import { baseName, h, sentence } from "./dom.js";
import { fileButton, upload } from "./files.js";
import { iconButton } from "./icons.js";
import { SHARED, keep, menu, optionsOf, work } from "./work.js";

const USUAL = [
  "count", "story", "district", "difficulty", "style", "size", "layout", "paper", "badges", "duplex",
  "ink_saver", "large_print", "stories",
];
const OWN_VALUE = "\u0000own";
const isSet = (value) => value != null && value !== "" && value.length !== 0;

export class Form {
  /**
   * `values` holds the form's own options, and `changed` is called after each edit.
   * `choices` gives lists, of values or `[value, label]`, that only the caller knows.
   */
  constructor(command, values, changed, { hidden = [], choices = {}, name = "option" } = {}) {
    Object.assign(this, { values, changed, choices, name });
    this.options = optionsOf(command).filter((option) => ![...menu.notInForms, ...hidden].includes(option.name));
  }

  /** A convention that was opened may have packs and fonts of its own. */
  #holder = ({ name }) => (SHARED.includes(name) && !(name in this.values) ? work.shared : this.values);

  #set(option, value) {
    const holder = this.#holder(option);
    if (isSet(value) && value !== (option.default ?? false)) holder[option.name] = value;
    else delete holder[option.name];
    keep();
    this.changed(option.name);
  }

  controls(names) {
    const options = names.flatMap((name) => this.options.filter((option) => option.name === name));
    return h(".options", {}, options.map((option) => this.#control(option)));
  }

  view(shownElsewhere = []) {
    const rest = this.options.filter(({ name }) => ![...USUAL, ...shownElsewhere].includes(name));
    const inUse = rest.filter((option) => isSet(this.#holder(option)[option.name])).length;
    return [
      this.controls(USUAL.filter((name) => !shownElsewhere.includes(name))),
      h("details.more", {},
        h("summary", {}, "More options", inUse > 0 && h("span.badge", {}, `${inUse} set`)),
        h(".options.explained", {}, rest.map((option) => this.#control(option)))),
    ];
  }

  #control(option) {
    const id = `${this.name}-${option.name}`;
    const value = this.#holder(option)[option.name] ?? option.default;
    const { label } = option;
    const help = h("p.help", { id: `${id}-help` }, option.help);
    const common = { id, "aria-describedby": `${id}-help`, title: option.help };
    if (option.kind === "flag") {
      const onchange = (event) => this.#set(option, event.target.checked);
      const box = h("input", { ...common, type: "checkbox", checked: Boolean(value), onchange });
      return h(".option", { key: id }, h("label.tick", {}, box, label), help);
    }
    if (option.kind === "path") {
      return h(".option", { key: id }, h("span.label", {}, label), this.#files(option, label), help);
    }
    return h(".option", { key: id }, h("label", { for: id }, label), this.#input(option, value, common), help);
  }

  #input(option, value, common) {
    const choices = this.choices[option.name] ?? [...option.choices, ...option.suggestions];
    if (option.kind === "pairs" || option.repeatable) return this.#lines(option, value, common);
    const isListed = !isSet(value) || choices.some((choice) => [choice].flat()[0] === value);
    if (choices.length && (isListed || !option.suggestions.length)) {
      return this.#select(option, value, choices, common);
    }
    const isNumber = option.kind === "number";
    const onchange = ({ target }) => this.#set(option, isNumber && target.value ? +target.value : target.value);
    const type = isNumber ? "number" : "text";
    const placeholder = isNumber && "Automatic";
    return h("input", { ...common, type, value: String(value ?? ""), placeholder, autocomplete: "off", onchange });
  }

  #select(option, value, choices, common) {
    const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, menu.choices[each] ?? sentence(each)]));
    if (!isSet(option.default) && pairs[0][0] !== "") pairs.unshift(["", "Automatic"]);
    if (option.suggestions.length) pairs.push([OWN_VALUE, "Another size…"]);
    const onchange = ({ target }) => this.#set(option, target.value === OWN_VALUE ? "63x88mm" : target.value);
    const entries = pairs.map(([each, label]) => h("option", { value: each, key: each }, label));
    return h("select", { ...common, value: value ?? "", onchange }, entries);
  }

  #lines(option, value, common) {
    const isPairs = option.kind === "pairs";
    const lines = isPairs ? Object.entries(value ?? {}).map((pair) => pair.join("=")) : value ?? [];
    const onchange = ({ target }) => {
      const typed = target.value.split("\n").map((line) => line.trim()).filter(Boolean);
      const pairs = typed.map((line) => line.match(/^([^=]*)=?(.*)$/).slice(1));
      this.#set(option, isPairs && typed.length ? Object.fromEntries(pairs) : typed);
    };
    const placeholder = `${option.metavar || "One"} on each line`;
    return h("textarea", { ...common, rows: 2, placeholder, value: lines.join("\n"), onchange });
  }

  #files(option, label) {
    const held = [this.#holder(option)[option.name] ?? []].flat();
    const put = (handles) => this.#set(option, option.repeatable ? handles : handles.at(-1));
    const folder = option.metavar === "DIR";
    const take = async (files) => {
      const [first] = await upload(files);
      put([...held, folder ? first.split("/").slice(0, 3).join("/") : first]);
    };
    return h(".row", {},
      held.map((handle) => fileChip(handle, () => put(held.filter((other) => other !== handle)))),
      fileButton(folder ? "Add a folder" : "Add a file", take, { folder, name: `${label}: add` }));
  }
}

export function fileChip(handle, remove) {
  const name = baseName(handle);
  return h("span.file", { key: handle }, h("span", {}, name), iconButton("close", `Remove ${name}`, remove));
}

/** A command's layouts, with the first standing for none being given. */
export function layoutChoices(layouts) {
  return layouts.map((layout, place) => [place ? layout : "", menu.choices[layout] ?? sentence(layout)]);
}
