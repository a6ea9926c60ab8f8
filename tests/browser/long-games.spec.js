// A game that lasts for days: notifications, reminders, the front page, and the offline page.

import { rmSync } from "node:fs";
import {
  action,
  click,
  create,
  expect,
  expectAccessible,
  NO_SCROLL,
  PHONE,
  play,
  press,
  Server,
  status,
  test,
} from "./fixtures.js";
import { PushService } from "./push-service.js";
import { join, pathOf, post, start } from "./tables.js";

const WITH_WORKER = { ...PHONE, serviceWorkers: "allow" };

const testWithPush = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  service: async ({}, use) => {
    const service = await new PushService().start();
    await use(service);
    service.stop();
  },
  server: async ({ service }, use) => {
    const server = new Server();
    server.env = {
      MISERE_PUSH: "on",
      MISERE_CONTACT: "owner@example.org",
      MISERE_PUSH_SERVICE: service.url,
    };
    await use(await server.start());
    await server.remove();
  },
});

const offers = (page) => page.locator("[data-notify=on]:visible");
const workerIsReady = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

/** A headless browser never hides a page by itself. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

testWithPush(
  "a hidden tab is notified, and a press opens the table",
  { tag: "@full-chromium" },
  async ({ person, server, service }) => {
    const host = await person({ ...WITH_WORKER, permissions: ["notifications"] });
    await service.serve(host.context());
    const guest = await person();
    await join(guest, await start(host, ""), "Eero");
    await guest.goto("about:blank");
    await host.reload();
    await workerIsReady(host);
    await expect(offers(host)).toHaveCount(0);

    await play([host], "b2", NO_SCROLL);
    await server.skipSeconds(10);
    await expect(action(host, "notify")).toBeInViewport({ ratio: 1 });
    await expectAccessible(host);
    await press(host, "notify");
    await expect(host.getByText("You will be notified")).toBeVisible();
    await expect(offers(host)).toHaveCount(0);

    await setHidden(host, true);
    await guest.goto(pathOf(host));
    await post(guest, { cell: "a1" });
    await server.skipSeconds(10);
    await expect.poll(() => service.messages).toHaveLength(1);

    const devTools = await host.context().newCDPSession(host);
    const registered = new Promise((resolve) =>
      devTools.on("ServiceWorker.workerRegistrationUpdated", resolve),
    );
    await devTools.send("ServiceWorker.enable");
    const [{ registrationId }] = (await registered).registrations;
    const [origin, data] = [new URL(host.url()).origin, service.messages[0]];
    const [worker] = host.context().serviceWorkers();
    // Chromium may lose a notification if the list is read while it is being shown.
    await worker.evaluate(() => {
      const show = registration.showNotification.bind(registration);
      self.isShown = new Promise((resolve) => {
        registration.showNotification = (...all) => show(...all).then(resolve);
      });
    });
    await devTools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
    await worker.evaluate(() => self.isShown);
    const shown = () =>
      worker.evaluate(async () =>
        (await registration.getNotifications()).map((note) => note.title),
      );
    await expect.poll(shown).toEqual(["Eero has moved."]);

    // Only a real press may open a window, so the test checks the call that would open it.
    const table = host.url();
    await host.goto("/privacy");
    const opened = await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      return new Promise((resolve) => {
        clients.openWindow = resolve;
        dispatchEvent(new NotificationEvent("notificationclick", { notification }));
      });
    });
    expect(opened).toBe(table);
    await expect.poll(shown).toEqual([]);

    await host.goto(opened);
    const told = host.waitForResponse("**/notifications/off");
    await click(host.locator("#notified"));
    expect((await told).status()).toBe(204);
    await expect(host.getByText("Notifications are off.")).toBeVisible();
    expect(await host.evaluate(() => localStorage.getItem("subscribed"))).toBeNull();
  },
);

/** Seats a guest at the host's new table while the host is away, and waits for the notification. */
async function expectNotified({ host, person, server, service }) {
  const table = (await start(host, "")).url();
  await host.goto("about:blank");
  const guest = await person();
  await guest.goto(table);
  await press(guest, "join");
  await expect(action(guest, "resign")).toBeVisible();
  await server.skipSeconds(10);
  await expect.poll(() => service.messages).toHaveLength(1);
}

testWithPush(
  "when the server has another key, the browser subscribes again at its next visit",
  { tag: "@full-chromium" },
  async ({ person, server, service }) => {
    const host = await person({ ...WITH_WORKER, permissions: ["notifications"] });
    await service.serve(host.context());
    await start(host, "");
    await click(host.locator("#notifications"));
    await expect(host.getByText("You will be notified")).toBeVisible();
    await host.goto("about:blank");

    await server.kill();
    for (const end of ["", "-wal", "-shm"])
      rmSync(`${server.folder}/misere.db${end}`, { force: true });
    await server.start();
    await host.goto("/");
    const key = await (await host.request.get("/notifications/key")).text();
    await expect.poll(() => host.evaluate(() => localStorage.getItem("subscribed"))).toBe(key);
    await expect(host.locator("html")).toHaveClass(/notified/);
    await expectNotified({ host, person, server, service });
  },
);

testWithPush(
  "the worker replaces a subscription that has ended",
  { tag: "@full-chromium" },
  async ({ person, server, service }) => {
    const host = await person(WITH_WORKER);
    await host.goto("/");
    await workerIsReady(host);
    const [worker] = host.context().serviceWorkers();
    await worker.evaluate(async (own) => {
      PushManager.prototype.subscribe = async () => ({ endpoint: own.endpoint, toJSON: () => own });
      const work = [];
      const waitUntil = (promise) => work.push(promise);
      dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
      await Promise.all(work);
    }, service.subscription());
    await expectNotified({ host, person, server, service });
  },
);

test("without push, a friend is reminded, and sees it on the front page", async ({
  person,
  server,
}) => {
  const [host, guest] = [await person(WITH_WORKER), await person()];
  await host.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await join(guest, await start(host, ""));
  await guest.goto("/");
  await click(guest.locator("#position"));
  await guest.keyboard.type("x../.");
  await expect(guest).toHaveTitle("Misère tic-tac-toe · Misère");

  await play([host], "b2");
  await server.skipSeconds(10);
  await expect(guest).toHaveTitle("● Your turn (1) · Misère");
  await expect(guest.locator("#lists .tag")).toHaveText("Your turn");
  await expect(guest.locator("#position")).toHaveValue("x../.");

  await press(host, "remind");
  expect(await host.evaluate(() => window.shared.url)).toBe(host.url());
  await expect(offers(host)).toHaveCount(0);
});

test("the offline page is shown until the server is back", { tag: "@full-chromium" }, async ({
  person,
  server,
}) => {
  await server.kill();
  server.env.MISERE_PUBLIC_URL = `${server.url}/games`;
  await server.start();
  const page = await person({ ...WITH_WORKER, locale: "sv-FI", baseURL: `${server.url}/games/` });
  await create(page, [], "local");
  await workerIsReady(page);
  await server.kill();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "sv");
  await expect(page.locator("#stranded")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("display", "flex");
  await expectAccessible(page);
  await server.start();
  await play([page], "b2");

  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const faults = installabilityErrors.map(({ errorId }) => errorId);
  expect(faults.filter((fault) => fault !== "in-incognito")).toEqual([]);
});

test("after a deploy, open pages get the new scripts", async ({ person, server }) => {
  const page = await person();
  await page.clock.install();
  const deploy = (address) =>
    page.route(address, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "misere-assets": "new" } });
    });

  await page.goto("/analysis");
  await deploy(/cell=b2/);
  await Promise.all([page.waitForEvent("load"), play([page], "b2")]);

  // A live page is told by its socket.
  let isDeployed = false;
  await page.routeWebSocket(/live/, (socket) => {
    const fingerprint = /(id="assets" content=")\w/;
    socket.connectToServer().onMessage((html) => {
      socket.send(isDeployed ? html.replace(fingerprint, "$1_") : html);
    });
  });
  await page.goto("/classes");
  await press(page, "tournament");
  await page.waitForURL(/tournaments/);
  await page.clock.fastForward(10_000);
  await server.kill();
  isDeployed = true;
  await Promise.all([page.waitForEvent("load"), server.start()]);
});

test("a seat is brought into the Home Screen app of iOS", async ({ person }) => {
  const [safari, app] = [await start(await person(PHONE), "", "local"), await person(PHONE)];
  await safari.goto(`${safari.url()}/device`);
  await press(safari, "pass");
  await expect(safari.getByText("For the Home Screen app")).toBeVisible();
  const link = await safari.getByLabel("Open this").inputValue();

  await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.goto("/");
  await click(app.getByText("Bring a game here"));
  const field = app.locator("#installed input");
  await field.fill("my game");
  await field.press("Enter");
  await expect(field).toHaveJSProperty("validationMessage", "That is not a link to this site.");
  await field.fill(`Here: ${link} `);
  await field.press("Enter");
  await press(app, "resume");
  await play([app], "b2");
  await expect(status(app)).toContainText("to move");
});
