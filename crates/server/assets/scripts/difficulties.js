// Offers only the difficulties that the server lists for the chosen rule set.

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const offered = target.selectedOptions[0]?.dataset.difficulties?.split(" ");
  if (!offered) return;
  const radios = [...(target.form?.querySelectorAll("input") ?? [])].filter(
    ({ name }) => name === "difficulty",
  );
  for (const radio of radios) {
    radio.disabled = !offered.includes(radio.value);
    radio.closest("label")?.toggleAttribute("hidden", radio.disabled);
  }
  const left = radios.filter(({ disabled }) => !disabled);
  if (!left.some(({ checked }) => checked)) left.pop()?.click();
});
