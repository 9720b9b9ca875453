// Text that is still being typed is not yet in the work. It is put back after a reload.

const OF_THIS_TAB = `typing ${location.pathname}`;
let interrupted = JSON.parse(sessionStorage.getItem(OF_THIS_TAB));
let typing = null;
sessionStorage.removeItem(OF_THIS_TAB);

addEventListener("input", ({ target }) => {
  const isText = target.id && target.matches("input[type=text], input[type=number], textarea");
  typing = isText ? { screen: location.hash, id: target.id, text: target.value } : null;
});
// Leaving the page takes the focus away too, but not from within the page.
addEventListener("focusout", ({ target }) => setTimeout(() => target !== document.activeElement && forget(target)));
addEventListener("change", ({ target }) => setTimeout(() => forget(target)));
addEventListener("pagehide", () => sessionStorage.setItem(OF_THIS_TAB, JSON.stringify(typing ?? interrupted)));
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (interrupted = null));

function forget({ id }) {
  if (typing?.id === id) typing = null;
}

/** Call it after each redraw: the box may not be there until the server has answered. */
export function resumeTyping() {
  const box = interrupted?.screen === location.hash && document.getElementById(interrupted.id);
  if (!box) return;
  const { text } = interrupted;
  interrupted = null;
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  box.select();
  // Only an edit, unlike a new `value`, makes the browser report a change when the box is left.
  document.execCommand(text ? "insertText" : "delete", false, text);
}
