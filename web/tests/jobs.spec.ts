import { LAUNCH } from "./browser";
import { expect, hoofprint, KNIGHT, test } from "./explorer";

/** It is never trapped, and its slow key keeps it from ever using up the memory. */
const ENDLESS = "piece=king&visits=unlimited&prefer=min:visits,min:sigma(n%2B10^15)&max-steps=1e12";

test("an endless job shows a part and its progress, and can be stopped", async ({
  explorer,
  page,
}) => {
  await explorer.follow(ENDLESS);
  await expect(explorer.title).toContainText("still moving after 20,000 steps");
  await expect(page.locator(".working")).toContainText("of 1,000,000,000,000");
  await explorer.button("Start").click();
  await page.mouse.move(...(await explorer.point()));
  await expect(explorer.tip).toContainText("1 · (0, 0)");

  await explorer.button("Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await explorer.button("Compute again").click();
  await expect(page.locator(".working")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Stopped.")).toBeVisible();
});

test("an edit replaces an endless job", async ({ explorer, page }) => {
  await explorer.follow(ENDLESS);
  await expect(page.locator(".working")).toContainText("Walking");
  await page.getByText("More of the rule").click();
  await explorer.field("Step budget").fill("100");
  await expect(explorer.title).toContainText("after 100 steps");
  await explorer.settled();
});

test("a job past a limit is refused at its field", async ({ explorer, page }) => {
  await explorer.open("command=distance");
  const title = await explorer.title.innerText();
  await explorer.field("Radius").fill("5001");
  await expect(page.locator('[data-option="radius"]')).toContainText("The limit is 5,000");
  await expect(explorer.title).toHaveText(title);
});

test("a job past the memory is a message, and the page still works", async ({ explorer }) => {
  await explorer.open("command=place&players=8&radius=50000");
  await expect(explorer.alert).toContainText("needs more memory");
  await explorer.open("source=A316667");
  await expect(explorer.title).toHaveText(KNIGHT);
});

const smallTab = test.extend({
  launchOptions: { ...LAUNCH, args: [...LAUNCH.args, "--js-flags=--wasm-max-mem-pages=1000"] },
});

smallTab("a tab with only 64 MB says so, and still works", async ({ explorer }) => {
  for (const link of ["command=place&radius=16000", "command=distance&radius=5000"]) {
    await explorer.open(link);
    await expect(explorer.alert).toContainText("memory");
    await explorer.open("source=A316667");
    await expect(explorer.title).toHaveText(KNIGHT);
    await expect(explorer.alert).toBeHidden();
  }
});

test("squares past 32 and 53 bits are exact", async ({ explorer, page }) => {
  const rule = ["--start", "90000000000000001", "--max-steps", "30"];
  const bFile = await hoofprint("walk", ...rule, "--format", "bfile");
  await explorer.open("start=90000000000000001&max-steps=30");
  await expect(page.locator(".terms")).toHaveText((bFile.match(/\d+$/gm) ?? []).join(", "));
});

test("a placement of over 2^32 cells has the command's counts", async ({ explorer, page }) => {
  const [json] = await Promise.all([
    hoofprint("place", "--radius", "33000", "--format", "json"),
    explorer.open("command=place&radius=33000"),
  ]);
  const { players } = JSON.parse(json) as { players: [{ cells: number }, { cells: number }] };
  // The two take turns, so their counts tell the last turn in the window.
  const last = Math.max(2 * players[0].cells - 1, 2 * players[1].cells);
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(last));
});
