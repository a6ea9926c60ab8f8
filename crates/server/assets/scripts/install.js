// The site on a home screen: its service worker, its offline page, and links that are pasted in.

import { FINGERPRINT, HOME, IS_EMBEDDED, sleep } from "./dom.js";

const PROBE_MS = 3000;

async function registerWorker() {
  if (IS_EMBEDDED) return undefined;
  const address = `${HOME}worker.js?assets=${FINGERPRINT}&lang=${document.documentElement.lang}`;
  try {
    return await navigator.serviceWorker.register(address);
  } catch {
    // There are no service workers on plain http, or in a browser that blocks cookies.
    return undefined;
  }
}

export const workerRegistration = registerWorker();

/** @param {HTMLElement} page */
async function leaveWhenOnline(page) {
  const leave = () =>
    location.pathname === `${HOME}offline` ? location.replace(HOME) : location.reload();
  page.querySelector("button")?.addEventListener("click", leave);
  for (;;) {
    await sleep(PROBE_MS);
    const answer = await fetch(`${HOME}healthz`).catch(() => null);
    if (answer?.ok) return leave();
  }
}

/** @param {HTMLElement} panel */
function openPastedLinks(panel) {
  const [form, field] = [panel.querySelector("form"), panel.querySelector("input")];
  if (!form || !field) return;
  panel.hidden = false;
  field.addEventListener("input", () => field.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const start = field.value.indexOf(location.origin + HOME);
    if (start >= 0) return location.assign(field.value.slice(start).replace(/\s.*/, ""));
    field.setCustomValidity(form.dataset.foreign ?? "");
    field.reportValidity();
  });
}

const offlinePage = document.getElementById("stranded");
if (offlinePage) leaveWhenOnline(offlinePage);

const installed = document.getElementById("installed");
if (installed && "standalone" in navigator && navigator.standalone) openPastedLinks(installed);
