// Photographs every kind of page and state onto contact sheets. Run it by `scripts/photograph`.

import { mkdirSync } from "node:fs";
import { addCrowd, dateIn, give, giveName, startClass, typeCode } from "./classes.js";
import { action, cell, click, expect, play, press, reveal, test } from "./fixtures.js";
import { join, post, start } from "./tables.js";

/** Each screen's size, with its language and how many of its pictures make a row. */
const SCREENS = [
  { width: 320, height: 568, locale: "fi-FI", columns: 6 },
  { width: 390, height: 664, locale: "en-GB", columns: 5 },
  { width: 1280, height: 720, locale: "sv-SE", columns: 3 },
  { width: 1920, height: 1080, locale: "en-GB", columns: 3 },
].filter(({ width }) => !process.env.WIDTHS || process.env.WIDTHS.includes(width));
const THEMES = ["light", "dark"];
const NAMES = "Aino Eero Otso Venla Leevi Saga Elias Iida Onni Helmi Noel Ella Väinö Aada Matthias";

async function playing({ person, shoot }) {
  const [host, guest] = [await person(), await person()];
  await host.goto("/");
  await shoot(host, "front");
  await reveal(action(host, "done"));
  await shoot(host, "settings");
  await start(host, "rules=4x4-misere&clock=180-2");
  await post(host, { do: "rename host", name: "Aino" });
  await shoot(host, "invitation");
  await guest.goto(host.url());
  await shoot(guest, "invited");
  await join(guest, host, "Eero");
  await play([host, guest], "a4 d4 a3 b3");
  await shoot(host, "running");
  await post(guest, { do: "offer takeback" });
  await post(guest, { do: "react oops" });
  await expect(action(host, "accept")).toBeEnabled();
  await shoot(host, "offer");
  const table = host.url();
  await host.goto("/");
  await shoot(host, "a game waits");
  await host.goto(table);
  await play([host, guest], "a2 c1 a1");
  await shoot(guest, "win");
  await post(guest, { do: "propose", rules: "5x5-misere", clock: "60-2" });
  await expect(action(host, "decline")).toBeEnabled();
  await shoot(host, "loss, and a rematch");
  await reveal(action(host, "propose"));
  await shoot(host, "menu");

  await start(guest, "rules=5x5-misere-wild-gravity&hints=on", "local");
  await play([guest], "xa1 xb1 xc1 oa2");
  await shoot(guest, "one device");
  await start(guest, "size=3x3&misere=misere&level=5", "bot");
  for (const wanted of ["b2", "", "", "", ""]) {
    // The mirror strategy holds the draw.
    const last =
      wanted || (await guest.locator(".cell.last[data-mark=o]").getAttribute("data-cell"));
    await play([guest], `${{ a: "c", b: "b", c: "a" }[last[0]]}${4 - last[1]}`);
  }
  await expect(action(guest, "next")).toBeEnabled();
  await shoot(guest, "against the computer");
}

async function practising({ person, shoot }) {
  const page = await person();
  for (const path of [
    "/practice",
    "/lessons",
    "/lessons/safe-cells?exercise=1&cell=b3",
    "/lessons/safe-cells?exercise=1&cell=a2",
    "/lessons/mirror?exercise=3&cell=d2",
    "/puzzles",
    "/puzzles/days",
    "/practice/next",
    "/practice/next?exercise=5&results=1011&do=next",
    "/exercises?position=.o./.x./...&cell=a3",
    "/exercises?rules=4x4-misere&position=..x./xxo./xoox/.oo.&do=step+2",
    "/exercises?rules=4x4-misere-wild&position=ooxx/.oxx/o.../xo.o&do=hint",
    "/exercises/new?position=.../.../...&board=.o./.x./...&under=3x3-misere",
    "/exercises/print?position=.o./.x./...&rules=4x4-misere&position=..x./xxo./xoox/.oo.&lang=en",
    "/analysis?moves=b2,a1",
    "/analysis?rules=5x5-misere&moves=c3,a1,b3,e5,d3",
    "/analysis?rules=4x4-misere-wild&moves=xa1,ob2",
    "/analysis?moves=a1,b1&why",
    "/review?record=a1,b1,a2,b2,a3",
    "/variants/misere",
    "/variants/misere#mirror",
    "/variants",
    "/privacy",
    "/nowhere",
  ]) {
    await page.goto(path);
    await shoot(page, path);
  }
}

async function competing({ person, shoot, server }) {
  const [teacher, pupil] = [await person(), await person()];
  await teacher.goto("/classes");
  await shoot(teacher, "classes");
  await press(teacher, "tournament");
  await teacher.waitForURL(/tournaments\//);
  const api = teacher.url().replace("/tournaments", "/api/v1/tournaments");
  const call = async (url, data, token) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const body = data && JSON.stringify(data);
    return (await fetch(url, { method: data ? "POST" : "GET", body, headers })).json();
  };
  const tokens = {};
  for (const name of `${NAMES} ${NAMES}`.split(" ")) {
    const { player, token } = await call(`${api}/join`, { name });
    tokens[player] = token;
  }
  await pupil.goto(teacher.url());
  await shoot(pupil, "joining");
  await post(pupil, { do: "join", name: "Sofia" });
  await pupil.reload();
  await shoot(pupil, "joined");
  await expect(teacher.locator(".standings li")).toHaveCount(31);
  await shoot(teacher, "lobby");
  await press(teacher, "settings");
  await shoot(teacher, "settings");

  await press(pupil, "leave");
  await expect(action(pupil, "return")).toBeVisible();
  await press(teacher, "start");
  await expect(teacher.locator("#boards a")).toHaveCount(12);
  const matches = await call(`${api}/matches`);
  const act = (paired, seat, action) =>
    call(`${server.url}/api/v1/tables/${paired.table}/actions`, action, tokens[paired[seat]]);
  for (const paired of matches) {
    const moves = ["b2 a1 c3 a2", "b2 a1 c3", "c1 b2"][paired.number % 3];
    for (const [ply, move] of (paired.number < 4 ? "a1 b1 a2 b2 a3" : moves).split(" ").entries()) {
      await act(paired, ply % 2 ? "guest" : "host", { type: "move", move });
    }
  }
  await expect(teacher.locator("#count")).not.toHaveAttribute("data-games", "0");
  await shoot(teacher, "running");
  await shoot(pupil, "waiting");
  await press(teacher, "finish");
  await server.skipSeconds(4);
  for (const [paired, seat] of [
    [matches[0], "host"],
    [matches[2], "guest"],
  ]) {
    await expect.poll(async () => (await act(paired, seat, { type: "resign" })).game).toBe(2);
  }
  await press(teacher, "end_all");
  await expect(teacher.locator("#podium")).toBeVisible();
  await shoot(teacher, "podium");
  await shoot(pupil, "over");
  await click(teacher.locator("#manage"));
  await shoot(teacher, "players");
  await teacher.goto(`${pupil.url()}/lesson`);
  await shoot(teacher, "mistakes");
  await click(teacher.locator(".rows a").first());
  await press(teacher, "reveal");
  await expect(cell(teacher, "a1")).toBeVisible();
  await shoot(teacher, "a mistake");
}

/** Repeats the names, which the class then numbers. */
function namesFor(count) {
  const names = NAMES.split(" ");
  return Array.from({ length: count }, (_, number) => names[number % names.length]);
}

async function teaching({ person, shoot }) {
  const [teacher, pupil] = [await person(), await person()];
  const { address, code } = await startClass(teacher, "7B");
  await shoot(teacher, "a new class");
  await typeCode(pupil, code);
  await shoot(pupil, "newcomer");
  await giveName(pupil, "Matthias");
  await shoot(pupil, "joined");
  await press(pupil, "code_saved");
  const crowd = await addCrowd(address, namesFor(6));
  await give(teacher, "ask", "mirror");
  await shoot(pupil, "question");
  await click(cell(pupil, "a1"));
  await shoot(pupil, "answered");
  await press(teacher, "reveal");
  await shoot(pupil, "revealed");
  await teacher.goto(`${address}/homework`);
  await shoot(teacher, "choosing a set");
  await teacher.goto(address);
  await give(teacher, "homework", "mirror", dateIn(7));
  await shoot(pupil, "homework waits");
  await click(pupil.locator("[data-homework]"));
  await click(cell(pupil, "a2"));
  await shoot(pupil, "homework");
  for (const [number, send] of crowd.entries()) {
    for (const [index, right] of ["b2", "a3", "c2", "c3"].slice(0, number + 1).entries()) {
      const tries = [[right], ["b3", right], [right], ["b3"]][(number + index * index) % 4];
      for (const cell of tries)
        await send({ exercise: index + 1, cell: index === 3 ? right : cell }, "/homework/2");
    }
  }
  for (const rest of ["", "/members/5", "/link", "/members"]) {
    await teacher.goto(address + rest);
    await shoot(teacher, rest || "grid");
  }
  await press(teacher, "new_cards");
  await shoot(teacher, "cards");
  await teacher.goto("/lessons/mirror");
  await teacher.locator("#offer").scrollIntoViewIfNeeded();
  await shoot(teacher, "a set's page");
}

async function projecting({ person, shoot }) {
  for (const count of [3, 30, 200]) {
    const screen = await person();
    const { address } = await startClass(screen, "7B");
    const crowd = await addCrowd(address, namesFor(count));
    await press(screen, "screen");
    await shoot(screen, `${count} pupils`);
    await give(screen, "ask", "mirror");
    const number = { 3: 1, 30: 5, 200: 6 }[count];
    for (let asked = 1; asked < number; asked++) {
      await press(screen, "reveal");
      await press(screen, "next");
    }
    await expect(action(screen, "reveal")).toBeEnabled();
    const cells = await screen.locator("[data-cell]:not([data-mark])").all();
    const names = await Promise.all(cells.map((empty) => empty.getAttribute("data-cell")));
    for (const [place, send] of crowd.slice(1).entries()) {
      await send({ question: `1-${number}`, cell: names[(place * place + 3) % names.length] });
    }
    await shoot(screen, "asked");
    await press(screen, "reveal");
    await shoot(screen, "tally");
    for (const why of ["first", "last"]) {
      await click(action(screen, "why")[why]());
      await shoot(screen, "why");
    }
    await press(screen, "end");
    await press(screen, "tournament");
    await shoot(screen, "a tournament's lobby");
  }
}

/** Lays the pictures out in rows, and saves them as one. */
async function saveSheet(page, name, pictures, columns) {
  const figures = pictures.map(
    ({ caption, png }) =>
      `<figure><img src="data:image/png;base64,${png.toString("base64")}">${caption}</figure>`,
  );
  await page.setViewportSize({ width: 2000, height: 400 });
  await page.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 10px; margin: 10px }
    body { background: #8b8a99; font: 14px sans-serif }
    figure { min-width: 0; margin: 0 } img { display: block; width: 100%; border-radius: 10px }
    </style>${figures.join("")}`);
  mkdirSync(process.env.PICTURES, { recursive: true });
  await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

test("the README's picture", async ({ person }) => {
  const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 1.25 };
  const [host, guest] = [await person({ ...phone, colorScheme: "dark" }), await person(phone)];
  const pictures = [];
  const shoot = async (page) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(600);
    pictures.push({ caption: "", png: await page.screenshot() });
  };
  await guest.goto("/");
  await shoot(guest);
  await start(host, "rules=4x4-misere&clock=180-2");
  await post(host, { do: "rename host", name: "Aino" });
  await join(guest, host, "Eero");
  await play([host, guest], "a4 d4 b3 c3 c2 b1");
  await shoot(host);
  await play([host, guest], "d1");
  await shoot(guest);
  await host.goto("/analysis?moves=b2,a1");
  await shoot(host);
  await saveSheet(await person(), "readme", pictures, 4);
});

for (const { width, height, locale, columns } of SCREENS) {
  for (const scene of [playing, practising, competing, teaching, projecting]) {
    test(`${scene.name} at ${width} px`, async ({ person, server }) => {
      const pictures = { light: [], dark: [] };
      const shoot = async (page, caption) => {
        await page.mouse.move(0, 0);
        // A control that has just changed is dimmed for half a second.
        await page.waitForTimeout(600);
        for (const colorScheme of THEMES) {
          await page.emulateMedia({ colorScheme });
          pictures[colorScheme].push({ caption, png: await page.screenshot() });
        }
      };
      const options = { viewport: { width, height }, locale };
      await scene({ person: () => person(options), shoot, server });
      for (const theme of THEMES) {
        await saveSheet(
          await person(),
          `${scene.name}-${width}-${theme}`,
          pictures[theme],
          columns,
        );
      }
    });
  }
}
