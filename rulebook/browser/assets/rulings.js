// The rulings in force on this page: the table's, under those that the reader is trying, under those that a link brought.
import { recall, remember } from "./storage.js";

let linked = {};

export const differing = (rulings, from = rulebook.rulings) =>
  Object.fromEntries(Object.entries(rulings).filter(([key, value]) => value !== from[key]));

export const known = (rulings) =>
  Object.fromEntries(Object.entries(rulings).filter(([key, value]) => rulebook.wording[key]?.choices?.[value]));

export const onDevice = () => ({ ...rulebook.rulings, ...known(recall("rulings") ?? {}) });
export const inForce = () => ({ ...onDevice(), ...linked });

export function tryRulings(changes) {
  remember("rulings", differing({ ...onDevice(), ...changes }));
  dispatchEvent(new CustomEvent("rulebook:rulings", { detail: Object.keys(changes) }));
}

export function showRulings(fromLinks) {
  linked = known(fromLinks);
  const rulings = inForce();
  for (const box of document.querySelectorAll("[data-ruling]")) {
    for (const radio of box.querySelectorAll("input")) radio.checked = radio.value === rulings[box.dataset.ruling];
  }
}

addEventListener("change", ({ target }) => {
  const box = target.closest("[data-ruling]");
  if (box) tryRulings({ [box.dataset.ruling]: target.value });
});
