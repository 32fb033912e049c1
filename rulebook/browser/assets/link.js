// A question in the page's address: #rule=GAME/RULE&INPUT=11&seed=7&ruling=key=value
// It is in the fragment, so a pasted thread never reaches the server.
import { recall, remember, TAB } from "./storage.js";

const HOW = ["rule", "dice", "seed", "odds", "vary"];
const MOST_MARKS = 1000;
let seen;

export function toLink({ rule, inputs, rulings, ...how }) {
  const params = new URLSearchParams({ rule, ...inputs, ...how });
  for (const [key, value] of Object.entries(rulings)) params.append("ruling", `${key}=${value}`);
  return `#${params.toString().replace("%2F", "/")}`;
}

export function fromLink(hash) {
  const question = { inputs: {}, rulings: {} };
  for (const [name, value] of new URLSearchParams(hash.slice(1))) {
    const [key, ...chosen] = value.split("=");
    if (name === "ruling") question.rulings[key] = chosen.join("=");
    else if (HOW.includes(name)) question[name] = value;
    else question.inputs[name] = value;
  }
  return { ...question, mode: ["odds", "dice"].find((mode) => mode in question) ?? "roll" };
}

export function setAddress(hash) {
  if (hash === location.hash) return;
  try {
    // An entry with a state is one that was come back to, and not newly opened.
    history.replaceState(history.state ?? { x: scrollX, y: scrollY }, "", hash || location.pathname + location.search);
  } catch {
    return; // Safari refuses after a burst of changes. The form is stored, and its Link button is right.
  }
  seen = location.href;
  markAddress(true);
}

// Gives whether the address has changed since it was last set or asked about.
export const addressIsNew = () => seen !== (seen = location.href);

// An address that this tab wrote is only an echo of a form. Material overwrites a history entry's state, so they are listed apart.
const marks = () => recall("addresses", TAB) ?? [];
const mark = () => [...location.hash].reduce((sum, letter) => (sum * 31 + letter.charCodeAt()) | 0, 0);
export const addressIsOurs = () => marks().includes(mark());

export function markAddress(ours) {
  const here = mark();
  remember("addresses", [...marks().filter((one) => one !== here), ...(ours ? [here] : [])].slice(-MOST_MARKS), TAB);
}
