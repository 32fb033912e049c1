// The calculators on the page that is showing, and the events that concern them all.
import { Calculator } from "./calculator.js";
import { fromLink } from "./link.js";
import { handOver, takeOver } from "./storage.js";

let calculators = [];

export function mountCalculators() {
  calculators = [...document.querySelectorAll("form[data-rule]")].map((form) => new Calculator(form));
  const [drafts, linked] = [takeOver() ?? [], fromLink(location.hash)];
  for (const calculator of calculators) {
    const draft = drafts.find(({ rule }) => rule === calculator.rule);
    if (draft) calculator.restore(draft);
    else if (linked.rule === calculator.rule) calculator.follow(linked);
    else calculator.resume();
  }
}

export function followLink() {
  const question = fromLink(location.hash);
  calculators.find(({ rule }) => rule === question.rule)?.follow(question);
}

const whileLoading = () => calculators.filter((one) => one.asking || one.part(".rb-status progress"));
addEventListener("rulebook:progress", ({ detail }) => whileLoading().forEach((one) => one.loading(detail)));
addEventListener("rulebook:failed", ({ detail }) => whileLoading().forEach((one) => one.failed(detail)));
addEventListener("rulebook:reloading", () => handOver(calculators.filter((one) => one.touched).map((one) => one.draft())));
addEventListener("rulebook:rulings", ({ detail: keys }) => {
  for (const calculator of calculators) {
    for (const key of keys) delete calculator.linked.rulings[key];
    if (location.hash.startsWith(`#rule=${calculator.rule}&`)) calculator.touched = true;
    if (keys.some((key) => calculator.uses.includes(key))) calculator.update();
  }
});
