// Passes what the reader does to a form's state, and shows that state: in the controls, the answer and the address.
import { fieldsOf, offered, read, showOrigin, untouched, write } from "./controls.js";
import { fromLink, setAddress, toLink } from "./link.js";
import { button, element, showDifferences, showReadings, showReply } from "./reply.js";
import { differing, inForce, known } from "./rulings.js";
import * as runtime from "./runtime.js";
import { FormState, same } from "./state.js";
import { recall, remember } from "./storage.js";
import * as updates from "./updates.js";

const only = (values, keep) => Object.fromEntries(Object.entries(values).filter(([key]) => keep(key)));

export class Calculator {
  constructor(form) {
    this.form = form;
    this.rule = form.dataset.rule;
    const built = (this.built = untouched(form));
    this.reply = { rolled: true, rulings: only(rulebook.rulings, (key) => form.dataset.uses.split(" ").includes(key)) };
    const sample = { ...read(built), seed: form.dataset.seed };
    this.builtInputs = { ...sample.inputs };
    for (const { name } of form.querySelectorAll("[data-remember]")) {
      if (recall(`input:${name}`)) sample.inputs[name] = recall(`input:${name}`);
    }
    this.state = new FormState(this.rule, sample);

    for (const touch of ["pointerdown", "focusin"]) {
      form.addEventListener(touch, ({ target }) => target.closest("output, .rb-status, .rb-outdated") || this.warm());
    }
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => target.name && this.typed(target));
    const { state } = this;
    const actions = {
      roll: () => state.roll(),
      undo: () => state.undoRoll(),
      sample: () => state.reset(),
      other: () => state.resume(state.other),
    };
    for (const one of form.querySelectorAll("[data-action]")) one.onclick = () => this.act(actions[one.dataset.action]);
  }

  part(selector) {
    return this.form.querySelector(selector);
  }

  typed(field) {
    if ("remember" in field.dataset) remember(`input:${field.name}`, field.value);
    if (field.name === "vary") {
      // Each input has a list of its own.
      const box = this.part("[name=vary-values]");
      (this.lists ??= new Map()).set(this.state.entry.vary.split("=")[0], box.value);
      box.value = this.lists.get(field.value) ?? "";
    }
    this.act(() => this.state.change({ ...read(this.form), rulings: known(this.state.entry.rulings) }));
  }

  // On a slow network, a form can be typed in before its scripts arrive.
  adoptTyping() {
    if (!same(read(this.form), read(this.built))) this.act(() => this.state.change(read(this.form)));
  }

  act(change) {
    change();
    setAddress(this.state.from === "own" ? this.link() : "");
    dispatchEvent(new Event("rulebook:changed"));
  }

  // An input that the rule has lost is left out of an own entry. In a link, Python reads it or refuses it.
  question() {
    const { from, entry } = this.state;
    const { inputs, mode, seed, dice, odds, vary } = entry;
    const names = fieldsOf(this.form).map(({ name }) => name);
    return {
      rule: this.rule,
      inputs: only(inputs, (name) => from === "link" || names.includes(name)),
      rulings: { ...inForce(), ...(from === "link" && entry.rulings) },
      ...{ roll: { seed }, dice: { dice }, odds: { odds, ...(vary && { vary }) } }[offered(this.form, mode)],
    };
  }

  // It names only the rulings and the seed that the answer used.
  link() {
    const { seed, ...question } = this.question();
    const { rulings: used, rolled = true } = this.reply;
    const rulings = used ? only(question.rulings, (key) => key in used) : differing(question.rulings);
    return toLink({ ...question, rulings, ...(seed && rolled && { seed }) });
  }

  show() {
    const { from, entry } = this.state;
    const question = this.question();
    write(this.form, entry);
    showOrigin(this.form, this.state, only(entry.inputs, (name) => !(name in question.inputs)));
    this.refreshAddress();

    const asBuilt = !this.latest && from === "sample" && same(entry.inputs, this.builtInputs);
    if (asBuilt && !Object.keys(differing(this.reply.rulings, question.rulings)).length) return;
    // What is shown also rests on where the entry is from, and on the reader's own rulings.
    const latest = { question, from, trials: recall("rulings") };
    if (same(latest, this.latest)) return;
    this.latest = latest;
    this.ask();
  }

  // One question at a time. An answer is shown only if the form still asks its question.
  async ask() {
    this.stalled = false;
    this.warm();
    this.form.setAttribute("aria-busy", "true");
    if (this.asking) return;
    const { latest } = this;
    this.asking = true;
    const reply = await runtime.ask(latest.question);
    this.asking = false;
    if (!this.form.isConnected) return;
    if (latest !== this.latest) return this.ask();
    this.answer(reply);
    this.refreshAddress();
  }

  // An anchor in the address is left alone, and so is another form's question.
  refreshAddress() {
    if (this.state.from === "own" && fromLink(location.hash).rule === this.rule) setAddress(this.link());
  }

  // Dice that can be read two ways get no answer until the reader picks. A link's must give what they always gave.
  answer(reply) {
    const { readings = [] } = (this.reply = reply);
    const answered = !readings.length || this.state.from === "link";
    this.form.removeAttribute("aria-busy");
    showReply(this.form, answered ? reply : { verdict: "Those dice can be read in two ways." }, this.link());
    showReadings(this.form, readings, answered, (dice) => this.act(() => this.state.change({ dice: `${dice}\n` })));
    showDifferences(this.form, (answered && reply.rulings) || {});
  }

  warm() {
    if (this.stalled) return this.ask();
    if (!runtime.ready) this.loading(0);
    runtime.start();
  }

  loading(value) {
    const bar = this.part(".rb-status progress") ?? element("progress", { ariaLabel: "Loading" });
    if (value) bar.value = value;
    if (value === 1) this.part(".rb-status").replaceChildren();
    else if (!bar.isConnected) this.part(".rb-status").replaceChildren("Starting the calculator. The first time takes a moment. ", bar);
  }

  failed(reason) {
    // A new deployment deletes the files that this page knows.
    const retry = button("Try again", async () => ((await updates.check()) ? updates.update() : this.warm()));
    updates.check();
    if (this.asking) this.answer({});
    this.stalled ||= this.asking;
    this.asking = false;
    this.part(".rb-status").replaceChildren(`The calculator could not load. ${reason} `, retry);
  }
}
