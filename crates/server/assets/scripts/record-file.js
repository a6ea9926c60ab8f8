// A game record is chosen as a file, and sent as the text of a field.

/**
 * @param {Blob} file
 * @param {string} encoding A byte order mark overrides it.
 * @returns {Promise<string>}
 */
function readFile(file, encoding) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsText(file, encoding);
  });
}

// A chosen file goes into the text field. Of a huge one, enough is read for the server to refuse.
document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const [field, file] = [document.getElementById(target.dataset.fills ?? ""), target.files?.[0]];
  if (field instanceof HTMLTextAreaElement && file) {
    const start = file.slice(0, 2 * Number(target.dataset.limit) + 4);
    const text = await readFile(start, "utf-8");
    field.value = text.includes("\ufffd") ? await readFile(start, "windows-1252") : text;
  }
});
