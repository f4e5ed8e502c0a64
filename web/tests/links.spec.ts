import { readFileSync } from "node:fs";
import { readLink, writeLink } from "../src/state/link";
import { expect, KNIGHT, test } from "./explorer";
import { inShell, STORED } from "./files";

test("a link is in form encoding, and reads back", () => {
  const pairs: [string, string][] = [
    ["only", "n%3+1 && x>0"],
    ["vary", "m=1..34"],
    ["vary", "piece=knight zebra"],
  ];
  const link = { pairs, view: { x: 110, y: -111.5, cells: 10 }, step: 112 };
  const text =
    "only=n%253%2B1+%26%26+x%3E0&vary=m=1..34&vary=piece=knight+zebra&view=110,-111.5,10&step=112";
  expect(writeLink(link)).toBe(`#${text}`);
  expect(readLink(`${text}&show=figure`)).toEqual({ ...link, show: "figure" });
});

test("every stored link opens whole", async ({ explorer }) => {
  const lines = readFileSync(`${STORED}/links.txt`, "utf8").trim().split("\n");
  for (const [link = "", command = ""] of lines.map((line) => line.split("\t"))) {
    await explorer.open(link);
    const { bytes } = await explorer.download("CSV");
    expect(bytes.toString(), link).toBe(await inShell(`${command} --format csv`));
    const pairs = async () => [...new URLSearchParams(await explorer.link())];
    await expect.poll(pairs).toEqual([...new URLSearchParams(link)]);
    await expect(explorer.alert).toBeHidden();
  }
});

test("a reload keeps the rule, the view and the step", async ({ explorer, page }) => {
  await explorer.open("source=A333714&view=110,-111,10&step=111");
  await explorer.button("Next step").click();
  await explorer.expectLink("source=A333714&view=110,-111,10&step=112");
  await explorer.settled();
  const before = await explorer.pixels();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Why 50622?" })).toBeVisible();
  await explorer.settled();
  expect(await explorer.pixels()).toBe(before);
});

test("Back undoes a whole edit", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.field("Diagonally numbered board").check();
  await explorer.field("Start").fill("");
  await explorer.field("Start").pressSequentially("123");
  await expect(explorer.command).toHaveText("hoofprint walk --board diagonal --start 123");
  await page.goBack();
  await expect(explorer.command).toHaveText("hoofprint walk --board diagonal");
  await expect(explorer.field("Start")).toHaveValue("1");
  await page.goBack();
  await expect(explorer.title).toHaveText(KNIGHT);
});

test("quick edits and Backs never cost the next job its worker", async ({ explorer, page }) => {
  await explorer.open();
  for (let round = 0; round < 12; round++) {
    await explorer.field("Diagonally numbered board").check();
    await explorer.field("Start").fill("");
    await explorer.field("Start").pressSequentially("123");
    await expect(explorer.command).toContainText("--start 123");
    await page.goBack();
    await expect(explorer.field("Start")).toHaveValue("1");
    await page.goBack();
    await expect(explorer.command).toContainText("A316667");
    await explorer.settled();
    expect(await explorer.alert.allInnerTexts()).toEqual([]);
    await expect(explorer.title).toHaveText(KNIGHT);
  }
});

const WRONG: [string, string, string][] = [
  ["an unknown key", "peice=king", "did you mean piece"],
  ["an unknown entry", "source=A000045", "is not among"],
  ["a wrong value", "board=moon", "There is no board moon"],
  ["broken escapes", "piece=%E0%A4%A", "There is no piece"],
  ["a value past its limit", "max-steps=1e15", "limit is 1,000,000,000,000"],
  ["an option of another view", "fps=0", "least allowed is 1"],
  ["a wrong view", "view=1,2", "view is left out"],
  ["a view past its limit", "view=1e300,0,10", "centre's x"],
  ["a wrong step", "step=-1", "step is left out"],
  ["a file", "source=mine.txt", "needs the file mine.txt"],
  ["a wrong show", "show=film", "show is left out"],
  ["a huge title", `title=${"x".repeat(100_000)}`, "too long"],
];

for (const [name, link, message] of WRONG) {
  test(`a link with ${name} gets a message, and the page works`, async ({ explorer }) => {
    await explorer.open(link);
    await expect(explorer.alert).toContainText(message);
    await expect(explorer.title).toHaveText(KNIGHT);
    await explorer.paste("hoofprint render A333714");
    await expect(explorer.title).toHaveText("A king trapped after 1,113 steps");
    await expect(explorer.alert).toBeHidden();
  });
}

test("an edit drops what a wrong link brought", async ({ explorer }) => {
  await explorer.open("peice=king&board=diagonal");
  await explorer.field("Start").fill("8");
  await expect(explorer.title).toContainText("41 steps");
  await explorer.expectLink("board=diagonal&start=8");
});

test("a link's text stays text", async ({ explorer, page }) => {
  const markup = '<img src="x"><b>bold</b>';
  const text = encodeURIComponent(markup);
  await explorer.open(`title=${text}&caption=${text}&mark=end:${text}`);
  await expect(explorer.title).toHaveText(markup);
  await explorer.open(`piece=${text}`);
  await expect(explorer.alert).toContainText(markup);
  await expect(page.locator("img, b")).toHaveCount(0);
});
