import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, KNIGHT, test } from "./explorer";

async function expectNoViolation(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

for (const colorScheme of ["dark", "light"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing in any part of the page", async ({ explorer, page }) => {
      await explorer.open("source=A333714&view=110,-111,10&step=112");
      for (const fold of await page.locator("summary").all()) await fold.click();
      await explorer.field("Only where").fill("gpf(m)");
      await expect(explorer.alert).toBeVisible();
      await expectNoViolation(page);
      await explorer.open("source=A323469&step=x");
      await page.getByRole("search").getByRole("combobox").fill("king");
      await expect(page.getByRole("listbox")).toBeVisible();
      await expectNoViolation(page);
    });

    test("axe finds nothing in a figure, an animation or the downloads", async ({
      explorer,
      page,
    }) => {
      for (const show of ["figure", "animation"]) {
        await explorer.open(`source=A316667&mark=end:here&close-up=1&size=640x360&show=${show}`);
        await expect(explorer.sheet).toHaveCount(1);
        for (const fold of await page.locator("details:not([open]) summary").elementHandles()) {
          await fold.click();
        }
        await expectNoViolation(page);
      }
      await explorer.button("Download").click();
      await expect(page.getByRole("button", { name: /^PNG/ })).toBeVisible();
      await expectNoViolation(page);
    });
  });
}

test("the keyboard alone moves the board, steps and edits", async ({ explorer, page }) => {
  const tabTo = async (selector: string) => {
    for (let stops = 0; stops < 80; stops++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    throw new Error(`Tab never comes to ${selector}`);
  };
  await explorer.open("source=A316667&view=0,0,12");
  await tabTo(".surface");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await expect(explorer.tip).toHaveText("10 · (2, −1) · step 1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Why 10?" })).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("-");
  await explorer.expectLink(/,24&step=2$/);
  await page.keyboard.press("0");
  await explorer.expectLink("source=A316667&step=2");

  await tabTo(".leaps button");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect(explorer.command).toHaveText("hoofprint walk --piece '1,1+1,2'");
  await tabTo("#option-only");
  await page.keyboard.type("isp");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.type("n)");
  await expect(explorer.command).toContainText("--only 'isprime(n)'");
});

for (const [reducedMotion, flies] of [
  ["reduce", false],
  ["no-preference", true],
] as const) {
  test(`the view ${flies ? "flies" : "jumps"} where motion is ${reducedMotion}`, async ({
    explorer,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await explorer.open("source=A316667&view=0,0,10");
    // The axes go once the whole board is shown, and no frame passes here.
    const isOnItsWay = await explorer.button("All").evaluate(async (button: HTMLElement) => {
      button.click();
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      return document.querySelector(".axes") !== null;
    });
    expect(isOnItsWay).toBe(flies);
    await explorer.expectLink("source=A316667");
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger drags, pinches and taps", async ({ explorer, page, context }) => {
    await explorer.open("source=A316667&view=0,0,10");
    const device = await context.newCDPSession(page);
    const swipe = async (from: number[], to: number[]) => {
      const points = (rights: number[]) =>
        Promise.all(
          rights.map(async (right, id) => {
            const [x, y] = await explorer.point(right);
            return { x, y, id };
          }),
        );
      const touch = "Input.dispatchTouchEvent";
      await device.send(touch, { type: "touchStart", touchPoints: await points(from) });
      await device.send(touch, { type: "touchMove", touchPoints: await points(to) });
      await device.send(touch, { type: "touchEnd", touchPoints: [] });
    };
    await swipe([39], [-39]);
    await explorer.expectLink(/view=2,0,10$/);
    await swipe([-40, 40], [-80, 80]);
    await explorer.expectLink(/view=2,-?0(\.00\d)?,5$/);
    await page.touchscreen.tap(...(await explorer.point(0, 78)));
    await expect(page.getByRole("heading", { name: "Why 10?" })).toBeAttached();
  });

  test("every tab fits and works", async ({ explorer, page }) => {
    await explorer.open();
    for (const name of ["Rule", "Look", "Examples", "Result"]) {
      await page.getByRole("radio", { name, exact: true }).tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expectNoViolation(page);
    }
    await expect(explorer.title).toHaveText(KNIGHT);
    await explorer.button("Find").tap();
    await page.keyboard.type("A333714");
    await page.getByRole("option", { name: /A333714/ }).tap();
    await expect(explorer.title).toHaveText("A king trapped after 1,113 steps");
  });
});
