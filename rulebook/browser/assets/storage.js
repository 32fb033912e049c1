// What this device, or only this tab, remembers for this site.
export const TAB = "sessionStorage";
const DEVICE = "localStorage";
const PREFIX = `rulebook:${rulebook.root.pathname}:`;

// What full or blocked storage refused. The tab's storage has room of its own, so it may still take that.
const refused = new Map(read("refused", TAB));

export const isRefused = (name, area = DEVICE) => refused.has(area + name);

export const recall = (name, area = DEVICE) => (isRefused(name, area) ? refused.get(area + name) : read(name, area));

export function remember(name, value, area = DEVICE) {
  if (!write(name, value, area)) refused.set(area + name, value);
  else if (!refused.delete(area + name)) return;
  write("refused", [...refused], TAB);
}

function read(name, area) {
  try {
    return JSON.parse(self[area].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

function write(name, value, area) {
  try {
    self[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
