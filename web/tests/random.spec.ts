// Random links get a picture or a message, and never stop the engine.

import { createHash } from "node:crypto";
import { LAUNCH, SETTLED } from "./browser";
import { expect, test } from "./explorer";

/** Options with fair values, which reach to their extremes but keep the work small. */
type Options = Record<string, string>;

const BOARD: Options = {
  board: "spiral diagonal hex snake hilbert",
  piece: "knight king wazir queen 1,40",
  first: "0 1",
};
const RULE: Options = {
  only: "!visited(x,y+1) step-lastvisit(x,y)>9 n!=earlier(2) earlier(0) at(x+8e8,y) listed(n) 0",
  prefer: "min:xof(earlier(1))*yof(n) max:lastvisit(x+1,y) min:n%(walker+8) max:x max:n^9",
  visits: "1 3 255 unlimited",
  reach: "1 9",
};
const TERMS: Options = {
  transform: "sums differences distinct,records sort inverse sums,sums,inverse",
  offset: "-1e17 0 1e17",
};
const PAGE: Options = {
  language: "en de own.ftl",
  axes: "true",
  "line-width": "0.01pt 0.5pt 1in",
  theme: "light {accent='teal',board='black'}",
  size: "16x16 17x301 A6 A6-landscape",
  view: "0,0,1 0,0,1e-9 8e8,-8e8,9 0,0,1e12 1e300,0,3",
  step: "0 1 7 999999999999999",
  show: "board figure figure animation",
};
const STEPS = "0 1 9 60 300";
const RADIUS = "0 1 7 40";
/** For each command, what it must be given and what it may be. */
const COMMANDS: [Options, Options][] = [
  [
    { command: "walk", "max-steps": STEPS },
    { ...RULE, walkers: "2 9", start: "42 1e17 (8e8,8e8)" },
  ],
  [
    { command: "distance", radius: RADIUS },
    { obstacles: "0 1 isprime(n) at(x+1,y)%3 1\\x", to: "1 13 (3,4)" },
  ],
  [
    { command: "sweep", starts: "1..1 5..90", "max-steps": STEPS },
    { ...RULE, report: "period period steps" },
  ],
  [
    { command: "place", radius: RADIUS },
    { players: "1 3 8", avoid: "all previous" },
  ],
  [{ command: "board", radius: RADIUS }, { value: "xof(n)*yof(n) at(x+1,y)-n 9^n" }],
  [{ command: "compare", vary: "visits=1..3 first=0..1", "max-steps": STEPS }, RULE],
];
const WRONG = ["", "-1", "1e999", "NaN", "18446744073709551616", "..", ",", "é", "(", "min:"];

/** `HOOFPRINT_ROUNDS=20` makes the links twenty times as many. */
const LINKS = 120 * Number(process.env.HOOFPRINT_ROUNDS ?? 1);

function link(seed: number): string {
  let draws = 0;
  const below = (end: number) =>
    createHash("sha1").update(`${seed} ${draws++}`).digest().readUInt32BE() % end;
  const oneOf = (values: string[]) => values[below(values.length)] ?? "";
  const [needed, own] = COMMANDS[seed % COMMANDS.length] ?? [{}, {}];
  const more = Object.entries({ ...BOARD, ...own, ...TERMS, ...PAGE }).filter(() => below(3) === 0);
  const given = [...Object.entries(needed), ...more];
  const wrong = below(5 * given.length);
  const pairs = given.map(([key, values], at) => [
    key,
    oneOf(at === wrong ? WRONG : values.split(" ")),
  ]);
  return new URLSearchParams(pairs).toString();
}

/** WebAssembly counts its memory in pages of 64 kB. */
const smallTab = test.extend({
  launchOptions: { ...LAUNCH, args: [...LAUNCH.args, "--js-flags=--wasm-max-mem-pages=30517"] },
});

smallTab("random links in a tab of 2 GB get a picture or a message", async ({ explorer, page }) => {
  const message = page.locator('.wrong, [role="alert"], [aria-invalid="true"], .theatre .prose');
  let pictures = 0;
  for (let seed = 0; seed < LINKS; seed++) {
    await explorer.follow(link(seed));
    // By the second frame, the page has taken up the link.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator(SETTLED).or(message).first(), link(seed)).toBeAttached();
    expect(await page.locator("body").innerText(), link(seed)).not.toMatch(/engine stopped/i);
    if ((await message.count()) === 0) pictures++;
  }
  expect(pictures).toBeGreaterThan(LINKS / 4);
});
