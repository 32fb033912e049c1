// Shows Python's reply in a form.
import { showCopyLength } from "./copy.js";
import { unfold } from "./controls.js";
import { differing, onDevice, tryRulings } from "./rulings.js";

export const element = (name, properties) => Object.assign(document.createElement(name), properties);
export const button = (textContent, onclick) => element("button", { type: "button", textContent, onclick });
const sentence = (text) => text.replace(/^[a-z](?!\w*\/)/, (letter) => letter.toUpperCase()); // A path keeps its case.

// With no `html`, the last answer goes: beside new numbers it would be a wrong one.
export function showReply(form, { html, verdict, next, error, about }, link) {
  const output = form.querySelector("output");
  const gist = (next ? `Next: ${next}` : verdict) ?? "No answer yet.";
  for (const place of form.querySelectorAll(".rb-peek, .rb-prompt")) place.textContent = gist;
  for (const message of form.querySelectorAll(".rb-error, .rb-status")) message.textContent = "";
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  if (html) output.innerHTML = html; // Python has escaped it.
  else output.replaceChildren(element("p", { className: "rb-card", textContent: gist }));
  if (error) showError(form, error, about);
  // A keyboard hides whatever is under the dice.
  if (about === "dice") form.querySelector(".rb-prompt")?.replaceChildren(sentence(error));
  const copy = button("Link");
  copy.dataset.copy = new URL(link, location.href);
  output.querySelector(".rb-copy")?.append(copy);
  showCopyLength();
}

function showError(form, error, about) {
  const shown = [...form.querySelectorAll(".rb-field [name]")].filter((one) => !one.closest("[hidden]"));
  const field = shown.findLast(({ name }) => name.split("-")[0] === about); // "vary" has two fields.
  if (!field) return form.querySelector(".rb-status").append(sentence(about ? `${about}: ${error}` : error));
  field.setAttribute("aria-invalid", "true");
  field.closest(".rb-field").querySelector(".rb-error").textContent = sentence(error);
  unfold(field);
}

export function showReadings(form, readings, answered, choose) {
  const question = answered ? "This takes each reroll right after its die. If they came last, pick the other." : "Which did you roll?";
  const buttons = readings.map(({ dice, outcome }) => button(`${dice.replaceAll("\n", " · ")} → ${outcome}`, () => choose(dice)));
  form.querySelector(".rb-readings")?.replaceChildren(...(readings.length ? [question, ...buttons] : []));
}

// Says where the rulings that an answer used are not the table's, or else not the ones that the reader is trying.
export function showDifferences(form, used) {
  const [theirs, whose, opening, action] = Object.keys(differing(used)).length
    ? [rulebook.rulings, "The table’s", "This differs from the table’s own ruling.", "Use the table’s ruling"]
    : [onDevice(), "Yours", "The link sets aside a ruling that you are trying.", "Use my ruling"];
  const keys = Object.keys(differing(used, theirs));
  const said = keys.map((key) => {
    const { question, choices } = rulebook.wording[key];
    return `${question} Here: ${choices[used[key]]}. ${whose}: ${choices[theirs[key]]}.`;
  });
  const back = button(action, () => tryRulings(Object.fromEntries(keys.map((key) => [key, theirs[key]]))));
  const notice = form.querySelector(".rb-differs:not(.rb-outdated)");
  notice.replaceChildren(...(keys.length ? [`${opening} ${said.join(" ")} `, back] : []));
  notice.hidden = !keys.length;
}
