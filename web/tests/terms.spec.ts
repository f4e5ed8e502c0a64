import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, hoofprint, HOOFPRINT, test } from "./explorer";

const PARTS = 2;
/** How many terms the page shows. */
const SHOWN = 40;

/** The index and the value of the terms that are shown, and of the next if there is one. */
async function firstLines(entry: string): Promise<string[][]> {
  // Some b-files have hundreds of millions of lines, so the rest is not waited for.
  const command = spawn(HOOFPRINT, ["render", entry, "--format", "bfile", "--quiet"]);
  const lines = [];
  for await (const line of createInterface(command.stdout)) {
    if (lines.push(line.split(" ")) > SHOWN) break;
  }
  command.stdout.destroy();
  return lines;
}

for (let part = 0; part < PARTS; part++) {
  test(`the terms of every entry are the command's, part ${part + 1}`, async ({
    explorer,
    page,
  }) => {
    const entries = (await hoofprint("list", "sequences")).match(/^A\d{6}/gm) ?? [];
    expect(entries.length).toBeGreaterThan(100);
    // A small window, since the pictures are not looked at.
    await page.setViewportSize({ width: 700, height: 400 });
    for (const entry of entries.filter((_, index) => index % PARTS === part)) {
      const [bFile] = await Promise.all([firstLines(entry), explorer.follow(`source=${entry}`)]);
      await expect(page.getByRole("link", { name: entry })).toBeAttached();
      await explorer.settled();
      const terms = page.locator('[aria-label="Terms"][aria-busy="false"]');
      await expect(terms.getByRole("heading"), entry).toHaveText(
        `Terms from a(${bFile[0]?.[0] ?? ""})`,
      );
      const values = bFile.map(([, value], index) => (index < SHOWN ? value : "…"));
      await expect(terms.locator(".terms"), entry).toHaveText(values.join(", "));
    }
  });
}

test("a transform that reads every term is waited for", async ({ explorer, page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  await explorer.open("source=A383186&max-steps=30000000");
  const terms = page.locator('[aria-label="Terms"][aria-busy="false"] .terms');
  // The entry begins so in the OEIS.
  expect(await terms.textContent()).toMatch(/^0, 5, 3, /);
});
