import { expect, test } from "./explorer";
import { digestOf, inShell } from "./files";

const LINK = "source=A316667&size=480x270&show=animation";
const COMMAND = "hoofprint render A316667 --size 480x270";

test("scrubbing shows the command's frames, and Play runs to the end", async ({
  explorer,
  page,
}) => {
  await inShell(`${COMMAND} --duration 4 --fps 5 -o %02d.png`);
  const frames = (await inShell("ls")).trim().split("\n");
  await explorer.open(`duration=4&fps=5&${LINK}`);
  for (const index of [13, 4]) {
    await explorer.field("Frame shown").fill(String(index));
    await expect
      .poll(() => explorer.sheetDigest())
      .toBe(await digestOf(`cat ${frames[index] ?? ""}`));
  }
  await explorer.button("Play").click();
  await expect(page.locator(".told")).toHaveText("3.8 of 4.0 s");
  await expect.poll(() => explorer.sheetDigest()).toBe(await digestOf(`${COMMAND} --format png`));
});

test("slides fill the screen, and follow a click, a key and a remote", async ({
  explorer,
  page,
}) => {
  await inShell(`${COMMAND} --animation slides -o %02d.png`);
  const slides = (await inShell("ls")).trim().split("\n");
  await explorer.open(`animation=slides&${LINK}`);
  await explorer.button("Present").click();
  await expect(page.locator(":fullscreen:focus canvas")).toBeVisible();
  await explorer.sheet.click();
  for (const key of ["PageDown", "ArrowRight", "Space", "PageUp"]) await page.keyboard.press(key);
  await expect(page.locator(".told")).toHaveText(`slide 4 of ${slides.length}`);
  await expect.poll(() => explorer.sheetDigest()).toBe(await digestOf(`cat ${slides[3] ?? ""}`));
});

test("a subject with no animation says so", async ({ explorer, page }) => {
  await explorer.follow("starts=1..9&show=animation");
  await expect(page.getByRole("application")).toContainText("has no animation");
  await page.getByRole("radio", { name: "Board", exact: true }).check();
  await explorer.settled();
  await explorer.expectLink("starts=1..9");
});
