// What fits on a screen, how large things are, and what a result looks like.

import { action, cell, click, expect, PHONE, play, press, status, test } from "./fixtures.js";
import { expectLargeEnough, expectOnScreen, PHONES } from "./sizes.js";
import { join, openMenu, post, sitDown, start, WIDE_NAME } from "./tables.js";
import { organise } from "./tournaments.js";

for (const rules of ["3x3-misere", "5x5-misere-wild-gravity"]) {
  test(`${rules} fits small phones in Finnish, from the front page to the result`, async ({
    person,
  }) => {
    const [host, guest] = [await person({ ...PHONE, locale: "fi-FI" }), await person()];
    const board = host.getByRole("grid");
    await start(host, `rules=${rules}&clock=600-5&hints=on`);
    await expectOnScreen(host, [host.locator(".qr"), host.locator("[data-copy]")]);
    await join(guest, host, WIDE_NAME);
    const table = host.url();
    await post(guest, { do: "offer draw" });
    await expect(action(host, "accept")).toBeVisible();
    await expectOnScreen(host, [board, status(host), action(host, "accept")]);
    await host.setViewportSize(PHONES[0]);
    await expectLargeEnough(host);

    await host.goto(`/?rules=${rules}&clock=`);
    await expectOnScreen(host, [host.locator("#top"), board, action(host, "create")]);
    await host.goto(table);
    await post(guest, { do: "resign" });
    await expect(action(host, "rematch")).toBeVisible();
    await expectOnScreen(host, [board, status(host), action(host, "rematch")]);
    await host.setViewportSize(PHONES[0]);
    await openMenu(host);
    await expectLargeEnough(host);
  });
}

test("the front page's first screen has at most six controls", async ({ person }) => {
  const page = await person();
  await page.goto("/");
  for (const size of [...PHONES, { width: 390, height: 844 }, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    const shown = await page.locator("a, button, summary, input, select").evaluateAll((all) => {
      const counted = all.filter((control) => !control.closest(".tabs, .skip, [data-cell]"));
      const tabs = document.querySelector(".tabs").getBoundingClientRect();
      const bottom = tabs.bottom < innerHeight ? innerHeight : tabs.top;
      const isShown = (control) => control.getBoundingClientRect().top < bottom;
      return counted.filter((control) => control.checkVisibility() && isShown(control)).length;
    });
    expect(shown, `at ${size.width}`).toBe(6);
  }
});

test("no text is under 13 px, and no control under 44 px", async ({ person }) => {
  const page = await person({ ...PHONE, viewport: PHONES[0], locale: "fi-FI" });
  for (const path of [
    "/?position=x",
    "/practice",
    "/classes",
    "/lessons/mirror",
    "/puzzles",
    "/analysis?rules=5x5-wild&moves=xa1",
    "/review?record=a1,b1,a2,b2,a3",
    "/variants",
    "/variants/misere",
  ]) {
    await page.goto(path);
    await expectLargeEnough(page);
  }
});

test("an empty cell stands out at 3:1 in both themes", async ({ person }) => {
  const page = await person();
  await page.goto("/");
  const luminance = (colour) => {
    const channels = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05;
  };
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [edge, slab] = await cell(page, "a1").evaluate((tile) => [
      getComputedStyle(tile).boxShadow,
      getComputedStyle(tile.closest(".board")).backgroundColor,
    ]);
    expect(luminance(edge) / luminance(slab)).toBeGreaterThanOrEqual(3);
  }
});

test("a game shifts nothing, and its board alone says who won", async ({ person }) => {
  const [host, guest] = await sitDown(await person(PHONE), await person(), "clock=180-2");
  const places = () =>
    host
      .locator("#players, #board, #desk, #tools")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await places();
  await play([host, guest], "a1 b1 a2 b2 a3");
  expect(await places()).toEqual(before);
  await expect(host.locator("#crown")).toHaveText("Opponent");
  await expect(guest.locator("#crown")).toHaveText("You");
  for (const page of [host, guest]) {
    await expect(cell(page, "b2").locator(".mark")).toHaveCSS("opacity", "1");
    await expect(cell(page, "a2").locator(".mark")).not.toHaveCSS("opacity", "1");
  }

  await post(host, { do: "offer rematch" });
  await host.evaluate(() => scrollTo(0, 1000));
  await expect.poll(() => host.evaluate(() => scrollY)).toBeGreaterThan(0);
  await press(guest, "rematch");
  await expect.poll(() => host.evaluate(() => scrollY)).toBe(0);
});

test("an error and a notice cover nothing", async ({ person }) => {
  const [host, guest] = await sitDown(await person(PHONE), await person(), "clock=600-5");
  const expectApart = async (upper, lower) => {
    const [one, other] = [await upper.boundingBox(), await lower.boundingBox()];
    expect(one.y + one.height).toBeLessThanOrEqual(other.y + 0.5);
    await expect(lower).toBeInViewport({ ratio: 1 });
  };
  await play([host, guest], "b2 a1");
  await post(guest, { do: "offer draw" });
  await expect(action(host, "accept")).toBeEnabled();
  await cell(host, "c3").evaluate((tile) => {
    tile.value = "b2";
    tile.click();
  });
  await expect(host.getByRole("alert")).not.toBeEmpty();
  await expectApart(host.getByRole("alert"), host.locator("#news"));

  await host.goto("/practice");
  await expect(host.locator("#notice a")).toBeVisible();
  await expectApart(host.locator(".masthead"), host.locator("#notice a"));
  await expectApart(host.locator("#notice a"), host.getByRole("heading", { level: 1 }));
});

test("a name that is being typed at the invitation is kept when the friend joins", async ({
  person,
}) => {
  const [host, guest] = [await start(await person(PHONE), ""), await person()];
  await host.getByLabel("Your name").fill("Aino");
  await join(guest, host);
  await expect(guest.locator(".player.host")).toContainText("Aino");
  await play([host, guest], "b2");
});

test("on one device, a slip that ends the game is taken back, and the mark stays", async ({
  person,
}) => {
  const page = await start(await person(), "rules=3x3-misere-wild", "local");
  await play([page], "oa1 oa2 oa3");
  await expect(status(page)).toContainText("wins");
  await press(page, "takeback");
  await expect(page.locator(".wins")).toHaveText(["Wins: 0", "Wins: 0"]);
  await page.reload();
  await expect(page.getByRole("radio", { name: "O" })).toBeChecked();
});

test("analysis hides its values, and plays on from the board as it is shown", async ({
  person,
}) => {
  const page = await person({ viewport: { width: 1920, height: 1080 } });
  await page.goto("/analysis?rules=4x4-misere&moves=a1,b1,a2");
  await expectLargeEnough(page, [28, 44]);
  expect((await page.getByRole("grid").boundingBox()).height).toBeGreaterThan(850);
  await press(page, "hide");
  await play([page], "b2");
  await click(page.getByRole("link", { name: "Back a move" }));
  await expect(page.locator("[data-mark]")).toHaveCount(3);
  await expect(page.locator(".values")).toHaveCount(0);
  await expect(status(page)).not.toContainText("perfect play");

  await page.goto("/analysis?moves=a1&why");
  await click(page.getByRole("link", { name: "Forward a move" }));
  await expect(page.locator("[data-mark]")).toHaveCount(3);
  await press(page, "create");
  await page.waitForURL(/\/t\//);
  await expect(page.locator("[data-mark]")).toHaveCount(3);
});

test("a review's whole game keeps the board in view with its steps", async ({ person }) => {
  const page = await person({ ...PHONE, viewport: PHONES[0] });
  await page.goto("/review?record=Rules: 5x5-misere%0Aa1 a5 b1 b5 e3 a3 c1 c5 e2 b3 d1");
  await press(page, "game");
  await expect(page.locator(".values")).not.toHaveCount(0);
  for (const part of [page.getByRole("grid"), page.locator(".steps")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("the projector fits its screen in large text, with 60 players", async ({ person }) => {
  const teacher = await person({ viewport: { width: 1920, height: 1080 }, locale: "fi-FI" });
  await organise(teacher, 1);
  const address = teacher.url().replace(/\?.*/, "").replace("/tournaments", "/api/v1/tournaments");
  for (let count = 0; count < 60; count++) {
    await fetch(`${address}/join`, { method: "POST", body: '{"name": "Matthias"}' });
  }
  const expectFit = async () => {
    await expectLargeEnough(teacher, [28, 28]);
    const height = await teacher.evaluate(() => document.documentElement.scrollHeight);
    expect.soft(height).toBeLessThanOrEqual(1080);
  };
  await expect(teacher.locator(".standings li").last()).toContainText("Matthias (60)");
  await expect(teacher.locator(".standings li").last()).toBeInViewport({ ratio: 1 });
  await expectFit();

  await press(teacher, "start");
  await expect(teacher.locator("#boards a")).toHaveCount(12);
  await expect(teacher.locator(".standings li")).toHaveCount(10);
  await expectFit();

  await press(teacher, "finish");
  await press(teacher, "end_all");
  await expect(teacher.locator("#podium")).toBeVisible();
  await expectFit();
  const name = teacher.locator("#podium bdi").first();
  expect(await name.evaluate((text) => text.scrollWidth <= text.clientWidth)).toBe(true);
});
