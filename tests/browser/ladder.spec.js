// The computer's levels: what is earned on the board, and where play goes on.

import {
  action,
  click,
  expect,
  expectAccessible,
  NO_SCROLL,
  PHONE,
  play,
  press,
  test,
} from "./fixtures.js";
import { start } from "./tables.js";

/** Opens in the centre and mirrors the computer, which holds the draw. */
async function playMirror(page) {
  await play([page], "b2", NO_SCROLL);
  for (let replies = 1; replies <= 4; replies++) {
    await expect(page.locator("[data-mark=o]")).toHaveCount(replies);
    const [column, row] = await page.locator("[data-cell].last").getAttribute("data-cell");
    await play([page], `${{ a: "c", b: "b", c: "a" }[column]}${4 - row}`, NO_SCROLL);
  }
}

test("a draw with Perfect shows on the path, and offers the next board", async ({ person }) => {
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 }, locale: "fi" };
  const page = await start(await person(narrow), "level=5", "bot");
  const earlierButtons = await page.locator("#actions").boundingBox();
  await playMirror(page);

  const next = action(page, "next");
  await expect(next).toHaveText("Seuraava: 4×4");
  await expect(next).toBeInViewport({ ratio: 1 });
  const { y, height } = await next.boundingBox();
  expect(y + height).toBeLessThanOrEqual(earlierButtons.y);
  await expect(page.locator(".level.current")).toContainText("Täydellinen: tasapeli");
  await expect(next).toBeEnabled();
  await expectAccessible(page);

  await click(next);
  await expect(page.locator("[data-cell]")).toHaveCount(16);
  await expect(page.locator("#note-guest")).toHaveText("Helppo");
  await expect(next).toHaveCount(0);
});

test("a draw that is only offered earns nothing", async ({ person }) => {
  const page = await start(await person(), "level=3", "bot");
  await press(page, "draw");
  await expect(action(page, "rematch")).toBeVisible();
  await expect(action(page, "next")).toHaveCount(0);
  await expect(page.locator(".level b")).toHaveCount(0);
});
