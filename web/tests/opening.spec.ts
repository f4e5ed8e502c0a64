import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PAGE_FILE } from "./browser";
import { expect, KNIGHT, test } from "./explorer";

test("from a disk it opens on the trapped knight", async ({ explorer, page }) => {
  await explorer.open();
  await expect(explorer.title).toHaveText(KNIGHT);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("trapped on 2084");
  await expect(page.locator(".terms")).toContainText("1, 10, 3, 6, 9, 4, 7, 2, 5, 8, 11, 14, 29");
  await expect(page.getByRole("link", { name: "Search the OEIS" })).toHaveAttribute(
    "href",
    /^https:\/\/oeis\.org\/search\?q=1,10,3,6,9,4,/,
  );
  await expect(explorer.command).toHaveText("hoofprint render A316667");
  await expect(page.locator(".examples canvas").first()).toBeVisible();
});

test("from a server it is one request, and copies", async ({ explorer, page, context }) => {
  const asked: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_FILE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/explorer.html`;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${address}#source=A333714`);
    await expect(explorer.title).toHaveText("A king trapped after 1,113 steps");
    const copies: [string, RegExp | string][] = [
      ["Copy link", `${address}#source=A333714`],
      ["Copy the command", "hoofprint render A333714"],
      ["Copy the terms", /^1, 8, 24, 48, /],
    ];
    for (const [button, text] of copies) {
      await explorer.button(button).click();
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(text);
    }
    expect(asked).toEqual(["/explorer.html"]);
  } finally {
    server.close().closeAllConnections();
  }
});

test("the file is at most 4 MB", () => {
  expect(readFileSync(PAGE_FILE).length).toBeLessThanOrEqual(4e6);
});

test("the board is light or dark with the page, unless a theme is given", async ({
  explorer,
  page,
}) => {
  const lightness = async () => Math.min(...(await explorer.color(0.001, 0.001)));
  await explorer.open();
  expect(await lightness()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(lightness).toBeGreaterThan(220);
  await explorer.open("source=A316667&theme=dark");
  await expect.poll(lightness).toBeLessThan(50);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ explorer, page }) => {
    await explorer.open("source=A316667&view=0,0,10");
    const ratio = await page
      .locator(".pixels")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
    expect(ratio).toBe(2);
    const cell = ((await explorer.board.boundingBox())?.width ?? 0) / 10;
    await page.mouse.move(...(await explorer.point(2 * cell, cell)));
    await expect(explorer.tip).toHaveText("10 · (2, −1) · step 1");
  });
});
