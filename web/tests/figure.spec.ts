import { randomLcg } from "d3-random";
import { writeLink } from "../src/state/link";
import { expect, KNIGHT, test, type Explorer } from "./explorer";
import { digestOf } from "./files";

/** A board alone, on which the cell (0, 0) is in the middle, and each is a 21st of the side. */
const PLAIN = "command=distance&radius=10&plain=true&size=420x420&show=figure";

async function placeOf(explorer: Explorer, x: number, y: number): Promise<[number, number]> {
  const box = await explorer.sheet.boundingBox();
  if (!box) throw new Error("the figure is not shown");
  return [box.x + box.width * (0.5 + x / 21), box.y + box.height * (0.5 - y / 21)];
}

async function expectCommandsPicture(explorer: Explorer) {
  await explorer.settled();
  const command = (await explorer.command.textContent()) ?? "";
  const expected = await digestOf(`${command} --format png`);
  await expect.poll(() => explorer.sheetDigest(), { message: command }).toBe(expected);
}

test("marks, close-ups and the crop are made by pointing, edited and removed", async ({
  explorer,
  page,
}) => {
  await explorer.open(PLAIN);
  await page.mouse.click(...(await placeOf(explorer, 2, -1)));
  await explorer.field("Words of mark 1").fill("one leap: away");
  await explorer.expectLink(/&mark=10:one\+leap:\+away&/);
  await explorer.settled();
  await page.getByRole("radio", { name: "Close-up" }).check();
  await page.mouse.click(...(await placeOf(explorer, -1, 1)));
  await explorer.expectLink(/&close-up=5&/);
  await explorer.button("Remove 5").click();
  await explorer.expectLink(/away&show/);
  await explorer.settled();
  await page.getByRole("radio", { name: "Crop" }).check();
  await page.mouse.move(...(await placeOf(explorer, 4, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(explorer, -2, -5)));
  await page.mouse.up();
  await explorer.expectLink(/&crop=-2,-5,4,3&/);
  await expectCommandsPicture(explorer);
  await explorer.button("Remove the crop").click();
  await explorer.button("Remove mark 1").click();
  await explorer.expectLink(PLAIN);
});

test("a walk's mark goes to the nearest square that can have one", async ({ explorer, page }) => {
  await explorer.open("max-steps=3&crop=-10,-10,10,10&plain=true&size=420x420&show=figure");
  await page.mouse.click(...(await placeOf(explorer, 8, 8)));
  await expect(explorer.alert).toContainText("never lands on 241");
  await page.mouse.click(...(await placeOf(explorer, 2.6, -1)));
  await explorer.expectLink(/&mark=10&/);
  await explorer.settled();
  await page.mouse.click(...(await placeOf(explorer, 1, 0)));
  await explorer.expectLink(/&mark=10&mark=unvisited&/);
});

test("a size, a theme and a hidden part are a click each", async ({ explorer, page }) => {
  await explorer.open("source=A316667&show=figure");
  await page.getByRole("radio", { name: "Column" }).check();
  await explorer.field("Theme").selectOption("light");
  await page.getByRole("checkbox", { name: "title" }).check();
  await explorer.expectLink("source=A316667&width=85mm&theme=light&hide=title&show=figure");
  // 85 mm at 300 pixels an inch.
  await expect(page.locator(".measure")).toContainText("1,004 ×");
  await expectCommandsPicture(explorer);
});

test("a subject is set aside, and compared with a later one", async ({ explorer, page }) => {
  await explorer.open("source=A316667&size=640x360&show=figure");
  await explorer.button("Set this aside").click();
  await expect(explorer.button(`Remove ${KNIGHT}`)).toBeVisible();
  await page.getByLabel("Piece", { exact: true }).selectOption("camel");
  await expect(explorer.sheet).toHaveAccessibleName(/camel/);
  await explorer.button("Show side by side").click();
  await expect(explorer.command).toContainText("hoofprint compare A316667 ");
  await expect(explorer.command).toContainText("--size 640x360");
  await expectCommandsPicture(explorer);
  await explorer.button(`Remove ${KNIGHT}`).click();
  await expect(explorer.command).toHaveText("hoofprint walk --piece camel");
});

const CHOICES: Record<string, string[]>[] = [
  {
    command: ["walk"],
    board: ["spiral", "diagonal", "hex", "diamond"],
    piece: ["knight", "king", "1,2+0,1"],
    prefer: ["min:number", "max:gpf(n),min:n\\2"],
    only: ["n%5 != 0 || x<0", "none"],
    "max-steps": ["300"],
    mark: ['end:it\'s "here" & $HOME', "start"],
  },
  { command: ["distance"], radius: ["4", "30"], to: ["(2,-3)", "9"] },
  { command: ["place"], players: ["knight zebra", "3"], radius: ["8", "90"] },
  { command: ["board"], value: ["n%7", "isprime(n)"], radius: ["5", "40"] },
  { vary: ["m=2..4"], piece: ["1,{m}"], "max-steps": ["200"] },
];
const LOOKS = {
  size: ["320x240", "300x400"],
  theme: ["dark", "light", "{ base = 'light', end = 'teal' }"],
  title: ["`a` *b*  #1", "-é; (x)"],
  hide: ["none", "legend,caption"],
};

test("the command gives the picture, and pasted it gives the state", async ({ explorer }) => {
  const random = randomLcg(24);
  const pick = (values: string[]) => values[Math.floor(random() * values.length)] ?? "";
  for (let round = 0; round < 20; round++) {
    const choices = Object.entries({ ...CHOICES[round % CHOICES.length], ...LOOKS });
    const pairs = choices.map(([key, values]): [string, string] => [key, pick(values)]);
    await explorer.follow("source=A316588&size=200x200&show=figure");
    await expect(explorer.command).toContainText("A316588");
    await explorer.follow(writeLink({ pairs, show: "figure" }).slice(1));
    await expect(explorer.command).toContainText("--title");
    await expectCommandsPicture(explorer);
    const [command, digest] = [
      (await explorer.command.textContent()) ?? "",
      await explorer.sheetDigest(),
    ];
    await explorer.paste("hoofprint render A316588 --size 200x200");
    await expect.poll(() => explorer.sheetDigest()).not.toBe(digest);
    await explorer.paste(command);
    await expect.poll(() => explorer.sheetDigest(), { message: command }).toBe(digest);
  }
});
