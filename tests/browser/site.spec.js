import {
  create,
  expect,
  expectAccessible,
  listen,
  PHONE,
  play,
  press,
  switchLanguage,
  test,
} from "./fixtures.js";

const PAGES = [
  "/",
  "/?rules=3x3&position=oo",
  "/variants/misere",
  "/variants/ordinary",
  "/variants/wild",
  "/variants/gravity",
  "/variants",
  "/variants/misere?opening=a1&ply=3&mirror=a1",
  "/analysis?rules=5x5-misere-wild&moves=xa1,ob2",
  "/analysis?rules=4x4&position=xx",
  "/review?record=a1,b1,a2,b2,a3",
  "/puzzles",
  "/puzzles?position=.../.x./o..&moves=a2,b1",
  "/privacy",
  "/nowhere",
];

for (const [name, options] of [
  ["a desktop in English", {}],
  ["a phone in Finnish", { ...PHONE, locale: "fi-FI" }],
]) {
  test(`every page is accessible on ${name}`, async ({ person }) => {
    const page = await person(options);
    for (const path of PAGES) {
      const missing = (await page.goto(path)).status() === 404;
      expect(missing, path).toBe(path === "/nowhere");
      await expect(page.locator("footer")).toContainText(/v\d+\.\d+\.\d+/);
      await expectAccessible(page);
    }
  });

  test(`a table is accessible at every stage on ${name}`, async ({ person }) => {
    const [host, guest] = [await person(options), await person(options)];
    await host.goto("/?rules=4x4-misere-wild-gravity&clock=600-5&hints=on");
    await press(host, "create");
    await host.locator(".invitation summary").click();
    await guest.goto(host.url());
    for (const page of [host, guest]) await expectAccessible(page);
    await press(guest, "join");
    await play([host, guest], "xa1 xb1");
    await expectAccessible(host);
    await play([host, guest], "xc1 xd1");
    await press(guest, "rematch");
    await expectAccessible(host);
    for (const path of [
      ...["games", "device", "resume"].map((it) => `${guest.url()}/${it}`),
      "/",
    ]) {
      await host.goto(path);
      await expectAccessible(host);
    }
  });
}

test("the language follows the browser until it is switched", async ({ person }) => {
  const page = await person({ locale: "fi-FI" });
  await create(page);
  await expect(page.getByRole("status")).toHaveText("Odotetaan kaveria");
  await switchLanguage(page, "English");
  await expect(page.getByRole("status")).toHaveText("Waiting for your friend");
  await page.goto("/variants/misere");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a rules page starts a table of its own kind", async ({ person }) => {
  const page = await person();
  await page.goto("/variants/wild");
  await press(page, "create");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("3×3 Wild");
});

test("each move, offer and result is spoken once", async ({ pair }) => {
  const [host, guest] = await pair();
  const spoken = await listen(guest);
  await play([host, guest], "a1 b1 a2 b2 a3");
  await press(host, "rematch");
  await expect
    .poll(spoken)
    .toEqual([
      "X on a1. Your turn",
      "O on b1. Opponent’s turn",
      "X on a2. Your turn",
      "O on b2. Opponent’s turn",
      "X on a3. You win! Your opponent completed a line.",
      "Your opponent asks for a rematch.",
    ]);
});
