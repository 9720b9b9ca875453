// Talks to the studio's server. Every address is relative, and so carries the token.
import { redraw } from "./dom.js";

const POLL_MS = 250;
const LONG_MS = 1500;
const running = new Set();
export const link = { isLost: false };

export const newName = () => crypto.randomUUID().slice(0, 8);

export async function call(method, address, body, more = {}) {
  const isFile = body instanceof Blob;
  let response;
  try {
    response = await fetch(address, { method, body: isFile ? body : JSON.stringify(body), ...more });
  } catch {
    response = null;
  }
  const isLost = !response || response.status === 403;
  if (isLost !== link.isLost) {
    link.isLost = isLost;
    redraw();
  }
  if (isLost) throw new Error("The studio is not running.");
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.error), data);
  return data;
}

/** Work on the server. `result` settles with its answer, and `done` counts up to `total`. */
export class Job {
  done = 0;
  total = 0;
  isSlow = false;
  isLong = false;
  isCancelled = false;
  #started = performance.now();
  #name = newName();

  constructor(action, body) {
    this.action = action;
    running.add(this);
    const timer = setInterval(() => this.#poll(), POLL_MS);
    this.result = call("POST", `do/${action}/${this.#name}`, body).finally(() => {
      clearInterval(timer);
      running.delete(this);
    });
  }

  async #poll() {
    // A cancel can overtake the request that it is for.
    if (this.isCancelled) return this.cancel();
    Object.assign(this, await call("GET", `job/${this.#name}`).catch(() => ({})), { isSlow: true });
    this.isLong = performance.now() - this.#started > LONG_MS;
    redraw();
  }

  cancel() {
    this.isCancelled = true;
    if (running.has(this)) call("DELETE", `job/${this.#name}`, undefined, { keepalive: true }).catch(() => {});
  }
}

export const act = (action, body = {}) => new Job(action, body).result;

export const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");

export function saveAs(address) {
  Object.assign(document.createElement("a"), { href: address, download: "" }).click();
}

// Files that are being made are left to finish, in the output folder.
addEventListener("pagehide", () => running.forEach((job) => job.action !== "make" && job.cancel()));
