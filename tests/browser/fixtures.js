import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/misere");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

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

    // A panic's message is on the line after its place.
    const panic = log.findIndex((line) => line.includes("panicked"));
    if (panic >= 0) this.#faults.push(log.slice(panic, panic + 2).join("\n"));
    if (!(this.#killed && signal === "SIGKILL")) {
      const lastWords = log.slice(-5).join("\n");
      this.#faults.push(`The server ended by itself with ${signal ?? code}:\n${lastWords}`);
    }
  }

  async kill() {
    this.#killed = this.process.kill("SIGKILL");
    await this.#closed;
  }

  /** Fails the test if the server has panicked, or has ended by itself. */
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
    // A worker would take requests past `page.route`. The tests of it let it in.
    const usual = { baseURL: server.url, serviceWorkers: "block" };
    await use(async (options) => {
      const context = await browser.newContext({ ...usual, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (log) => /Security Policy/.test(log.text()) && faults.push(log.text()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** Two people at a new table. `settings` are the labels to press in the table settings. */
  pair: async ({ person }, use) => {
    await use(async (settings = [], options = {}) => {
      const [host, guest] = [await person(options), await person(options)];
      await create(host, settings);
      await guest.goto(host.url());
      await press(guest, "join");
      await expect(action(guest, "join")).toHaveCount(0);
      return [host, guest];
    });
  },
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const status = (page) => page.getByRole("status");
export const press = (page, name) => action(page, name).click();

/** Sets the front page's form. A setting is a label to press, or `{clock}`. */
export async function choose(page, settings) {
  for (const setting of settings) {
    const control = page.locator(".start").getByLabel(setting.clock ? "Clock" : setting);
    if (!(await control.isVisible())) await page.locator(".start summary").click();
    if (setting.clock) await control.selectOption(setting.clock);
    else await control.click();
  }
}

export async function create(page, settings = [], how = "create") {
  await page.goto("./");
  await choose(page, settings);
  await press(page, how);
  await page.waitForURL(/\/t\//);
}

export async function switchLanguage(page, name) {
  // Playwright takes a noscript element for a cover over what it holds, so the clicks are forced.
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

/** The pages take turns at moves such as `b2` or `ob2`, and each sees every one. */
export async function play(pages, moves) {
  for (const [ply, move] of moves.split(" ").entries()) {
    const [page, name] = [pages[ply % pages.length], move.slice(-2)];
    await expect(cell(page, name)).toBeEnabled();
    if (move.length === 3) await page.locator(`[name=mark][value=${move[0]}]`).check();
    await cell(page, name).click();
    for (const seeing of pages) await expectStored(seeing, name);
  }
}

/** Checks the page with axe in light and dark, and that it is no wider than its screen. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Collects what a screen reader would say: each new text of each live region. */
export async function listen(page) {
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
