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

test("squares past 32 and 53 bits are exact", async ({ explorer, page }) => {
  const rule = ["--start", "90000000000000001", "--max-steps", "30"];
  const bFile = await hoofprint("walk", ...rule, "--format", "bfile");
  await explorer.open("start=90000000000000001&max-steps=30");
  await expect(page.locator(".terms")).toHaveText((bFile.match(/\d+$/gm) ?? []).join(", "));
});

test("a placement of over 2^32 cells has the command's count", async ({ explorer, page }) => {
  const [json] = await Promise.all([
    hoofprint("place", "--players", "1", "--radius", "33000", "--format", "json"),
    explorer.open("command=place&players=1&radius=33000"),
  ]);
  // A lone player has a turn for each piece.
  const { players } = JSON.parse(json) as { players: [{ cells: number }] };
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(players[0].cells));
});
