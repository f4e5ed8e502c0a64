import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, KNIGHT, test } from "./explorer";
import { digestOf, inShell, ROOT, scratch, STORED } from "./files";

const FIVE_STEPS = "1, 10, 3, 6, 9, 4";

test("every stored picture and recipe gives its terms", async ({ explorer }) => {
  const isSource = (name: string) => !name.endsWith(".txt") && !name.startsWith("gallery");
  const names = readdirSync(STORED).filter(isSource);
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    await explorer.open("max-steps=1");
    // A recipe may name further files, which a user would choose along with it.
    const recipe = name.endsWith(".toml") ? readFileSync(join(STORED, name), "utf8") : "";
    const named = recipe.match(/gallery-sources\/[\w.-]+/g) ?? [];
    await explorer.choose(...[name, ...named].map((file) => join(STORED, file)));
    await explorer.expectLink(/^(?!max-steps=1$)/);
    await explorer.settled();
    const { bytes } = await explorer.download("b-file");
    expect(bytes.toString(), name).toBe(readFileSync(join(STORED, `${name}.txt`), "utf8"));
    expect(await explorer.link()).not.toContain(name);
  }
});

test("a trace's warning names the option that settles it", async ({ explorer, page }) => {
  await explorer.open();
  const squares = await inShell("hoofprint render A316588 --format bfile");
  await explorer.drop("mine.txt", squares);
  await expect(page.locator(".warning")).toContainText("mine.txt: its steps fit no simple piece");
  await explorer.button("Set “Board” to diagonal").click();
  await expect(explorer.title).toContainText("trapped after 2,401 steps");
  await expect(page.locator(".warning")).toBeHidden();
  await explorer.expectLink("source=mine.txt&board=diagonal");
  await page.reload();
  await expect(explorer.title).toContainText("2,401 steps");
});

test("a file that is refused costs nothing, even one of the same name", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.drop("mine.txt", FIVE_STEPS);
  await expect(explorer.title).toContainText("5 steps");
  const refused = [
    ["mine.txt", "1, 10, three"],
    ["gap.txt", "1 1\n2 10\n4 6\n5 9\n"],
    ["a.toml", "peice = 'king'"],
    ["a.png", "<svg/>"],
    ["a.otf", "no font"],
  ] as const;
  for (const [name, text] of refused) {
    await explorer.drop(name, text);
    await expect(explorer.alert).toContainText(name);
    await explorer.button("Dismiss").click();
    await explorer.expectLink("source=mine.txt");
  }
  await page.reload();
  await expect(explorer.title).toContainText("5 steps");
  await explorer.drop("mine.txt", `${FIVE_STEPS}, 7`);
  await expect(explorer.title).toContainText("6 steps");
});

test("a pasted command asks for its trace, and reads it with its options", async ({ explorer }) => {
  await explorer.open();
  await explorer.paste("hoofprint render mine.csv --columns x,-y");
  await expect(explorer.alert).toContainText("needs the file mine.csv");
  await explorer.drop("mine.csv", "0,0\n2,1\n1,-1\n");
  await expect(explorer.title).toContainText("2 steps");
  expect((await explorer.download("b-file")).bytes.toString()).toBe("1 1\n2 10\n3 3\n");
});

test("a picture asks for the trace or the values that it was drawn from", async ({ explorer }) => {
  await inShell(`echo '${FIVE_STEPS}' >t.txt && hoofprint render t.txt --title Mine -o t.png`);
  await inShell(
    "seq 9 | awk '{ print $1, $1 * $1 }' >v.txt && hoofprint board --values v.txt -o v.png",
  );
  await explorer.open();
  await explorer.choose(scratch("t.png"));
  await expect(explorer.alert).toContainText("needs the trace");
  await expect(explorer.title).toHaveText(KNIGHT);
  await explorer.choose(scratch("t.txt"));
  await expect(explorer.command).toHaveText("hoofprint render t.txt --title Mine");
  await explorer.choose(scratch("v.txt"), scratch("v.png"));
  await expect(explorer.command).toHaveText("hoofprint board --values v.txt");
});

test("values, a theme and a font give the command's picture", async ({ explorer }) => {
  const values = "square,value\n1,5\n2,7\n3,5\n";
  const font = join(ROOT, "assets", "fonts", "Inter-SemiBold.otf");
  await inShell(`printf '${values}' >v.csv && cp '${font}' own.otf`);
  await inShell(`printf 'background = "ivory"\\nfont = "own.otf"' >both.toml`);
  await explorer.open("source=A316667&show=figure");
  await explorer.drop("v.csv", values);
  await expect(explorer.command).toHaveText("hoofprint board --values v.csv");
  await explorer.drop("ivory.toml", 'background = "ivory"');
  await expect(explorer.command).toContainText("--theme ivory.toml");
  await explorer.choose(scratch("own.otf"));
  await expect(explorer.command).toContainText("own.otf");
  const expected = await digestOf("hoofprint board --values v.csv --theme both.toml --format png");
  await expect.poll(() => explorer.sheetDigest()).toBe(expected);
  expect(await digestOf(`${(await explorer.command.textContent()) ?? ""} --format png`)).toBe(
    expected,
  );
});
