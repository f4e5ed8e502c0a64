import { readFileSync } from "node:fs";
import { expect, KNIGHT, test } from "./explorer";
import { digestOf, inShell, scratch } from "./files";

test("German is the command's, and the controls stay English", async ({ explorer, page }) => {
  await explorer.open("source=A316667&show=figure");
  await page.getByText("Words, colours and sizes").click();
  await explorer.field("Language").selectOption("de");
  await expect(explorer.command).toHaveText("hoofprint render A316667 --language de");
  const expected = await digestOf("hoofprint render A316667 --language de --format png");
  await expect.poll(() => explorer.sheetDigest()).toBe(expected);

  await explorer.open("source=A316667&language=de");
  await expect(explorer.title).toHaveText("Ein Springer, gefangen nach 2.015 Zügen");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("gefangen auf 2084");
});

test("a file of messages is opened, or refused with its line", async ({ explorer, page }) => {
  await explorer.open("source=A316667");
  await explorer.drop("nl.ftl", "language-tag = nl\ntitle-trapped = { $steps");
  await expect(explorer.alert).toContainText("line 2");
  await explorer.button("Dismiss").click();
  await expect(explorer.title).toHaveText(KNIGHT);

  await explorer.drop("nl.ftl", "number-separator = .\ntitle-trapped = <b>{ $steps } zetten");
  await expect(explorer.title).toHaveText("<b>2.015 zetten");
  await expect(page.locator(".warning")).toContainText("English stands in");
  await expect(explorer.command).toHaveText("hoofprint render A316667 --language nl.ftl");
  await page.reload();
  await expect(explorer.title).toHaveText("<b>2.015 zetten");
});

test("a picture says which messages it needs, and takes them", async ({ explorer, page }) => {
  await inShell("(hoofprint list messages && echo 'title-trapped = Mine') >mine.ftl");
  await inShell("hoofprint render A316667 --language mine.ftl -o mine.png");
  await explorer.open("max-steps=1");
  await explorer.choose(scratch("mine.png"));
  await expect(page.locator(".warning")).toContainText("needs the language file mine.ftl");
  await explorer.drop("mine.ftl", readFileSync(scratch("mine.ftl"), "utf8"));
  await expect(explorer.title).toHaveText("Mine");
  await expect(page.locator(".warning")).toBeHidden();
});
