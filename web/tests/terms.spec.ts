import { expect, hoofprint, test } from "./explorer";

const PARTS = 2;
/** How many terms the page shows. */
const SHOWN = 40;

/** The index and the value of the terms that are shown, and of the next if there is one. */
async function firstLines(entry: string): Promise<string[][]> {
  const bFile = await hoofprint("render", entry, "--format", "bfile");
  const lines = bFile.split("\n", SHOWN + 1).filter(Boolean);
  return lines.map((line) => line.split(" "));
}

for (let part = 0; part < PARTS; part++) {
  test(`the terms of every entry are the command's, part ${part + 1}`, async ({
    explorer,
    page,
  }) => {
    test.slow();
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
