// One tap copies whatever a button holds in data-copy.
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

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const label = button.parentElement.firstElementChild;
  label.setAttribute("role", "status");
  clearTimeout(label.timer);
  label.textContent = "Copy as";
  label.textContent = await copy(button.dataset.copy).then(() => "Copied!", () => "Not copied");
  label.timer = setTimeout(() => (label.textContent = "Copy as"), 2500);
});
