// The calculators on the page that is showing, and the events that concern them all.
import { Calculator } from "./calculator.js";
import { addressIsNew, addressIsOurs, fromLink, markAddress } from "./link.js";
import { differing, onDevice, showRulings } from "./rulings.js";
import { same } from "./state.js";

let calculators = [];
let page;
let returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate"; // By a reload, Back or Forward.

export function mountCalculators() {
  calculators = [...document.querySelectorAll("form[data-rule]")].map((form) => new Calculator(form));
  // A link outlasts anchors and reloads. On a new visit to the page, it gives way to the reader's own entry.
  for (const { state } of page === location.pathname || returning ? [] : calculators) {
    if (state.from === "link" && (!page || state.kept.length)) state.resume();
  }
  page = location.pathname;
  followAddress();
  for (const calculator of calculators) calculator.adoptTyping();
  show();
}

function followAddress() {
  const { rule, ...link } = fromLink(location.hash);
  const { state, form } = calculators.find((one) => one.rule === rule) ?? {};
  if (!addressIsNew() || !state) return;
  if (returning && addressIsOurs()) {
    if (state.from === "own" && same(state.entry.inputs, link.inputs)) return;
    const entry = state.kept.find(({ inputs }) => same(inputs, link.inputs));
    if (entry || state.from === "link") state.resume(entry);
    return;
  }
  markAddress(false);
  state.open({ ...link, rulings: differing(link.rulings, onDevice()) });
  if (!returning) form.scrollIntoView();
}

// A page has one box for each ruling, so what a link brings holds for all its forms.
function show() {
  const states = calculators.map(({ state }) => state);
  const linksLast = [...states, ...states.filter(({ from }) => from === "link")];
  showRulings(Object.assign({}, ...linksLast.map(({ entry }) => entry.rulings)));
  for (const calculator of calculators) calculator.show();
}

addEventListener("popstate", ({ state }) => {
  returning = state !== null;
  if (page !== location.pathname) return;
  followAddress();
  show();
});

// Material gives no sign of a link within the page, and takes a second tap on one for a step back.
function followClick(event) {
  const link = event.target.closest?.("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  returning = false;
  if (!link.href.startsWith(`${location.origin}${page}#rule=`)) return;
  event.preventDefault();
  event.stopPropagation();
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", link.href);
  followAddress();
  show();
  calculators.find(({ rule }) => rule === fromLink(link.hash).rule)?.form.scrollIntoView();
}
addEventListener("click", followClick, { capture: true });

addEventListener("rulebook:rulings", ({ detail: keys }) => {
  for (const calculator of calculators) {
    const { from, entry } = calculator.state;
    const rulings = Object.fromEntries(Object.entries(entry.rulings).filter(([key]) => !keys.includes(key)));
    const overruled = !same(rulings, entry.rulings) || (from === "link" && keys.some((key) => calculator.reply.rulings?.[key]));
    if (overruled) calculator.act(() => calculator.state.change({ rulings }));
  }
  show();
});
for (const change of ["rulebook:changed", "storage", "pageshow"]) addEventListener(change, () => page && show());

const whileLoading = () => calculators.filter((one) => one.asking || one.part(".rb-status progress"));
addEventListener("rulebook:progress", ({ detail }) => whileLoading().forEach((one) => one.loading(detail)));
addEventListener("rulebook:failed", ({ detail }) => whileLoading().forEach((one) => one.failed(detail)));
addEventListener("online", () => calculators.forEach((one) => one.stalled && one.warm()));
