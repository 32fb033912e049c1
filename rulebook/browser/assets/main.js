import { showCopyLength } from "./copy.js";
import { mountCalculators } from "./mount.js";
import "./tips.js";
import { pageShown } from "./updates.js";

// Material's own markup leaves its search dialog without a name.
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");

document$.subscribe(() => {
  // A page from a newer deployment must not run on this one's code.
  if (document.querySelector("[name=rulebook-build]")?.content !== rulebook.build) return location.reload();
  mountCalculators();
  showCopyLength();
  pageShown();
});
addEventListener("click", (event) => event.target.closest(".rb-print") && print());
