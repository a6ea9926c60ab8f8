import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/misere");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What a page logs after each press, depending on whether the control could be pressed. */
const [PRESS_TAKEN, PRESS_IGNORED] = ["press taken", "press ignored"];
/** The pages that ignored their latest press. */
const ignoredLastPress = new WeakSet();

/** A `misere serve` on SQLite, in a folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "misere-"));
  url = "http://127.0.0.1:0";

  env = {};
  /** Each panic, and each exit that no test asked for, across restarts. */
  #faults = [];
  #killed = false;
  /** Resolves once the process has ended and all its output has been read. */
  #closed;

  async start() {
    const listen = ["serve", "--listen", new URL(this.url).host];
    this.process = spawn(BINARY, listen, {
      cwd: this.folder,
      env: { ...process.env, ...this.env },
    });
    this.#killed = false;
    this.#closed = this.#watch(this.process);

    const listening = once(createInterface(this.process.stdout), "line");
    const line = await Promise.race([listening.then(([first]) => first), this.#closed]);
    if (!line) throw new Error(`The server did not start.\n${this.#faults.join("\n")}`);
    this.url = line.replace("listening on ", "");
    return this;
  }

  async #watch(child) {
    // Whole lines, since a chunk of output may end in the middle of a word.
    const log = [];
    createInterface(child.stderr).on("line", (line) => {
      log.push(line);
      if (/panicked|ERROR/.test(line)) console.error(line);
    });
    const [code, signal] = await once(child, "close");

    // A panic's message is on the line after its source location.
    const panic = log.findIndex((line) => line.includes("panicked"));
    if (panic >= 0) this.#faults.push(log.slice(panic, panic + 2).join("\n"));
    if (!(this.#killed && signal === "SIGKILL")) {
      const lastLines = log.slice(-5).join("\n");
      this.#faults.push(`The server ended by itself with ${signal ?? code}:\n${lastLines}`);
    }
  }

  async kill() {
    this.#killed = this.process.kill("SIGKILL");
    await this.#closed;
  }

  /**
   * Moves service time forward: game clocks, presence and a tournament's pauses. The server takes
   * the new time at its next heartbeat, within a second. `page.clock` moves a page's own timers.
   */
  async skipSeconds(seconds) {
    await this.execute(`UPDATE uptime SET served = served + ${seconds * 1000}`);
  }

  /** Runs SQL on the server's database. */
  async execute(statements) {
    // Node 20 has no SQLite.
    const script = "import sqlite3, sys; sqlite3.connect('misere.db').executescript(sys.argv[1])";
    await promisify(execFile)("python3", ["-c", script, statements], { cwd: this.folder });
  }

  /** Stops the server and deletes its folder. Fails the test if it panicked or ended by itself. */
  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
    // Soft, so that it does not replace an error that the test is already throwing.
    expect.soft(this.#faults, "the server's faults").toEqual([]);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },

  /** Opens a page in a browser of its own. A script error or a policy violation fails the test. */
  person: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    // A service worker's requests bypass `page.route`, so only its own tests allow one.
    const usual = { baseURL: server.url, serviceWorkers: "block" };
    await use(async (options) => {
      const context = await browser.newContext({ ...usual, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (log) => {
        if (/Security Policy/.test(log.text())) faults.push(log.text());
        if (log.text() === PRESS_IGNORED) ignoredLastPress.add(log.page());
        if (log.text() === PRESS_TAKEN) ignoredLastPress.delete(log.page());
      });
      await context.addInitScript(logPresses, [PRESS_TAKEN, PRESS_IGNORED]);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** Seats two people at a new table. `settings` are as for `choose`. */
  pair: async ({ person }, use) => {
    await use(async (settings = [], options = {}) => {
      const [host, guest] = [await person(options), await person(options)];
      await create(host, settings);
      await guest.goto(host.url());
      await press(guest, "join");
      for (const page of [guest, host]) await expect(action(page, "resign")).toBeVisible();
      return [host, guest];
    });
  },
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const status = (page) => page.getByRole("status");
export const press = (page, name) => click(action(page, name));

/** Runs in the page. As a press ends, logs whether its control is still there and enabled. */
function logPresses([taken, ignored]) {
  let control;
  const begin = ({ target }) => {
    control = target.closest("button, a, summary");
  };
  const end = ({ target }) => {
    const isIgnored = control && (!control.contains(target) || control.ariaDisabled === "true");
    console.debug(isIgnored ? ignored : taken);
  };
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
}

/** For the clicks before a check of what is in view. Playwright scrolls when it has to try again. */
export const NO_SCROLL = { scroll: "none" };

/**
 * Clicks a control so that the page takes the press exactly once.
 *
 * A page disables a control for half a second when it appears, moves or changes. That can begin
 * between Playwright's check and its click. Such a click has no effect, so it is made again.
 */
export async function click(control, options) {
  await reveal(control);
  await clickOnce(control, options);
}

/** Runs in the page. Closes any other sheet, and returns the summary that hides the element. */
function summaryToOpen(element) {
  const other = document.querySelector(".sheet[open]");
  if (other && !other.contains(element)) other.open = false;
  const box = element.closest("summary")?.parentElement.parentElement ?? element;
  const closed = [...document.querySelectorAll("details:not([open])")];
  return closed.find((details) => details.contains(box))?.querySelector("summary");
}

/** Opens the sheet and the panels that hold a control, and closes any other sheet. */
export async function reveal(control) {
  for (;;) {
    const summary = await control.evaluateHandle(summaryToOpen).catch((error) => {
      // A page without scripts reloads itself, and the control is then on the new page.
      if (!/context was destroyed|different document/.test(error.message)) throw error;
    });
    if (!summary) continue;
    if (!summary.asElement()) return;
    // Playwright thinks that a noscript element covers its children, so the click is forced.
    await summary.asElement().click({ force: true });
  }
}

async function clickOnce(control, options) {
  ignoredLastPress.delete(control.page());
  await control.click(options);
  if (ignoredLastPress.delete(control.page())) {
    // Playwright itself waits for a disabled button or link, but not for a summary.
    await expect(control).not.toHaveAttribute("aria-disabled");
    await clickOnce(control, options);
  }
}

/** Sets the front page's form. A setting is a label to press, or `{clock}`. */
export async function choose(page, settings) {
  for (const setting of settings) {
    const form = page.locator("#settings");
    const control = setting.clock
      ? form.locator(`[name=clock][value="${setting.clock}"]`)
      : form.getByLabel(setting).and(form.locator("input"));
    await click(control);
  }
  if (settings.length) await press(page, "done");
  await expect(page.locator("#start")).not.toHaveAttribute("aria-busy");
}

export async function create(page, settings = [], how = "create") {
  await page.goto("./");
  await choose(page, settings);
  await press(page, how);
  await page.waitForURL(/\/t\//);
}

export async function switchLanguage(page, name) {
  // Playwright thinks that a noscript element covers its children, so the clicks are forced.
  await reveal(page.locator("#translation"));
  await page.locator("#translation summary:visible").click({ force: true });
  const named = (role) => page.locator("#translation").getByRole(role, { name });
  await named("link").or(named("button")).click({ force: true });
}

export async function resign(page) {
  await press(page, "resign");
  await press(page, "confirm");
}

export function expectStored(page, name) {
  return expect(page.locator(`[data-cell="${name}"][data-mark]:not([data-pending])`)).toBeVisible();
}

/** Makes moves such as `b2` or `ob2` on the pages in turn, and waits until all have seen each. */
export async function play(pages, moves, options) {
  for (const [ply, move] of moves.split(" ").entries()) {
    const [page, name] = [pages[ply % pages.length], move.slice(-2)];
    await expect(cell(page, name)).toBeEnabled();
    if (move.length === 3) await page.locator(`[name=mark][value=${move[0]}]`).check();
    await click(cell(page, name), options);
    for (const seeing of pages) await expectStored(seeing, name);
  }
}

/**
 * Scans the page with axe in each theme, and checks that it fits its screen. A scan takes half a
 * second, so make one for each kind of page, and none for a state that another test scans.
 */
export async function expectAccessible(page, themes = ["dark", "light"]) {
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    // Text that is fading in has too little contrast.
    await page.waitForFunction(() => document.getAnimations().length === 0);
    // Without the legacy mode, axe opens a second page for each scan.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // A theme changes only the colours.
    if (colorScheme !== themes[0]) axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Collects what a screen reader would say: each new text of each live region. */
export async function recordAnnouncements(page) {
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
      const hear = () => region.textContent && window.spoken.push(region.textContent);
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(hear).observe(region, changes);
    }
  });
  return () => page.evaluate(() => window.spoken);
}

export { expect };
