// Two things that Material has no setting for. This runs just before its bundle.
{
  const root = (self.rulebook.root = new URL("../../../", document.currentScript.src));

  // Its search box talks to our worker.
  const element = document.getElementById("__config");
  const search = new URL("search.js", document.currentScript.src);
  element.textContent = JSON.stringify({ ...JSON.parse(element.textContent), search });

  // It changes pages in place, which keeps the calculators warm, but only for addresses in sitemap.xml.
  // That file knows one host and path at most, so hand over a sitemap for wherever the site really is.
  const entries = self.rulebook.pages.map((page) => new URL(page, root).href.replaceAll("&", "&amp;"));
  const xml = `<urlset>${entries.map((href) => `<url><loc>${href}</loc></url>`).join("")}</urlset>`;
  const sitemap = URL.createObjectURL(new Blob([xml], { type: "text/xml" }));
  const open = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    return open.call(this, method, String(url) === `${root}sitemap.xml` ? sitemap : url, ...rest);
  };
}
