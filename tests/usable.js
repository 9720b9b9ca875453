// What would stop someone from using the page, as a list of sentences.
() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const lightness = (layers) => {
    for (const color of ["#fff", ...layers]) {
      brush.fillStyle = color;
      brush.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...brush.getImageData(0, 0, 1, 1).data]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (const element of top.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest(".unseen, [aria-disabled=true]")) continue;
    const words = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (words) {
      const grounds = [];
      for (let at = element; at; at = at.parentElement) grounds.unshift(getComputedStyle(at).backgroundColor);
      const pair = [lightness(grounds), lightness([...grounds, getComputedStyle(element).color])];
      const ratio = Math.max(...pair) / Math.min(...pair);
      if (ratio < 4.5) faults.push(`"${words.data}" has a contrast of ${ratio.toFixed(1)}`);
    }
    if (element.matches("button, select, a[href]") && element.getBoundingClientRect().height < 24) {
      faults.push(`"${element.textContent}" is too small to hit`);
    }
    if (element.matches("img:not([alt])")) faults.push(`${element.src} has no alt`);
  }
  const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
  if (new Set(ids).size < ids.length) faults.push("an id is used twice");
  if (document.querySelectorAll("h1").length !== 1) faults.push("there is not one h1");
  for (const box of [document.documentElement, ...top.querySelectorAll("main, .panel, .scrolls, .hall")]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className || box.tagName} scrolls sideways`);
  }
  return faults;
}
