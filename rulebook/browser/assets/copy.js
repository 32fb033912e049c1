// One tap copies whatever a button holds in data-copy, or in data-short if the reader has chosen short copies.
import { recall, remember } from "./storage.js";

export function showCopyLength() {
  for (const box of document.querySelectorAll(".rb-copy input")) box.checked = recall("short") === true;
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP, as when a laptop serves the table, has no clipboard object.
  const box = Object.assign(document.createElement("textarea"), { value: text, className: "rb-unseen" });
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (!copied) throw new Error("refused");
}

addEventListener("change", ({ target }) => {
  if (!target.matches(".rb-copy input")) return;
  remember("short", target.checked);
  showCopyLength();
});

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const label = button.parentElement.firstElementChild;
  const text = (button.parentElement.querySelector(":checked") && button.dataset.short) || button.dataset.copy;
  label.setAttribute("role", "status");
  clearTimeout(label.timer);
  label.textContent = "Copy as";
  label.textContent = await copy(text).then(() => "Copied!", () => "Not copied");
  label.timer = setTimeout(() => (label.textContent = "Copy as"), 2500);
});
