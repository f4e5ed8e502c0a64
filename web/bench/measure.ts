// Measures the built page in headless Chromium, and prints the figures as JSON for `scripts/bench`.
// Its arguments are the links of the large jobs. Times are in seconds.

import { statSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { median } from "d3-array";
import { LAUNCH, PAGE, PAGE_FILE, SETTLED } from "../tests/browser";

const RUNS = 7;
/** The window in which the board is 1200 by 900. */
const VIEWPORT = { width: 1836, height: 1006 };

declare global {
  /** When the page last began to match each selector that is watched, and its longest task. */
  const watched: { since: Record<string, number | undefined>; longestTask: number; input: number };
}

const MAKING_THE_SCENE = '.working[data-stage="indexing"]';

/** Runs in the page before anything else. It is text, since `tsx` would add calls to a function. */
const WATCH = `
  globalThis.watched = { since: {}, longestTask: 0, input: 0 };
  new MutationObserver(() => {
    for (const selector of ${JSON.stringify([SETTLED, MAKING_THE_SCENE])}) {
      if (document.querySelector(selector)) watched.since[selector] ??= performance.now();
      else if (selector === ${JSON.stringify(SETTLED)}) delete watched.since[selector];
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) {
      watched.longestTask = Math.max(watched.longestTask, duration);
    }
  }).observe({ type: "longtask" });
  for (const type of ["input", "wheel", "mousemove", "popstate"]) {
    addEventListener(type, () => (watched.input = performance.now()), true);
  }
`;

/** The time from the last input, or from the opening, until `selector` matched. */
async function timeUntil(page: Page, selector = SETTLED): Promise<number> {
  const found = await page.waitForFunction(
    (wanted) => (watched.since[wanted] ?? 0) > watched.input && watched.since[wanted],
    selector,
    { polling: 100, timeout: 300_000 },
  );
  return (Number(await found.jsonValue()) - (await page.evaluate(() => watched.input))) / 1000;
}

/** Opens the page in a browser of its own, so that nothing is cached. */
async function withPage<T>(measure: (page: Page, opening: number) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, colorScheme: "dark" });
    await page.addInitScript(WATCH);
    await page.goto(PAGE);
    return await measure(page, await timeUntil(page));
  } finally {
    await browser.close();
  }
}

async function repeated(measure: (run: number) => Promise<number>): Promise<number[]> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure(run));
  return times;
}

async function afterThumbnails(page: Page) {
  await page.locator(".examples canvas").nth(3).waitFor();
  await page.waitForTimeout(3000);
}

async function edits(page: Page): Promise<number[]> {
  await afterThumbnails(page);
  return repeated(async (run) => {
    await page.getByLabel("Start", { exact: true }).fill(String(run + 2));
    return timeUntil(page);
  });
}

/** Zooms in by stages, from the whole board to its cells, and drags at each. */
async function moves(page: Page): Promise<number[]> {
  const [x, y] = [VIEWPORT.width / 2 + 90, VIEWPORT.height / 2 - 60];
  const times = [];
  for (let stage = 0; stage < RUNS; stage++) {
    await page.mouse.move(x, y);
    for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -150);
    times.push(await timeUntil(page));
    await page.mouse.down();
    await page.mouse.move(x + 80, y + 40, { steps: 8 });
    times.push(await timeUntil(page));
    await page.mouse.up();
  }
  return times;
}

async function largeJob(page: Page, link: string) {
  await afterThumbnails(page);
  await page.evaluate((hash) => {
    Object.assign(watched, { since: {}, longestTask: 0 });
    location.hash = hash;
  }, link);
  const whole = await timeUntil(page);
  const computing = await timeUntil(page, MAKING_THE_SCENE);
  const sharp = await moves(page);
  const longestTask = (await page.evaluate(() => watched.longestTask)) / 1000;
  return { computing, whole, sharp: median(sharp), slowest: Math.max(...sharp), longestTask };
}

const jobs = [];
for (const link of process.argv.slice(2)) jobs.push(await withPage((page) => largeJob(page, link)));

console.log(
  JSON.stringify({
    bytes: statSync(PAGE_FILE).size,
    opening: median(await repeated(() => withPage((_, opening) => Promise.resolve(opening)))),
    edit: median(await withPage(edits)),
    jobs,
  }),
);
