// Material changes pages in place, which keeps the calculators warm, but only for the addresses in sitemap.xml.
// Those are right only at `site_url`. Anywhere else, hand it the links to our pages that it passed over.
const pages = new Set(rulebook.pages.map((page) => new URL(page, rulebook.root).href));

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.target || link.hasAttribute("download") || !pages.has(link.origin + link.pathname)) return;
  if (link.href === location.href && link.hash) return; // The browser only scrolls.
  event.preventDefault();
  history.replaceState({ x: scrollX, y: scrollY }, ""); // Where Back returns to.
  history.pushState(null, "", link.href);
  location$.next(new URL(link.href));
});
