// Copies a private link's secret, or a card's personal code, from the address into the form. It
// stays in the address too, for a reload.

function readPrivateLink() {
  const field = document.getElementById("pass");
  if (!(field instanceof HTMLInputElement) || !location.hash) return;
  // The "skip to content" link also sets a fragment, which is not a secret.
  if (document.getElementById(location.hash.slice(1))) return;
  field.value = location.hash.slice(1);
  document.getElementById("without-link")?.setAttribute("hidden", "");
}

readPrivateLink();
addEventListener("hashchange", readPrivateLink);
