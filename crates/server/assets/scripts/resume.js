// Moves a private link's secret from the address into the form, and out of the history.

const field = /** @type {HTMLInputElement} */ (document.getElementById("pass"));
if (location.hash) {
  field.value = location.hash;
  field.closest("label")?.setAttribute("hidden", "");
  history.replaceState(null, "", location.pathname + location.search);
}
