import {
  action,
  cell,
  click,
  create,
  expect,
  NO_SCROLL,
  PHONE,
  play,
  press,
  resign,
  status,
  test,
} from "./fixtures.js";

test("misère: the line loses, and a rematch swaps who starts", async ({ pair }) => {
  const [host, guest] = await pair();
  await expect(status(host)).toHaveText("Your turn");
  await expect(cell(guest, "b2")).toHaveAttribute("aria-disabled", "true");
  await play([host, guest], "a1 b1 a2 b2 a3");
  await expect(status(host)).toContainText("You lose. You completed a line.");
  await expect(status(guest)).toContainText("You win!");
  await expect(host.locator(".strike")).toHaveCount(1);

  const link = host.url();
  await Promise.all([press(host, "rematch"), press(guest, "rematch")]);
  await play([guest, host], "c3");
  await expect(cell(host, "c3")).toHaveAttribute("data-mark", "x");
  await expect(host.locator(".wins")).toHaveText(["Wins: 0", "Wins: 1"]);
  expect(host.url()).toBe(link);
  await click(host.locator("#games"));
  await expect(host.locator(".rows li")).toHaveText(/Game 1.*You lose. You completed a line/s);
});

test("Wild: either mark, and the line counts for who ends it", async ({ pair }) => {
  const pages = await pair(["Wild", "Misère"]);
  await play(pages, "oc3 xa1 xa2 xa3");
  await expect(cell(pages[0], "c3")).toHaveAttribute("data-mark", "o");
  await expect(status(pages[1])).toContainText("You win! You completed a line.");
});

test("gravity: the landing cell is previewed, and the mark falls to it", async ({ pair }) => {
  const [host, guest] = await pair(["Gravity"]);
  await cell(host, "b3").hover();
  await expect(cell(host, "b1").locator(".ghost")).toHaveCSS("opacity", "0.3");
  await click(cell(host, "b3"));
  await expect(cell(guest, "b1")).toHaveAttribute("data-mark", "x");
  await play([guest, host], "a1 b2 a2 b3");
  await expect(status(guest)).toContainText("You win!");
});

test("5×5 on a phone: the whole board and the status are in view", async ({ pair }) => {
  const pages = await pair(["5×5"], PHONE);
  await play(pages, "a1 a5 b2 b5 c3 c5 d4", NO_SCROLL);
  await expect(status(pages[0])).toContainText("You lose.");
  for (const part of [pages[0].getByRole("grid"), status(pages[0])]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await pages[0].evaluate(() => scrollY)).toBe(0);
  expect((await cell(pages[0], "a1").boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test("keyboard only, from the front page to the end", async ({ person }) => {
  const [host, guest] = [await person(), await person()];
  const tabTo = async (page, target) => {
    do await page.keyboard.press("Tab");
    while (!(await target.evaluate((element) => element === document.activeElement)));
  };
  await host.goto("/");
  await host.keyboard.press("Tab");
  await expect(host.getByText("Skip to content")).toBeFocused();
  await tabTo(host, action(host, "create"));
  await host.keyboard.press("Enter");
  await host.waitForURL(/\/t\//);
  await guest.goto(host.url());
  await tabTo(guest, action(guest, "join"));
  await guest.keyboard.press("Enter");
  await expect(cell(guest, "a3")).toBeFocused();
  await expect(status(host)).toHaveText("Your turn");
  await tabTo(host, cell(host, "a3"));

  for (const [ply, key] of [
    "Home",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "ArrowDown",
  ].entries()) {
    const page = [host, guest][ply % 2];
    await expect(status(page)).toContainText("Your turn");
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-mark]")).toHaveCount(ply + 1);
  }
  await expect(status(host)).toContainText("You lose.");
  await expect(cell(host, "a1")).toBeFocused();
});

test("without JavaScript", async ({ pair }) => {
  const pages = await pair(["Wild"], { javaScriptEnabled: false });
  await expect(cell(pages[0], "a1")).toBeEnabled();
  await pages[0].getByRole("radio", { name: "X" }).press("Enter");
  await play(pages, "oa1 oa2 oa3");
  await expect(status(pages[1])).toContainText("You win!");
});

test("two on one device, from a given position", async ({ person }) => {
  const page = await person();
  await page.goto("/?rules=3x3&position=x../xo./...");
  await press(page, "local");
  await expect(status(page)).toHaveText("Player A (O) to move");
  await play([page], "c1 a1");
  await expect(status(page)).toContainText("Player B wins.");
  await press(page, "rematch");
  await expect(page.locator("[data-mark]")).toHaveCount(3);
});

test("a double click makes one move, even where the cell stays playable", async ({ person }) => {
  const page = await person();
  await create(page, ["Gravity"], "local");
  await cell(page, "a3").dblclick({ delay: 120 });
  await play([page], "c1");
  await expect(page.locator("[data-mark]")).toHaveCount(2);
});

test("resigning loses under misère", async ({ pair }) => {
  const [host, guest] = await pair();
  await resign(guest);
  await expect(status(host)).toHaveText("You win! Your opponent resigned.");
});
