// Setting a class up through its pages.

import { click, expect, press } from "./fixtures.js";

const DAY = 24 * 60 * 60 * 1000;

/** Starts a class, and returns its address and its code. */
export async function startClass(teacher, title = "") {
  await teacher.goto("/classes");
  await teacher.locator("[name=title]").fill(title);
  await press(teacher, "class");
  const code = await teacher.locator("[data-code]").getAttribute("data-code");
  return { address: teacher.url(), code };
}

export async function typeCode(page, code) {
  await page.goto("/join");
  await page.locator("[name=code]").fill(code);
  await press(page, "find");
}

/** Gives a name on the newcomer's page, and returns the personal code. */
export async function giveName(pupil, name) {
  await pupil.locator("[name=name]").fill(name);
  await press(pupil, "join");
  await expect(pupil.locator("#who")).toContainText(name);
  return pupil.locator("[data-personal-code]").textContent();
}

export async function joinClass(pupil, code, name) {
  await typeCode(pupil, code);
  return giveName(pupil, name);
}

/** Gives a set with two presses from the class's page or screen. `how` is `ask` or `homework`. */
export async function give(teacher, how, topic, due) {
  await click(teacher.locator(`[data-opens=${how}]`));
  if (due) await teacher.locator("[name=due]").fill(due);
  await click(teacher.locator(`[name=topic][value^="${topic}"]`));
  await teacher.waitForURL(/classes\/\w+(\/screen)?$/);
}

/** Members who have no browser, and post their forms. Returns a function that posts for each. */
export async function addCrowd(address, names) {
  const crowd = [];
  for (const name of names) {
    const cookie = `misere=${crypto.randomUUID().replaceAll("-", "")}`;
    const send = async (fields, rest = "") => {
      const request = { method: "POST", headers: { cookie }, redirect: "manual" };
      const response = await fetch(address + rest, {
        ...request,
        body: new URLSearchParams(fields),
      });
      expect(response.status, await response.text()).toBeLessThan(400);
    };
    await send({ do: "join", name });
    crowd.push(send);
  }
  return crowd;
}

export function dateIn(days) {
  return new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
}

/** Lets days pass for a class, by making all that it has stored that much older. */
export async function passDays(server, days) {
  const older = `json_set(value, '$.day', (value ->> 'day') - ${days})`;
  const due = "$.kind.homework.due";
  const activities = `(SELECT json_group_array(json_replace(${older}, '${due}', (value ->> '${due}') - ${days}))
                       FROM json_each(state, '$.class.activities'))`;
  await server.execute(`
    UPDATE classes SET stamp = stamp + 1, touched_at = touched_at - ${days * DAY}, state = json_set(state,
      '$.code_since', (state ->> 'code_since') - ${days * DAY}, '$.class.activities', json(${activities}));
    UPDATE answers SET since = since - ${days * DAY};
    UPDATE uptime SET served = served + ${days * DAY};`);
}
