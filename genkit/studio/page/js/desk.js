// Shows a Press: the page on its desk, and the way to the printer.
import { encoded } from "./api.js";
import { closeDialog, openDialog } from "./dialog.js";
import { counted, h, sentence } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { complain, noticesView, problem, progressView, toast } from "./messages.js";

const MOST_TABS = 4;
const titleOf = (name) => sentence(name.replace(/\.pdf$/, "").replaceAll("-", " "));

export function deskView(press, title, { remedies = [], head = null } = {}) {
  const { error, picture, proof, job } = press;
  const pages = proof?.files[press.file]?.pages;
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && proof && !press.isZoomed) press.turnTo(press.file, press.index + step);
  };
  const alt = `${title}, page ${press.index + 1}${pages ? ` of ${pages}` : ""}`;
  const paper = picture ? h("img.paper", { src: picture, alt, onclick: () => press.zoom() }) : h(".blank-paper");
  const state = [press.isZoomed && "zoomed", press.isStale && "stale"].filter(Boolean).join(" ");
  return h("section.desk", { "aria-label": "Preview", "aria-busy": press.isStale && !error },
    head,
    !error && filesView(press),
    h(".mat", { class: state, tabindex: 0, role: "group", "aria-label": "The page", onkeydown },
      error ? errorView(press, remedies) : paper),
    (press.isStale ? job?.isSlow : job?.isLong) && h(".floating", {}, progressView(job, "Laying out the pages")),
    !error && pagerView(press));
}

function errorView(press, remedies) {
  if (press.error.cancelled) {
    return problem("The preview was cancelled", "You can still download it.",
      h("button", { onclick: press.retry }, "Draw it after all"));
  }
  return problem("This cannot be printed yet", press.error.message, remedies);
}

function filesView(press) {
  const files = press.proof?.files ?? [];
  if (files.length < 2) return null;
  if (files.length > MOST_TABS) {
    const onchange = ({ target }) => press.turnTo(+target.value, 0);
    return h(".desk-bar", {}, h("select", { "aria-label": "File", value: String(press.file), onchange },
      files.map(({ name, pages }, at) => h("option", { value: String(at) }, `${name}, ${counted(pages, "page")}`))));
  }
  return h(".desk-bar", {}, h(".switch", { role: "group", "aria-label": "File" }, files.map(({ name }, at) =>
    h("button", { "aria-pressed": at === press.file, onclick: () => press.turnTo(at, 0) }, titleOf(name)))));
}

function pagerView(press) {
  const { pages = 0, marks = [] } = press.proof?.files[press.file] ?? {};
  const go = (index) => press.turnTo(press.file, index);
  const starts = [...Map.groupBy(marks, ([, index]) => index)].map(([index, [[name]]]) => [name, index]);
  const here = starts.findLast(([, index]) => index <= press.index) ?? starts[0];
  return h(".desk-bar", { key: "pager" }, h(".pager", {},
    iconButton("left", "Previous page", () => go(press.index - 1), { key: "back", off: !pages || !press.index }),
    h("span.folio", { "aria-live": "polite" }, `Page ${press.index + 1}`, pages > 0 && ` of ${pages}`),
    iconButton("right", "Next page", () => go(press.index + 1), { key: "on", off: press.index >= pages - 1 }),
    starts.length > 1 && pages > 4 && h("select",
      { "aria-label": "Go to", value: String(here[1]), onchange: ({ target }) => go(+target.value) },
      starts.map(([name, index]) => h("option", { value: String(index) }, name))),
    iconButton("zoom", "Zoom in", () => press.zoom(), { key: "zoom", "aria-pressed": press.isZoomed })));
}

/** The foot of the right-hand panel. `buttons` are those that make the files. */
export function finishView(press, buttons, label = "Making your files") {
  const { made, making, proof } = press;
  const advice = proof?.files.length === 1 ? proof.advice.join(" ") : "";
  return h(".finish", {},
    made
      ? h("p.advice.done", {}, icon("check"), h("span", {}, "Saved as ", h("b", {}, made.path), ". ", advice))
      : advice && h("p.advice", {}, icon("printer"), h("span", {}, advice)),
    making?.isSlow && progressView(making, label),
    h(".downloads", {}, buttons),
    h("button.link", { onclick: () => openDialog("How to print it", () => howView(press)) },
      "How to print it, and the command"));
}

export function downloadButton(press, label, onclick = () => press.download(), style = "primary", isBlocked = false) {
  const off = Boolean(isBlocked || press.making || (press.error && !press.error.cancelled));
  const state = { key: style, class: style, "aria-disabled": off, onclick: off ? null : onclick };
  return h("button.large", state, icon("download"), label);
}

export const pressNotices = (press) => noticesView((press.made ?? press.proof)?.notices);

function howView(press) {
  const { made, proof } = press;
  const line = made?.line ?? press.line;
  const advice = made?.summary ?? proof?.advice ?? [];
  const copy = () => navigator.clipboard.writeText(line).then(() => {
    closeDialog();
    toast("Copied the command.");
  }, complain);
  return h(".dialog-body", {},
    h("ul.steps", {},
      advice.map((step) => h("li", {}, step)),
      h("li", {}, "In the print dialog, choose “Actual size” or 100%, and never “Fit to page”.")),
    made?.files.length > 1 && h(".row", {}, made.files.slice(0, 12).map((name) =>
      h("a.button", { href: `made/${made.id}/${encoded(name)}`, download: "" }, icon("file"), name))),
    line && [
      h("h3", {}, "The same from a terminal"),
      h("p.help", {}, "In the folder where the studio was started, this makes the very same bytes."),
      h("pre.command", {}, h("code", {}, line)),
      h(".row", {}, h("button", { onclick: copy }, "Copy the command")),
    ]);
}

export function formatLabel(options) {
  const format = options.format ?? (options.layout === "tts" ? "png" : "pdf");
  return `Download ${{ pdf: "PDF", png: "pictures", json: "JSON" }[format] ?? format}`;
}
