// Moves a private link's secret from the address into the form, and out of the history.

const passField = document.getElementById("pass");
if (passField instanceof HTMLInputElement && location.hash) {
  passField.value = location.hash;
  passField.closest("label")?.setAttribute("hidden", "");
  history.replaceState(null, "", location.pathname + location.search);
}
