// Buttons that copy or share the link in a field, which they name by its id.

if ("share" in navigator) document.documentElement.classList.add("shares");

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API.
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const field = document.getElementById(target.dataset.copy ?? target.dataset.share ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  if (target.dataset.share) {
    // Closing the share sheet is no error.
    await navigator.share({ url: field.value }).catch(() => {});
  } else {
    const said = (await copy(field)) ? target.dataset.copied : target.dataset.selected;
    document.getElementById(`${field.id}-note`)?.replaceChildren(said ?? "");
  }
});
