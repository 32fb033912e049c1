// What this device remembers for this site. Where storage is blocked, it lasts until the tab closes.
const memory = new Map();
const keyOf = (name) => `rulebook:${rulebook.root.pathname}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name))) ?? memory.get(name);
  } catch {
    return memory.get(name);
  }
}

export function remember(name, value) {
  memory.set(name, value);
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is in memory already.
  }
}

// Carries a value across one reload of this page. The tab's name is the one store that no setting blocks.
const parcel = () => `rulebook:${location.pathname}:`;

export function handOver(value) {
  window.name = parcel() + JSON.stringify(value);
}

export function takeOver() {
  const held = window.name;
  if (!held.startsWith(parcel())) return undefined;
  window.name = "";
  return JSON.parse(held.slice(parcel().length));
}
