// Rulings that a reader is trying on this device, in place of the table's own.
import { recall, remember } from "./storage.js";

export const differing = (rulings) =>
  Object.entries(rulings).filter(([key, value]) => key in rulebook.rulings && value !== rulebook.rulings[key]);

export const trials = () => Object.fromEntries(differing(recall("rulings") ?? {}));

export function tryRulings(changes) {
  remember("rulings", Object.fromEntries(differing({ ...trials(), ...changes })));
  showTrials();
  dispatchEvent(new CustomEvent("rulebook:rulings", { detail: Object.keys(changes) }));
}

export function showTrials() {
  const inForce = { ...rulebook.rulings, ...trials() };
  for (const box of document.querySelectorAll("[data-ruling]")) {
    for (const radio of box.querySelectorAll("input")) radio.checked = radio.value === inForce[box.dataset.ruling];
  }
}

addEventListener("change", ({ target }) => {
  const box = target.closest("[data-ruling]");
  if (box) tryRulings({ [box.dataset.ruling]: target.value });
});
