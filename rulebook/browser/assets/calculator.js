// Keeps a form, its answer and the page's address in step.
import { setAddress, toLink } from "./link.js";
import { differing, trials, tryRulings } from "./rulings.js";
import * as runtime from "./runtime.js";
import { recall, remember } from "./storage.js";
import * as updates from "./updates.js";

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
const valueOf = (field) => (field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value);
const element = (name, properties) => Object.assign(document.createElement(name), properties);
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

export class Calculator {
  seed = newSeed();
  linked = { inputs: {}, rulings: {} }; // What a link gave that the form has no field for.

  constructor(form) {
    this.form = form;
    this.rule = form.dataset.rule;
    this.uses = form.dataset.uses.split(" ");
    this.fields = [...form.querySelectorAll("[data-default]")];
    for (const touch of ["pointerdown", "focusin"]) {
      form.addEventListener(touch, ({ target }) => target.closest("output, .rb-status, .rb-outdated") || this.warm());
    }
    form.addEventListener("input", ({ target }) => {
      if ("remember" in target.dataset) remember(`input:${target.name}`, target.value);
      this.changed();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // Enter in a field clicks the button too, and should not roll again.
      if (!this.fields.includes(document.activeElement) || this.clicked) this.seed = newSeed();
      this.clicked = false;
      this.changed();
    });
    this.part(".rb-roll")?.addEventListener("pointerdown", () => (this.clicked = true));
  }

  part(selector) {
    return this.form.querySelector(selector);
  }

  // Start from what this device remembers, if that changes the answer in the HTML.
  resume() {
    const known = this.fields.filter((field) => "remember" in field.dataset && recall(`input:${field.name}`));
    for (const field of known) field.value = recall(`input:${field.name}`);
    if (known.length || this.uses.some((key) => key in trials())) this.update();
  }

  follow({ inputs, rulings, dice, seed, odds }) {
    const unplaced = { ...inputs };
    for (const field of this.fields) {
      fill(field, inputs[field.name] ?? field.dataset.default);
      if (field.name in inputs) field.closest(".rb-form details")?.setAttribute("open", "");
      if (field.type !== "checkbox" || /^(yes|no)$/.test(inputs[field.name])) delete unplaced[field.name];
    }
    this.linked = { inputs: unplaced, rulings };
    this.seed = seed ?? this.seed;
    const [mode, value] = odds !== undefined ? ["odds", odds] : dice !== undefined ? ["dice", dice] : ["roll"];
    const radio = this.part(`[name=mode][value=${mode}]`);
    if (radio) radio.checked = true;
    if (radio && value !== undefined) fill(this.part(`[name=${mode}]`), value);
    this.form.scrollIntoView();
    this.update();
  }

  // What was typed, with no ruling of the table's: a reload may bring others.
  draft() {
    return { ...this.question(), rulings: this.linked.rulings, faces: this.part("[name=dice]")?.value };
  }

  restore({ faces, ...question }) {
    this.touched = true;
    if (faces) this.part("[name=dice]")?.setAttribute("value", faces);
    this.follow(question);
  }

  warm() {
    if (this.stalled) return this.update();
    if (!runtime.ready) this.loading(0);
    runtime.start();
  }

  changed() {
    this.touched = true;
    this.linked.inputs = {};
    this.update();
  }

  question() {
    const given = this.fields.filter((field) => valueOf(field) !== field.dataset.default);
    const inputs = Object.fromEntries(given.map((field) => [field.name, valueOf(field)]));
    const mode = this.part("[name=mode]:checked")?.value ?? "roll";
    for (const panel of this.form.querySelectorAll("[data-mode]")) panel.hidden = panel.dataset.mode !== mode;
    return {
      rule: this.rule,
      inputs: { ...inputs, ...this.linked.inputs },
      rulings: { ...rulebook.rulings, ...trials(), ...this.linked.rulings },
      ...(mode === "roll" ? { seed: this.seed } : { [mode]: this.part(`[name=${mode}]`).value }),
    };
  }

  // One question at a time. An answer is shown only if the form still asks its question.
  async update() {
    this.stalled = false;
    this.warm();
    this.form.setAttribute("aria-busy", "true");
    const question = (this.latest = this.question());
    if (this.asking) return;
    this.asking = true;
    const reply = await runtime.ask(question);
    this.asking = false;
    if (question !== this.latest) return this.update();
    this.form.removeAttribute("aria-busy");
    this.show(question, reply);
  }

  show(question, reply) {
    this.status("");
    for (const message of this.form.querySelectorAll(".rb-error")) message.textContent = "";
    for (const field of this.form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    this.part(".rb-peek").textContent = reply.verdict ?? "";
    const link = { ...question, rulings: reply.rulings ?? Object.fromEntries(differing(question.rulings)) };
    if (!reply.rolled && !reply.error) delete link.seed;
    if (this.touched && this.form.isConnected) setAddress(toLink(link));
    this.uses = Object.keys(link.rulings);
    this.showDifferences(differing(link.rulings));
    if (reply.error) return this.showError(reply);
    this.part("output").innerHTML = reply.html; // Python has escaped it.
    const copy = element("button", { type: "button", textContent: "Link" });
    copy.dataset.copy = new URL(toLink(link), location.href);
    this.part("output .rb-copy").append(copy);
  }

  showError({ error, about }) {
    const field = [...this.form.querySelectorAll(".rb-field [name]")].find((one) => one.name === about);
    // An old answer beside new numbers would be a wrong one.
    this.part("output").replaceChildren(element("p", { className: "rb-card", textContent: "No answer yet." }));
    if (!field || field.closest("[hidden]")) return this.status(sentence(about ? `${about}: ${error}` : error));
    field.setAttribute("aria-invalid", "true");
    field.closest(".rb-form details")?.setAttribute("open", "");
    field.closest(".rb-field").querySelector(".rb-error").textContent = sentence(error);
  }

  showDifferences(pairs) {
    const said = pairs.map(([key, value]) => {
      const { question, choices } = rulebook.wording[key];
      return `${question} Here: ${choices[value] ?? value}. The table’s: ${choices[rulebook.rulings[key]]}.`;
    });
    const back = element("button", { type: "button", textContent: "Use the table’s ruling" });
    back.onclick = () => tryRulings(Object.fromEntries(pairs.map(([key]) => [key, rulebook.rulings[key]])));
    this.part(".rb-differs").replaceChildren(`This differs from the table’s own ruling. ${said.join(" ")} `, back);
    this.part(".rb-differs").hidden = !pairs.length;
  }

  loading(value) {
    const bar = this.part(".rb-status progress") ?? element("progress", { ariaLabel: "Loading" });
    if (value) bar.value = value;
    if (value === 1) this.status("");
    else if (!bar.isConnected) this.status("Starting the calculator. The first time takes a moment. ", bar);
  }

  failed(reason) {
    // A new deployment deletes the files that this page knows.
    const onclick = async () => ((await updates.check()) ? updates.update() : this.update());
    const retry = element("button", { type: "button", textContent: "Try again", onclick });
    updates.check();
    this.stalled ||= this.asking;
    this.asking = false;
    const stale = this.stalled ? "The answer below is not for your numbers. " : "";
    this.status(`The calculator could not load (${reason}). ${stale}`, retry);
  }

  status(...children) {
    this.part(".rb-status").replaceChildren(...children.filter(Boolean));
  }
}

// A value that the menu lacks is added as text, and Python then accepts it or says why not.
function fill(field, value) {
  if (field.type === "checkbox") return void (field.checked = value === "yes");
  if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option(value, value));
  field.value = value;
}
