// Choosing, dropping and uploading files.
import { call, encoded, newName } from "./api.js";
import { baseName, h } from "./dom.js";
import { icon } from "./icons.js";
import { complain } from "./messages.js";
import { menu } from "./work.js";

export const SHEETS = ".csv,.tsv,.txt,.xlsx,.xlsm,.ods";
export const MANIFEST = ".genkit.json";
export const PICTURES = ".png,.jpg,.jpeg,.svg";

const ending = (name) => name.toLowerCase().match(/\.[^./]*$/)?.[0] ?? "";
export const isOneOf = (endings, name) => endings.split(",").includes(ending(name));
const isHidden = (name) => name.split("/").some((part) => part.startsWith(".") && part !== MANIFEST);

/** Sends `{ name, file }`s into one folder of the studio's, and gives their handles. */
export async function upload(given, drop = newName()) {
  const files = given.filter(({ name }) => baseName(name) !== MANIFEST);
  for (const { name, file } of files) {
    const most = menu.limits[ending(name)] ?? menu.limits[""];
    if (file.size > most) throw new Error(`${name} is over ${most / 1e6} MB, the most for such a file.`);
  }
  for (const { name, file } of files) await call("PUT", `given/${drop}/${encoded(name)}`, file);
  return files.map(({ name }) => `given/${drop}/${name}`);
}

export function fileButton(label, take, { accept, multiple, folder, symbol = "upload", style, name } = {}) {
  const onchange = ({ target }) => {
    const files = [...target.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
    target.value = "";
    if (files.length) take(files.filter((each) => !isHidden(each.name))).catch(complain);
  };
  const input = { type: "file", accept, multiple, webkitdirectory: folder, onchange, "aria-label": name };
  return h("label.button", { class: style }, icon(symbol), label, h("input.unseen", input));
}

async function filesIn(entry) {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return found;
    for (const each of some) found.push(...(await filesIn(each)));
  }
}

/** The whole window takes files, and folders of them. */
export function takeDrops(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesIn(entry) : [{ name: file.name, file }];
    });
    Promise.all(found).then((lists) => take(lists.flat())).catch(complain);
  });
}

/** Gives the handles of our own sample files for a job. */
export const example = (job, drop) => call("PUT", `example/${job}/${drop}`);
