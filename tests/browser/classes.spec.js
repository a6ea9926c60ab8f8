// A class through its pages: two weeks of it, without scripts, on a bad line and on every screen.

import { readFile } from "node:fs/promises";
import {
  addCrowd,
  dateIn,
  give,
  giveName,
  joinClass,
  passDays,
  startClass,
  typeCode,
} from "./classes.js";
import {
  action,
  cell,
  click,
  expect,
  expectAccessible,
  PHONE,
  play,
  press,
  status,
} from "./fixtures.js";
import { test } from "./network.js";
import { expectLargeEnough, expectOnScreen, PHONES } from "./sizes.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const verdict = (page) => page.locator("[data-verdict]");

async function tap(page, name) {
  await expect(cell(page, name)).toBeEnabled();
  await click(cell(page, name));
}

async function answer(pupil, name) {
  await tap(pupil, name);
  await expect(status(pupil)).toContainText(`You chose ${name}`);
}

/** Tries a move in homework, and goes on from its verdict. */
async function attempt(pupil, name, expected) {
  await tap(pupil, name);
  await expect(verdict(pupil)).toHaveAttribute("data-verdict", expected);
  await press(pupil, expected === "right" ? "next" : "again");
  await expect(verdict(pupil)).toHaveCount(0);
}

/** Expects a member's row of the grid, in which a dot is an exercise that was not tried. */
function expectGrades(teacher, name, expected) {
  const tiles = teacher.locator("#grid [role=row]", { hasText: name }).locator(".grade");
  return expect(tiles).toHaveText([...expected].map((symbol) => symbol.replace(".", "")));
}

test("a teacher and five phones, over two weeks", async ({ person, server }) => {
  const [teacher, screen] = [await person(), await person(PROJECTOR)];
  const { address, code } = await startClass(teacher, "7B <i>");
  const names = ["Aino", "Eero", "Otso", "Venla", "Väinö"];
  const [phones, codes] = [[], []];

  await test.step("Monday: the classroom's computer takes the private link, and all join", async () => {
    await press(teacher, "link");
    await screen.goto(await teacher.locator("#link").inputValue());
    await press(screen, "resume");
    await press(screen, "screen");
    await expect(screen.locator("[data-code]")).toHaveAttribute("data-code", code);
    await teacher.goto(address);
    for (const name of names) {
      phones.push(await person(PHONE));
      codes.push(await joinClass(phones.at(-1), code, name));
      await press(phones.at(-1), "code_saved");
      await expect(phones.at(-1).locator("[data-personal-code]")).toHaveCount(0);
    }
    await expect(screen.locator("#standings li")).toHaveText(names);
    await expect(phones[0].locator("main")).not.toContainText("Eero");
  });
  const [aino, eero, otso, , vaino] = phones;

  await test.step("Monday: questions", async () => {
    await give(screen, "ask", "mirror");
    for (const [index, name] of ["b2", "b2", "a1", "a1"].entries())
      await answer(phones[index], name);
    await expect(status(screen)).toContainText("4 of 5 have answered");
    for (const page of [screen, ...phones]) {
      await expect(page.locator("[data-verdict], [data-votes], .cell.right")).toHaveCount(0);
    }
    await press(screen, "reveal");
    await expect(status(screen)).toContainText("Only b2 holds the draw");
    await expect(screen.locator("[data-votes]")).toHaveText(["2", "2"]);
    await expect(screen.locator("main")).not.toContainText("Aino");
    await expect(verdict(aino)).toHaveAttribute("data-verdict", "right");
    await expect(verdict(otso)).toHaveAttribute("data-verdict", "wrong");
    await expect(status(vaino)).toContainText("No answer");
    await click(screen.getByRole("button", { name: "Why not a1?" }));
    await expect(status(screen)).toContainText("Not a1");
    await press(screen, "next");
    await answer(vaino, "a3");
    await expectGrades(teacher, "Väinö", ".✓.....");
  });

  await test.step("Monday: homework, given while a question is left open", async () => {
    await give(teacher, "homework", "lesson mirror", dateIn(3));
    await expect(screen.locator("#lobby")).toBeVisible();
    for (const phone of phones)
      await expect(phone.locator("#homework")).toContainText("The mirror");
  });

  await test.step("Wednesday: homework at home, once on another device", async () => {
    await passDays(server, 2);
    await click(aino.locator("[data-homework]"));
    expect(await aino.content()).not.toMatch(/data-scene|data-verdict/);
    for (const name of ["a3", "c2", "d2"]) await attempt(aino, name, "right");
    await expect(aino.locator("#score")).toContainText("3 of 3");

    await click(eero.locator("[data-homework]"));
    await attempt(eero, "a1", "wrong");
    const laptop = await person();
    await typeCode(laptop, codes[1].toLowerCase());
    await click(laptop.locator("[data-homework]"));
    await attempt(laptop, "a3", "right");
    await press(laptop, "solution");
    await expect(status(laptop)).toContainText("Play c2");
    await expectGrades(teacher, "Eero", "2✗.");
    await expectGrades(teacher, "Aino", "✓✓✓");
  });

  await test.step("The next Tuesday: a locked door, a shared computer and a lost phone", async () => {
    await passDays(server, 6);
    await expect(screen.locator("#door")).toContainText("locked itself");
    await expect(otso.locator("#homework")).toContainText("Overdue");
    const shared = await person();
    await typeCode(shared, code);
    await expect(shared.getByRole("alert")).toContainText("No open class");
    await typeCode(shared, codes[2]);
    await click(shared.getByRole("button", { name: "Not Otso?" }));
    await shared.locator("[name=code]").fill(codes[3]);
    await press(shared, "find");
    await expect(shared.locator("#who")).toContainText("Venla");
    await press(shared, "sign_out");

    await press(screen, "unlock");
    await expect(screen.locator("[data-code]")).not.toHaveAttribute("data-code", code);
    await giveName(shared, "Saga");
    await shared.context().close();

    await click(teacher.getByRole("link", { name: "Väinö" }));
    await press(teacher, "sign_out_everywhere");
    await expect(vaino.locator("[name=name]")).toBeVisible();
    await press(teacher, "new_code");
    const newCode = await teacher.locator("[data-personal-code]").textContent();
    await typeCode(vaino, codes[4]);
    await expect(vaino.getByRole("alert")).toContainText("nobody’s personal code");
    await vaino.goto("/");
    await vaino.goto(`/join#${newCode}`);
    await press(vaino, "find");
    await expect(vaino.locator("#results")).toContainText("1 of 2 right at once");
  });

  await test.step("The next Tuesday: the hardest exercise goes to the projector", async () => {
    await teacher.goto(address);
    await click(teacher.getByRole("button", { name: "Go over number 1" }));
    await expect(screen.locator("[data-position]")).toHaveAttribute("data-position", ".../.x./..o");
    await press(screen, "reveal");
    await expect(cell(screen, "a1")).toHaveAttribute("data-votes", "1");
    await press(screen, "next");
  });

  await test.step("The second Monday: a tournament with no joining, round by round", async () => {
    for (const phone of phones) await phone.goto("about:blank");
    await passDays(server, 6);
    await expect(screen.locator("#count")).toHaveText("0 of 6 here");
    const players = [aino, eero, otso, vaino];
    for (const phone of players) await phone.goto(address);
    await expect(screen.locator("#count")).toHaveText("4 of 6 here");
    await press(screen, "tournament");
    await press(screen, "settings");
    await screen.locator("[name=clock]").selectOption("600-5");
    await screen.locator("[name=pairing][value=rounds]").check();
    await screen.locator("[name=manual]").check();
    await press(screen, "replan");
    await press(screen, "start");
    for (const phone of players) await phone.waitForURL(/\/t\//);
    const turns = await Promise.all(players.map((phone) => status(phone).textContent()));
    const starters = players.filter((_, index) => turns[index].includes("Your turn"));
    expect(starters).toHaveLength(2);
    // A corner loses, which gives the class a mistake to go over.
    for (const phone of starters) await play([phone], "a1");
    await teacher.goto(`${screen.url().split("?")[0]}/players`);
    for (const _ of [1, 2]) await click(action(teacher, "end_match").first());
    for (const phone of players) await expect(status(phone)).toContainText("starts the next round");
    await click(screen.getByRole("button", { name: "Start round 2" }));
    for (const phone of players) await phone.waitForURL(/\/t\//);
    await press(screen, "finish");
    await press(screen, "end_all");
    for (const phone of players) await expect(status(phone)).toHaveText("The tournament is over.");

    await press(screen, "lesson");
    await press(screen, "ask");
    await screen.waitForURL(`${address}/screen`);
    for (const phone of players) await answer(phone, "b2");
    await press(screen, "reveal");
    await expect(cell(screen, "b2")).toHaveAttribute("data-votes", "4");
  });

  await test.step("The second Monday: the results are downloaded, and the class is deleted", async () => {
    await teacher.goto(address);
    const download = teacher.waitForEvent("download");
    await click(teacher.locator("#download"));
    const lines = (await readFile(await (await download).path(), "utf8")).split("\r\n");
    expect(lines).toHaveLength(1 + 6 * (2 + 3 + 1) + 1);
    expect(lines).toContain('"#2 The mirror",1,"Eero","a1",0,2,1');
    await press(teacher, "members");
    await press(teacher, "delete");
    await expect(aino.locator("main")).toContainText("There is no such class");
  });
});

test("a lesson works without scripts, under Wild too", async ({ person }) => {
  const [teacher, pupil] = [
    await person({ javaScriptEnabled: false }),
    await person({ ...PHONE, javaScriptEnabled: false }),
  ];
  const { address, code } = await startClass(teacher);
  await joinClass(pupil, code, "Aino");
  await teacher.goto("/lessons/wild");
  await press(teacher, "ask");
  await pupil.locator("[name=mark][value=o]").check();
  await tap(pupil, "c3");
  await expect(status(teacher)).toContainText("1 of 1 has answered");
  await teacher.goto(`${address}/screen?pause`);
  await press(teacher, "reveal");
  await expect(verdict(pupil)).toHaveAttribute("data-verdict", "right");

  await teacher.goto(address);
  await give(teacher, "homework", "lesson mirror");
  await pupil.goto(`${address}?pause`);
  await click(pupil.locator("[data-homework]"));
  await attempt(pupil, "a1", "wrong");
  await attempt(pupil, "a3", "right");
  await teacher.reload();
  await expectGrades(teacher, "Aino", "2..");
});

test("without scripts, a pupil who has fallen behind is led on", async ({ person }) => {
  const [teacher, pupil] = [await person(), await person({ ...PHONE, javaScriptEnabled: false })];
  const { address, code } = await startClass(teacher);
  await joinClass(pupil, code, "Aino");
  await teacher.goto("/lessons/wild");
  await press(teacher, "ask");
  await expect(pupil.locator("[name=mark][value=o]")).toBeVisible();
  await press(teacher, "reveal");
  await expect(pupil.frameLocator("#watch").getByRole("link")).toContainText("has gone on");
  await tap(pupil, "c3");
  await expect(pupil.locator("#alert")).toContainText("too late");
  await press(teacher, "end");
  await expect(pupil.locator("#homework")).toBeVisible({ timeout: 20_000 });

  await press(teacher, "tournament");
  await click(pupil.locator("#tournament"));
  await press(teacher, "start");
  await press(teacher, "finish");
  await expect(action(pupil, "games")).toBeVisible();
  await teacher.goto(address);
  await give(teacher, "ask", "mirror");
  await expect(status(pupil)).toContainText("Tap your move");
});

test("homework from a set's page shows no grid, and one press there signs a pupil out", async ({
  person,
}) => {
  const [teacher, pupil] = [await person(), await person(PHONE)];
  const { code } = await startClass(teacher);
  await joinClass(pupil, code, "Aino");
  await teacher.goto("/exercises/new?position=.o./.x./...");
  await press(teacher, "homework");
  await expect(teacher.locator("#new-homework")).toBeVisible();
  await click(pupil.locator("[data-homework]"));
  await pupil.waitForURL(/homework/);
  await press(pupil, "sign_out");
  await expect(action(pupil, "join")).toBeVisible();
});

test("on a bad line a tap shows at once, and is then counted once or told that it was late", async ({
  person,
  network,
}) => {
  const [teacher, pupil] = [await person(), await person({ ...PHONE, baseURL: network.url })];
  const { address, code } = await startClass(teacher);
  await joinClass(pupil, code, "Aino");
  await give(teacher, "ask", "mirror");
  await expect(cell(pupil, "b2")).toBeEnabled();
  network.pause();
  await tap(pupil, "b2");
  await expect(cell(pupil, "b2")).toHaveAttribute("data-pending");
  await press(teacher, "reveal");
  await expect(status(teacher)).toContainText("0 of 0");
  network.resume();
  await expect(pupil.getByRole("alert")).toContainText("too late");

  await press(teacher, "end");
  await give(teacher, "homework", "lesson mirror");
  // The projector stays on its own page, and shows no grid.
  await expect(teacher.locator("#new-homework")).toContainText("The mirror");
  await teacher.goto(address);
  await click(pupil.locator("[data-homework]"));
  await expect(cell(pupil, "a1")).toBeEnabled();
  network.cut();
  await tap(pupil, "a1");
  await expect(pupil.locator("#offline")).toBeVisible();
  network.restore();
  await expect(verdict(pupil)).toHaveAttribute("data-verdict", "wrong");
  await expectGrades(teacher, "Aino", "✗..");

  // A pupil who is doing their homework is taken along.
  await give(teacher, "ask", "mirror");
  await expect(status(pupil)).toContainText("Tap your move");
});

test("in a lesson, every page takes a pupil to what the teacher starts", async ({ person }) => {
  const teacher = await person();
  const { address, code } = await startClass(teacher);
  const pupils = [await person(PHONE), await person(PHONE)];
  const wander = async (pupil, path) => {
    const socket = pupil.waitForEvent("websocket", (opened) => opened.url().includes("/notice/"));
    const following = socket.then((opened) => opened.waitForEvent("framereceived"));
    await pupil.goto(path);
    await following;
  };
  for (const pupil of pupils) {
    await joinClass(pupil, code, "Aino");
    await wander(pupil, "/practice");
  }
  await give(teacher, "ask", "mirror");
  for (const pupil of pupils) {
    await expect(status(pupil)).toContainText("Tap your move");
    await wander(pupil, "/lessons");
    await expect(pupil.locator("#notice")).toContainText("asking a question");
    await expect(pupil.locator("[data-go]")).toHaveCount(0);
  }
  await teacher.goto(address);
  await press(teacher, "tournament");
  await press(teacher, "start");
  for (const pupil of pupils) await expect(pupil.locator("#news")).toContainText("Game 1 of 2");
});

test("every page of a class passes axe, and fits a small phone in Finnish", async ({ person }) => {
  const small = { ...PHONE, viewport: PHONES[0], locale: "fi-FI" };
  const [teacher, pupil] = [await person(small), await person(small)];
  const check = async (page) => {
    await expect(page.locator("main [aria-disabled]:not(.cell, .steps *)")).toHaveCount(0);
    await expectAccessible(page);
    await expectLargeEnough(page);
  };
  const { address, code } = await startClass(teacher, "W".repeat(60));
  await typeCode(pupil, code);
  await check(pupil);
  await giveName(pupil, "W".repeat(24));
  await give(teacher, "homework", "lesson safe-cells", dateIn(1));
  await expect(pupil.locator("[data-homework]")).toBeVisible();
  await check(pupil);

  await teacher.goto("/lessons/wild");
  await check(teacher);
  await press(teacher, "ask");
  await expect(cell(pupil, "c3")).toBeEnabled();
  await expectOnScreen(pupil, [pupil.getByRole("grid"), status(pupil)]);
  await pupil.setViewportSize(PHONES[0]);
  await check(pupil);
  await tap(pupil, "c3");
  await expect(cell(pupil, "c3")).not.toHaveAttribute("data-pending");
  await press(teacher, "reveal");
  await expect(cell(teacher, "c3")).toHaveAttribute("data-votes", "1");
  await check(teacher);
  await press(teacher, "end");
  await check(teacher);
  for (const rest of ["", "/homework", "/link", "/members/1", "/members"]) {
    await teacher.goto(address + rest);
    await check(teacher);
  }
  await expect(teacher.locator(".names .chip")).toHaveCSS("margin-top", "0px");
  await press(teacher, "new_cards");
  await check(teacher);
  await click(pupil.locator("[data-homework]"));
  await tap(pupil, "b3");
  await expect(verdict(pupil)).toBeVisible();
  await check(pupil);
  await expectOnScreen(pupil, [pupil.getByRole("grid"), status(pupil), action(pupil, "again")]);
});

test("the projector is read from the back row, with 200 pupils", async ({ person }) => {
  const screen = await person({ ...PROJECTOR, locale: "fi-FI" });
  const { address } = await startClass(screen, "7B");
  const names = Array.from({ length: 200 }, (_, number) => `Matthias-Aleksanteri ${number}`);
  const crowd = await addCrowd(address, names);
  const expectFits = async () => {
    await expectLargeEnough(screen, [28, 0]);
    expect(await screen.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
      1080,
    );
  };
  await press(screen, "screen");
  await expect(screen.locator("#standings li").last()).toBeInViewport();
  await expectFits();
  await screen.goto("/exercises?rules=5x5-misere-wild&position=xooo./ooxox/x.o.x/ooxox/.xxx.");
  await press(screen, "ask");
  await screen.waitForURL(/screen$/);
  await expectFits();
  for (const [number, send] of crowd.entries()) {
    await send({ question: "1-1", cell: ["b3", "d3", "a1"][number % 3], mark: "xo"[number % 2] });
  }
  await press(screen, "reveal");
  await expect(cell(screen, "b3")).toHaveAttribute("data-votes", "67");
  await expectFits();
  await click(action(screen, "why").first());
  await expect(verdict(screen)).toBeVisible();
  await expectFits();
});

test("a page under a class or a table that is gone does not keep reloading", async ({ person }) => {
  const page = await person();
  await page.goto("/");
  const gone = "0".repeat(16);
  for (const path of [`/classes/${gone}/homework/1`, `/t/${gone}/games`]) {
    await page.goto(path);
    // A 404 from the notice's address is what makes a page reload.
    const notice = await page.request.get(await page.locator("#notice").getAttribute("data-live"));
    expect.soft(notice.status(), path).toBe(200);
  }
});
