// Checks of what fits on a screen, and of how large things are.

import { expect } from "./fixtures.js";

export const PHONES = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 390, height: 664 },
];

/** Expects each part to be whole on the first screen, and not under the tabs. */
export async function expectOnScreen(page, parts) {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    const limit = (await page.locator(".tabs").boundingBox())?.y ?? size.height;
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      expect.soft(y + height, `${part} at ${size.width}`).toBeLessThanOrEqual(limit + 0.5);
    }
  }
}

/** Runs in the page. Lists the texts and the controls that are too small. */
function findTooSmall([leastText, leastTarget]) {
  const found = [];
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".unseen, .skip")) continue;
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (hasText && size < leastText) found.push(`${element.textContent} is ${size} px`);
    // A link inside a sentence is as high as its line.
    const isInSentence = getComputedStyle(element).display === "inline";
    if (!element.matches("a, button, summary, input, select") || isInSentence) continue;
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(width, height) < leastTarget - 0.1) {
      found.push(`${element.outerHTML.slice(0, 80)} is ${width}×${height}`);
    }
  }
  return found;
}

export async function expectLargeEnough(page, least = [13, 44]) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect.soft(await page.evaluate(findTooSmall, least), page.url()).toEqual([]);
}
