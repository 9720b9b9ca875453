// A convention: its lists, its tables, and its packets.
import { Job, encoded } from "./api.js";
import { deskView, downloadButton, finishView, pressNotices } from "./desk.js";
import { focusOn, h, redraw } from "./dom.js";
import { addLists, hasPeople, isAnEvent, openCopy, openFolder, putAside, switchTo, titleOf } from "./events.js";
import { SHEETS, example, fileButton, upload } from "./files.js";
import { tablesPicture, welcomeView } from "./home.js";
import { icon, iconButton } from "./icons.js";
import { complain, problem, progressView, speak, toast } from "./messages.js";
import { Form, fileChip } from "./options.js";
import { Press } from "./press.js";
import { questionsView, seatingView } from "./seating.js";
import { keep, menu, suited, work } from "./work.js";

const CHANGES = "changes.pdf";
const OF_THE_EVENT = ["event", "date", "game", "table_size", "tables", "spares"];
const MOST_STEPS = 100;

export class ConventionScreen {
  title = "A convention";
  overview = null;
  files = [];
  error = null;
  job = null;
  showsPages = false;
  stamp = "";
  changes = 0;

  constructor() {
    this.press = new Press({ onMade: (made) => this.#printed(made) });
  }

  get kept() {
    return work.convention;
  }

  has = (handle) => this.kept.lists.includes(handle);

  use(handles) {
    const before = this.kept.lists;
    const replaced = addLists(handles);
    const keepBoth = () => {
      this.kept.lists = [...new Set([...before, ...handles])];
      this.#seat();
    };
    const action = { label: "Keep both", run: keepBoth };
    if (replaced.length) toast(`Replaced ${replaced.join(" and ")}.`, { action });
  }

  open = openFolder;

  enter(stamp) {
    this.stamp = stamp;
    this.#seat();
  }

  leave() {
    this.press.stop();
  }

  /** Lists, or the folder of an event that is under way. */
  async take(files) {
    const lists = isAnEvent(files) ? await openCopy(files) : files;
    if (lists !== files) this.#clear();
    this.use(await upload(lists, this.kept.id));
    this.changes += 1;
    await this.#seat();
  }

  async #tryExample() {
    this.use(await example("convention", this.kept.id));
    await this.#seat();
  }

  async #takeFolder(files) {
    if (!isAnEvent(files)) throw new Error("That folder has no convention.json. Choose the one that holds all.pdf.");
    await this.take(files);
  }

  #clear() {
    Object.assign(this, { overview: null, error: null, files: [], showsPages: false });
  }

  #turnTo(event) {
    switchTo(event);
    this.#clear();
    this.#seat();
    focusOn("main");
  }

  async #seat() {
    const { folder, lists, options, seed } = this.kept;
    this.job?.cancel();
    this.job = null;
    if (!hasPeople(this.kept)) return;
    const given = { roster: lists, seed, ...suited("convention", work.shared), ...options };
    const wish = { command: "convention", options: given, folder };
    const job = (this.job = new Job("seating", wish));
    try {
      const { overview, files, printed, line } = await job.result;
      if (job !== this.job) return;
      Object.assign(this, { overview, files, printed, error: null });
      // With its seed, the run seats everyone as they are shown.
      given.seed = options.seed ?? (this.kept.seed ??= overview.seed || undefined);
      const version = this.stamp + this.changes;
      this.press.line = line;
      if (this.showsPages && !this.#isBlocked) this.press.show(wish, { version });
      else this.press.set(wish, version);
    } catch (error) {
      if (job !== this.job) return;
      this.error = error;
    }
    this.job = null;
    keep();
  }

  get #isBlocked() {
    return Boolean(this.error) || !this.overview || this.overview.questions.some(({ stops }) => stops);
  }

  /** Merges an answer or a move into the options. */
  #decide(more) {
    const { options, earlier } = this.kept;
    this.kept.earlier = [...earlier, structuredClone(options)].slice(-MOST_STEPS);
    for (const [name, value] of Object.entries(more)) {
      options[name] = value?.constructor === Object ? { ...options[name], ...value } : value;
    }
    return this.#seat();
  }

  async undo() {
    if (!this.kept.earlier.length) return;
    this.kept.options = this.kept.earlier.pop();
    await this.#seat();
    speak("Undone.");
  }

  async #answer(options) {
    await this.#decide(options);
    focusOn(".ask button, .hall");
  }

  async #move(person, table) {
    await this.#decide({ seats: { [person.key]: table.name } });
    if (this.error) {
      complain(this.error);
      return this.undo();
    }
    speak(`${person.name} is at ${table.label}.`);
    return focusOn(`[data-person="${CSS.escape(person.key)}"]`);
  }

  async #printed(made) {
    this.changes += 1;
    await this.#seat();
    this.kept.printed = this.printed;
    keep();
    if (this.wantsChanges && !made.files.includes(CHANGES)) toast("Nothing has changed since the last download.");
  }

  async #download(only) {
    this.wantsChanges = Boolean(only);
    // This click may be the very thing that ended the typing of the event's name.
    if (this.job) await this.#seat();
    if (!this.#isBlocked) await this.press.download({ only });
  }

  view() {
    const take = (files) => this.take(files);
    const adding = { accept: SHEETS, multiple: true };
    const { kept, press } = this;
    if (!hasPeople(kept)) {
      return this.#welcomeView(fileButton("Choose lists", take, { ...adding, style: "primary large" }));
    }
    const remove = (handle) => {
      kept.lists = kept.lists.filter((other) => other !== handle);
      keep();
      this.#seat();
    };
    const form = new Form("convention", kept.options, () => this.#seat(), {
      hidden: kept.lists.length ? ["roster", "players"] : ["roster"],
      choices: { game: [["", "Ask me"], ...menu.games.map(({ key, title }) => [key, title]), ["any", "Any of them"]] },
    });
    const buttons = [
      downloadButton(press, "Download the packets", () => this.#download(""), "primary", this.#isBlocked),
      this.files.length > 0 &&
        downloadButton(press, "Only the changes", () => this.#download(CHANGES), "second", this.#isBlocked),
    ];
    return h(".bench.event", {},
      h("h1.unseen", {}, this.title),
      this.showsPages && !this.#isBlocked ? deskView(press, "The packets", { head: this.#tabs() }) : this.#hallView(),
      h("section.panel.printing", { "aria-labelledby": "event-title" },
        h(".scrolls", {},
          h(".panel-head", {},
            h("h2", { id: "event-title" }, "The event"),
            iconButton("undo", "Undo the last answer or move", () => this.undo(), { off: !kept.earlier.length })),
          h(".row", {}, kept.lists.map((handle) => fileChip(handle, () => remove(handle))),
            fileButton("Add or update a list", take, adding)),
          form.controls(OF_THE_EVENT),
          h(".chosen", {}, h("h3", {}, "Printing"), form.view(OF_THE_EVENT)),
          pressNotices(press),
          this.#filesView(),
          h("button.link", { onclick: () => this.#turnTo() }, "Another event")),
        finishView(press, buttons, "Making the packets")));
  }

  #welcomeView(choose) {
    const about = this.kept.wasOpened
      ? `${titleOf(this.kept)} is open. Add its lists as they are now, and nobody else moves.`
      : "Everyone gets a seat and a character, and every table gets a packet.";
    const second = this.kept.wasOpened
      ? h("button.large", { onclick: () => this.#turnTo() }, "Another event")
      : h("button.large", { onclick: () => this.#tryExample().catch(complain) }, "Try an example");
    return welcomeView(tablesPicture(), "Drop your sign-up lists here", about, [choose, second],
      "A form's answers or a ticket export, just as they were saved. Nothing leaves this computer.",
      h(".again", {},
        h("h2", {}, "Or carry on with an event"),
        h(".row", {},
          putAside().map((event) => h("button", { key: event.id, onclick: () => this.#turnTo(event) }, titleOf(event))),
          fileButton("Open its folder", (files) => this.#takeFolder(files), { folder: true, symbol: "open" }))));
  }

  #tabs() {
    const tab = (label, showsPages) => h("button", {
      "aria-pressed": showsPages === (this.showsPages && !this.#isBlocked),
      "aria-disabled": showsPages && this.#isBlocked,
      onclick: () => {
        this.showsPages = showsPages && !this.#isBlocked;
        if (this.showsPages) this.press.retry();
        redraw();
      },
    }, label);
    return h(".desk-bar", { key: "tabs" },
      h(".switch", { role: "group", "aria-label": "Show" }, tab("Tables", false), tab("Pages", true)));
  }

  #hallView() {
    const { overview, error, job } = this;
    const { options } = this.kept;
    const forget = (label, ...names) => names.some((name) => options[name]) &&
      h("button", { onclick: () => this.#decide(Object.fromEntries(names.map((name) => [name, undefined]))) }, label);
    const again = [
      fileButton("Add the list", (files) => this.take(files), { accept: SHEETS, multiple: true }),
      h("button", { onclick: () => this.#seat() }, "Try again"),
      forget("Forget the moves", "seats"),
      forget("Forget the answers", "columns", "values"),
    ];
    return h("section.desk.room", { "aria-label": "Seating" },
      this.#tabs(),
      h(".hall", { tabindex: 0, role: "group", "aria-label": "Questions and tables" },
        error ? problem("Nobody can be seated yet", error.message, again) : overview && [
          overview.questions.length > 0 &&
            h("h2", {}, this.#isBlocked ? "First, a question or two" : "For you to decide"),
          questionsView(overview.questions, (options) => this.#answer(options)),
          !this.#isBlocked && seatingView(overview, (person, table) => this.#move(person, table)),
        ]),
      job?.isSlow && h(".floating", {}, progressView(job, "Seating everyone")));
  }

  #filesView() {
    const where = new URLSearchParams({ folder: this.kept.folder });
    return this.files.length > 0 && h("details", { key: "files" }, h("summary", {}, "Files from the last download"),
      h(".row", {}, this.files.map((name) =>
        h("a.button", { href: `printed/${encoded(name)}?${where}`, download: "" }, icon("file"), name))));
  }
}
