// What this device, or only this tab, remembers for this site.
export const TAB = "sessionStorage";
const DEVICE = "localStorage";
const PREFIX = `rulebook:${rulebook.root.pathname}:`;

// What full or blocked storage refused. It rides in the tab's name, which no setting blocks and a reload keeps.
const refused = new Map(window.name.startsWith(`${PREFIX}[`) ? JSON.parse(window.name.slice(PREFIX.length)) : []);

export const isRefused = (name, area = DEVICE) => refused.has(area + name);

export function recall(name, area = DEVICE) {
  try {
    return isRefused(name, area) ? refused.get(area + name) : JSON.parse(self[area].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function remember(name, value, area = DEVICE) {
  try {
    self[area].setItem(PREFIX + name, JSON.stringify(value));
    if (!refused.delete(area + name)) return;
  } catch {
    refused.set(area + name, value);
  }
  window.name = PREFIX + JSON.stringify([...refused]);
}
