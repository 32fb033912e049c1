// Shows a term's meaning, or the rule that a link leads to, on hover, focus or tap.
const TIPPED = ".md-content :is(abbr, a):is([title], [data-tip]):not(.headerlink)";
const tip = Object.assign(document.createElement("div"), { className: "rb-tip", id: "rb-tip", role: "tooltip", hidden: true });
document.body.append(tip);

function show({ target }) {
  const source = target.closest?.(TIPPED);
  tip.hidden = !source;
  if (!source) return;
  tip.textContent = source.dataset.tip ??= source.title;
  source.removeAttribute("title"); // Or the browser would show its own as well.
  source.setAttribute("aria-description", tip.textContent);
  const box = source.getBoundingClientRect();
  const left = Math.max(8, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8));
  const above = box.bottom + tip.offsetHeight + 8 > innerHeight;
  tip.style.translate = `${left + scrollX}px ${scrollY + (above ? box.top - tip.offsetHeight - 6 : box.bottom + 6)}px`;
}

for (const event of ["mouseover", "focusin", "click"]) addEventListener(event, show);
addEventListener("keydown", ({ key }) => key === "Escape" && (tip.hidden = true));
document$.subscribe(() => (tip.hidden = true));
