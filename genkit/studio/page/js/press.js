// What is to be printed: its pages on the screen, and its files. The first page is drawn by
// itself, at once. The whole document follows when the user pauses.
import { Job, encoded, saveAs } from "./api.js";
import { redraw } from "./dom.js";
import { speak, toast } from "./messages.js";
import { menu, optionsOf } from "./work.js";

const PAUSE_MS = 350;
const PIXEL_STEP = 100;

/** A short address, which is far quicker to set and compare at each redraw than the data itself. */
function asBlob(dataAddress) {
  const text = atob(dataAddress.slice(dataAddress.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
}

export class Press {
  picture = "";
  file = 0;
  index = 0;
  idle = [];
  line = "";
  proof = null;
  error = null;
  made = null;
  making = null;
  job = null;
  isStale = false;
  isZoomed = false;
  #shown = "";
  #turn = 0;

  /** `dropIdle` takes back an option that turns out to change nothing, and says if it could. */
  constructor({ dropIdle = () => false, onMade = () => {} } = {}) {
    Object.assign(this, { dropIdle, onMade });
  }

  get pixels() {
    const tall = Math.max(innerHeight - 150, 700) * devicePixelRatio * (this.isZoomed ? 2.2 : 1);
    return Math.ceil(tall / PIXEL_STEP) * PIXEL_STEP;
  }

  stop() {
    this.#turn += 1;
    this.job?.cancel();
    this.job = null;
  }

  fail(error) {
    this.stop();
    Object.assign(this, { error, isStale: true });
    redraw();
  }

  /** Holds the wish without drawing it. */
  set(wish, version = "") {
    this.stop();
    const shown = JSON.stringify([wish, version]);
    if (shown !== this.#shown) Object.assign(this, { proof: null, made: null, isStale: true });
    Object.assign(this, { wish, version, error: null });
    this.#shown = shown;
  }

  async show(wish, { seat = null, version = "" } = {}) {
    this.set(wish, version);
    const turn = this.#turn;
    const run = async (action, more) => {
      this.job = new Job(action, { ...wish, ...more });
      redraw();
      const result = await this.job.result;
      if (turn !== this.#turn) throw new Error("Overtaken.");
      return result;
    };
    const isDocument = menu.commands[wish.command].isDocument;
    try {
      if (isDocument) {
        const glimpse = await run("glimpse", { seat: seat ?? 0, pixels: this.pixels });
        URL.revokeObjectURL(this.picture);
        Object.assign(this, glimpse, { picture: asBlob(glimpse.picture), file: 0, isStale: false, job: null });
        redraw();
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      } else this.idle = [];
      if (turn === this.#turn && !this.proof) {
        this.proof = await run("prove");
        Object.assign(this, { line: this.proof.line, isStale: false });
        if (!isDocument) this.turnTo(0, 0);
      }
    } catch (error) {
      if (turn !== this.#turn) return;
      if (error.idle && this.dropIdle(error.idle)) {
        const { label } = optionsOf(wish.command).find(({ name }) => name === error.idle);
        return toast(`“${label}” changes nothing here, so it was cleared.`);
      }
      if (!error.cancelled || this.isStale) this.error = error;
    }
    if (turn === this.#turn) this.job = null;
    redraw();
  }

  retry = () => this.show(this.wish, { version: this.version });

  turnTo(file, index) {
    const last = this.proof.files[file].pages - 1;
    Object.assign(this, { file, index: Math.min(Math.max(index, 0), last) });
    this.picture = `proof/${this.proof.id}/${file}/${this.index}/${this.pixels}`;
    redraw();
  }

  zoom() {
    this.isZoomed = !this.isZoomed;
    if (this.proof) this.turnTo(this.file, this.index);
    redraw();
  }

  /** Runs the command for real, and downloads all that it made, or just the file `only`. */
  async download({ only = "", ...more } = {}) {
    if (this.making) return;
    this.making = new Job("make", { ...this.wish, ...more });
    redraw();
    try {
      const made = await this.making.result;
      if (!only || made.files.includes(only)) saveAs(`made/${made.id}${only && `/${encoded(only)}`}`);
      await this.onMade(made);
      this.made = made;
      speak(made.summary.join(" "));
    } catch (error) {
      toast(error.cancelled ? "Cancelled. No partial file was left." : error.message, { isError: !error.cancelled });
    }
    this.making = null;
    redraw();
  }
}
