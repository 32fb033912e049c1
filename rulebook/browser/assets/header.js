// What the theme's search box, menu button and shortcuts leave undone.
const searching = document.getElementById("__search");
const box = document.querySelector(".md-search__input");

// Search opens when its box gains focus, so the box must not keep it. The next search replaces the last.
searching.addEventListener("change", () => searching.checked || box?.blur());
box?.addEventListener("focus", () => searching.checked || box.select());
// Material listens only for keys, and pasting or dictating presses none.
// It also misses a focus that follows a blur at once, and Enter in a search that is shut would reload the page.
box?.addEventListener("input", () => {
  if (!searching.checked) searching.click();
  box.dispatchEvent(new Event("keyup"));
});
box?.form.addEventListener("submit", (event) => event.preventDefault());

// A result opens at its answer. The theme would scroll back to where search was opened, which it keeps in `top`.
document.querySelector(".md-search-result")?.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  document.body.style.top = "";
  if (link.pathname === location.pathname && !link.hash) scrollTo(0, 0);
});

// Only a pointer could open the menu. The theme clicks a focused label on Enter.
const menuButton = document.querySelector(".md-header__button[for=__drawer]");
if (menuButton) Object.assign(menuButton, { tabIndex: 0, role: "button", ariaLabel: "Menu" });

// These keys turn the page. Asking what has focus would not do, since Safari gives none to a tapped button.
document.addEventListener("keydown", (event) => {
  if (/^[pn,.]$/.test(event.key) && !searching.checked) event.stopPropagation();
});
