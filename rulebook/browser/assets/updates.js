// A tab can stay open across a deployment. If nothing was typed it reloads; otherwise it says so, and offers to.
import { deployedBuild, keepSite, workOffline } from "./offline.js";

const PAUSE = 1000;
let deployed = rulebook.build;
let typed = false;
let timer;

const outdated = () => deployed !== rulebook.build;

// Gives whether this page is out of date.
export async function check() {
  deployed = (await deployedBuild()) ?? deployed;
  if (outdated()) keepSite();
  showNotice();
  return outdated();
}

// Each form is stored as it is typed in, so a reload loses nothing.
export const update = () => location.reload();

// The page's text is as old as its answers, so the notice stands over both.
function showNotice() {
  const shown = document.querySelectorAll(".rb-outdated");
  if (!outdated()) return shown.forEach((notice) => notice.remove());
  if (shown.length) return;
  for (const place of document.querySelectorAll(".md-content h1 + *, form[data-rule] output")) {
    const notice = Object.assign(document.createElement("p"), { className: "rb-differs rb-outdated", role: "alert" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Update", onclick: update });
    notice.append("The site has changed, and this page still follows the old rules. Updating keeps what you typed. ", button);
    place.before(notice);
  }
}

function checkSoon() {
  timer ??= setTimeout(() => ((timer = undefined), check()), PAUSE);
}

// A new page only ever gets the notice: a cache may have served it, and would again after every reload.
export function pageShown() {
  typed = false;
  showNotice();
  checkSoon();
}

workOffline((build) => {
  deployed = build;
  if (outdated() && !typed) update();
  else showNotice();
});
addEventListener("input", () => (typed = true));
for (const use of ["input", "rulebook:changed", "hashchange", "online"]) addEventListener(use, checkSoon);
// An installed app can stay open for weeks, so look whenever it is looked at.
addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  keepSite();
  if ((await check()) && !typed) update();
});
