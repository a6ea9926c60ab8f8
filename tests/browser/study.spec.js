import { readFileSync } from "node:fs";
import {
  action,
  cell,
  click,
  expect,
  expectAccessible,
  NO_SCROLL,
  PHONE,
  play,
  press,
  status,
  switchLanguage,
  test,
} from "./fixtures.js";

const marks = (part) => part.locator("[data-mark]");
const link = (part, name) => part.getByRole("link", { name });

test("analysis: values, undo, redo, Back and a shared address", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis");
  await expect(cell(page, "b2")).toHaveAccessibleName(/X draws/);
  await expect(cell(page, "a1")).toHaveAccessibleName(/X loses in 5/);
  await expect(cell(page, "a1")).toHaveText("▼5");
  await play([page], "a1");
  await expect(status(page)).toContainText("O wins in 4");
  await play([page], "b1");
  await click(link(page, "Back a move"));
  await expect(marks(page)).toHaveCount(1);
  await click(link(page, "Forward a move"));
  await expect(marks(page)).toHaveCount(2);
  await page.goBack();
  await expect(marks(page)).toHaveCount(1);

  const friend = await person({ javaScriptEnabled: false });
  await friend.goto(page.url());
  await play([friend], "c3");
  await expect(marks(friend)).toHaveCount(2);
  await switchLanguage(page, "Suomi");
  await expect(status(page)).toContainText("O voittaa 4 vuorossa");
});

test("analysis: a pasted Wild position, its best line, and a game from it", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis");
  await click(page.locator("#setup summary"));
  await page.getByRole("combobox").selectOption("3x3-wild");
  await page.getByLabel("Paste a position").fill("X--/-O-/--");
  await press(page, "analyse");
  await expect(page.getByRole("alert")).toContainText("3 rows of 3 cells");
  await page.getByLabel("Paste a position").fill("X--/-O-/---");
  await press(page, "analyse");
  await expect(cell(page, "c1")).toHaveAccessibleName(/X wins in 2, O draws/);

  await press(page, "best");
  await expect(status(page)).toContainText("Player 1 completed a line and wins.");
  await click(link(page, "xc1"));
  await press(page, "create");
  await expect(status(page)).toHaveText("Waiting for your friend");
  await expect(marks(page)).toHaveCount(3);
});

test("review: the loser's own mistake as a question, its lines, and another try", async ({
  pair,
}) => {
  const [guest, host] = await pair([], PHONE);
  await play([guest, host], "a1 b2 c3 a2 b1 c2");
  await press(host, "review");
  await expect(host.locator("#result")).toContainText("You lose. You completed a line.");
  await expect(status(host)).toContainText("You (O)");
  await expect(host.locator(".values, .proof")).toHaveCount(0);
  const { mistakes } = await (
    await host.request.post("/api/v1/review", { data: { record: "a1 b2 c3 a2 b1 c2" } })
  ).json();
  const { played, better, ply } = mistakes.at(-1);
  await click(cell(host, played.move), NO_SCROLL);
  await expect(status(host)).toHaveAttribute("data-verdict", "wrong");
  await expect(host.locator(".strike")).toHaveCount(1);
  await click(action(host, "again"), NO_SCROLL);
  await click(cell(host, better.move), NO_SCROLL);
  await expect(cell(host, better.move)).toHaveAccessibleName(/O, right/);
  await expect(cell(host, played.move)).not.toHaveAttribute("data-mark");
  for (const part of [host.getByRole("grid"), status(host)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(host);
  await press(host, "game");
  await expect(cell(host, played.move)).toHaveAccessibleName(/played next, O loses in/);

  const download = host.waitForEvent("download");
  await click(link(host, "Download the game"));
  const file = await (await download).path();
  expect(readFileSync(file, "utf8")).toContain("Moves: 1. a1 2. b2 3. c3");
  await guest.goto("/analysis");
  await click(guest.locator("#setup summary"));
  await guest.getByLabel("Choose a file").setInputFiles(file);
  await press(guest, "analyse");
  await expect(status(guest)).toContainText(`Move ${ply + 1}: O`);

  await press(guest, "retry");
  await expect(guest.locator(".player").nth(1)).toContainText("Perfect");
  await expect(guest.locator(".player").first().getByRole("img")).toHaveAccessibleName("O");
  await expect(status(guest)).toHaveText("Your turn");
});

test("analysis: Why? draws the lines, and they close in", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis?position=..x.x/.oo.o/.xxo./.x.o./o..xx&rules=5x5-misere");
  await press(page, "why");
  await expect(page.locator("#why")).toContainText("O could force X into this one.");
  await expect(page.locator("#why")).toContainText("d4 is poisoned for X. If the board fills up");
  await expect(page.locator(".proof path")).toHaveCount(1);
  await expect(cell(page, "d4")).toHaveAccessibleName(/poisoned/);
  await click(page.locator(".steps li a").last());
  await expect(page.locator("#why")).toContainText("X completed a line and loses.");
  await press(page, "values");
  await expect(page.locator(".values")).not.toHaveCount(0);
});

test("analysis: a tap on O's value plays O, and a typo keeps the board", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis?rules=5x5-wild");
  await click(cell(page, "b2").locator("[data-picks=o]"));
  await expect(page).toHaveURL(/moves=ob2/);
  await click(page.locator("#setup summary"));
  await page.getByLabel("Paste a position").fill("xq");
  await press(page, "analyse");
  await expect(page.getByRole("alert")).not.toBeEmpty();
  await expect(page.getByLabel("Paste a position")).toHaveValue("xq");
  await page.getByLabel("Paste a position").fill("xa1 xa1");
  await press(page, "analyse");
  await expect(page.getByRole("alert")).toContainText("Move 2");
  await expect(cell(page, "b2")).toHaveAttribute("data-mark", "o");
});

test("a record's illegal move is named, and an oversized file refused", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis");
  await click(page.locator("#setup summary"));
  await page.getByLabel("Paste a position").fill("1. A1, B1\n2. A1");
  await press(page, "analyse");
  await expect(page.getByRole("alert")).toHaveText("Move 3: a1 is already marked.");
  await expect(page.getByLabel("Paste a position")).toHaveValue("1. A1, B1\n2. A1");
  const buffer = Buffer.from("a1 ".repeat(1_000_000));
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer });
  await expect(page.getByLabel("Paste a position")).toHaveValue(/^a1 a1/);
  await press(page, "analyse");
  await expect(page.getByRole("alert")).toContainText("too large");
});

test("the daily puzzle is the same for everybody, and has its own link", async ({ person }) => {
  const pages = [await person(), await person()];
  for (const page of pages) await page.goto("/puzzles");
  const links = await Promise.all(
    pages.map((page) => link(page, "Link to this puzzle").getAttribute("href")),
  );
  expect(links[0]).toBe(links[1]);
  await pages[1].goto(links[0]);
  expect(await pages[1].getByRole("grid").innerHTML()).toBe(
    await pages[0].getByRole("grid").innerHTML(),
  );
});

test("the misère page refutes an opening and plays the mirror", async ({ person }) => {
  const page = await person();
  await page.clock.install();
  await page.goto("/variants/misere");
  const [opening, mirror] = [page.locator("#opening"), page.locator("#mirror")];
  await play([opening], "a1");
  await expect(status(opening)).toContainText("a1 loses: O wins in 4");
  // The refutation plays itself out, with a pause before each move.
  const skipPause = () => page.clock.fastForward(800).then(() => status(opening).textContent());
  await expect.poll(skipPause, { intervals: [50] }).toContain("X completed a line and loses.");
  await press(opening, "reset");
  await expect(marks(opening)).toHaveCount(0);

  await play([mirror], "a1");
  await expect(cell(mirror, "c3")).toHaveAccessibleName(/X, last move, mirrors your move/);
  await play([mirror], "b1 c1");
  await expect(status(mirror)).toHaveText("O completed a line and loses.");
});

test("all 24 rule sets have their result and their openings", async ({ person }) => {
  const page = await person();
  await page.goto("/variants");
  const entries = page.locator(".gallery li");
  await expect(entries).toHaveCount(24);
  await expect(entries.filter({ hasText: "4×4 misère, gravity" })).toContainText("O wins in 7.");
  await expect(entries.nth(1).getByRole("img")).toHaveAccessibleName(/a2 loses in 5, b2 draws/);
  await click(link(page, "5×5 misère, gravity"));
  await expect(status(page)).toContainText("X wins in 11.");
});

test("a refusal is told above the board, which stays", async ({ person }) => {
  const page = await person();
  await page.goto("/analysis");
  await page.route(/cell=/, (route) => route.continue({ url: `${page.url()}?cell=z9` }));
  await click(cell(page, "a1"));
  await expect(page.getByRole("alert")).toHaveText("z9 is not on the board.");
  await expect(cell(page, "a1")).toBeFocused();
});
