// Reads an entry from a form's controls, and shows one in them.
const ORIGINS = { sample: "This is a sample.", link: "From a link.", own: "Kept on this device." };
const MOST_DICE_ROWS = 4; // Any more would push the prompt off a phone's screen, with its keyboard up.

export const fieldsOf = (form) => [...form.querySelectorAll("[data-default]")];
const control = (form, name) => form.querySelector(`[name=${name}]`);
const valueOf = (field) => (field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value);

export function read(form) {
  const given = fieldsOf(form).filter((field) => valueOf(field) !== field.dataset.default);
  const [dice, odds, varied, values] = ["dice", "odds", "vary", "vary-values"].map((name) => control(form, name)?.value ?? "");
  return {
    inputs: Object.fromEntries(given.map((field) => [field.name, valueOf(field)])),
    mode: form.querySelector("[name=mode]:checked")?.value ?? "roll",
    dice,
    odds,
    vary: varied && values ? `${varied}=${values}` : varied,
  };
}

// The form as it was built, whatever has been typed since.
export function untouched(form) {
  const copy = form.cloneNode(true);
  HTMLFormElement.prototype.reset.call(copy);
  return copy;
}

export const offered = (form, mode) => (form.querySelector(`[data-mode=${mode}]`) ? mode : "roll");

export function write(form, { inputs, mode: asked, dice, odds, vary }) {
  const mode = offered(form, asked);
  for (const field of fieldsOf(form)) fill(field, inputs[field.name] ?? field.dataset.default);
  for (const radio of form.querySelectorAll("[name=mode]")) radio.checked = radio.value === mode;
  for (const panel of form.querySelectorAll("[data-mode]")) panel.hidden = panel.dataset.mode !== mode;
  const [, varied, values] = vary.match(/([^=]*)=?(.*)/);
  for (const [name, value] of Object.entries({ dice, odds, vary: varied, "vary-values": values })) {
    if (control(form, name)) fill(control(form, name), value);
  }
  control(form, "dice")?.setAttribute("rows", Math.min(dice.split("\n").length + 1, MOST_DICE_ROWS));
  const box = control(form, "vary-values");
  const wanted = values || box === document.activeElement || (varied && !form.querySelector("[data-listed]:checked"));
  box?.parentElement.toggleAttribute("hidden", !wanted);
}

// Says where the entry is from, and offers the ways back from it.
export function showOrigin(form, { from, entry, other, unsaved }, lostInputs) {
  form.querySelector(".rb-origin span").textContent = [
    from === "own" && unsaved ? "Storage is full or blocked, so copy this entry’s link to keep it." : ORIGINS[from],
    ...Object.entries(lostInputs).map(([name, value]) => `The rule no longer takes ${name}, which was ${value}.`),
  ].join(" ");
  const button = (action) => form.querySelector(`[data-action=${action}]`);
  button("sample").hidden = from === "sample";
  button("other").hidden = !other;
  button("other").textContent = from === "own" ? "Earlier" : "Back to mine";
  button("undo")?.toggleAttribute("disabled", !entry.earlierSeeds.length);
}

// A value that a menu lacks is added as text, and Python then accepts it or says why not.
function fill(field, value) {
  if (valueOf(field) === value) return;
  if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option(value, value));
  if (field.type === "checkbox") field.checked = /^(yes|y|true|on|1)$/i.test(value);
  else field.value = value;
  if (value !== field.dataset.default) unfold(field);
}

export const unfold = (field) => field.closest(".rb-form details")?.setAttribute("open", "");
