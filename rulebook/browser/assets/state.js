// The one owner of what a form holds. The controls, the address and storage only show it.
import { isRefused, recall, remember, TAB } from "./storage.js";

const [MOST_KEPT, MOST_CHARACTERS, MOST_UNDONE] = [10, 1_000_000, 20];
const BLANK = { inputs: {}, rulings: {}, mode: "roll", dice: "", vary: "", earlierSeeds: [] };

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// `entry` is what the form holds, and `from` is "sample", "link" or "own". Only an own entry is kept on the device.
export class FormState {
  constructor(rule, sample) {
    this.key = `form:${rule}`;
    this.sample = { ...BLANK, ...sample };
    const { from, entry } = recall(this.key, TAB) ?? {};
    if (from) this.#hold(from, entry);
    else this.resume();
  }

  // Newest first. A null at the head means that the reader went back to the sample.
  get #stored() {
    return [recall(this.key)].flat();
  }

  get kept() {
    return this.#stored.filter((entry) => entry?.inputs && entry.rulings);
  }

  // The kept entry after this one, so that asking again and again goes round them all.
  get other() {
    const { kept } = this;
    const place = kept.findIndex((entry) => this.from === "own" && same(entry, this.entry));
    return place === 0 && kept.length === 1 ? undefined : kept[(place + 1) % kept.length];
  }

  get unsaved() {
    return isRefused(this.key);
  }

  resume(entry = this.#stored[0] && this.kept[0]) {
    this.#hold(entry ? "own" : "sample", entry);
  }

  open(link) {
    this.#hold("link", { ...this.sample, seed: newSeed(), ...link });
  }

  reset() {
    this.#store([null, ...this.kept]);
    this.resume();
  }

  // A change replaces only the entry that it was made to. What a link hid, or another tab wrote, stays behind it.
  change(changes) {
    const replaced = this.from === "own" && this.entry;
    const seed = this.from === "sample" ? newSeed() : this.entry.seed; // Or everyone's first roll would be the same.
    this.#hold("own", { ...this.entry, seed, ...changes });
    this.#store([this.entry, ...this.kept.filter((entry) => !same(entry, replaced) && !same(entry, this.entry))]);
  }

  roll() {
    this.change({ seed: newSeed(), earlierSeeds: [this.entry.seed, ...this.entry.earlierSeeds].slice(0, MOST_UNDONE) });
  }

  undoRoll() {
    const [seed, ...earlierSeeds] = this.entry.earlierSeeds;
    this.change({ seed, earlierSeeds });
  }

  #hold(from, entry) {
    this.from = from;
    this.entry = { ...this.sample, ...entry };
    remember(this.key, entry ? { from, entry } : null, TAB);
  }

  #store(entries) {
    while (entries.length > MOST_KEPT || (entries[2] && JSON.stringify(entries).length > MOST_CHARACTERS)) entries.pop();
    remember(this.key, entries);
  }
}
