import { expect, hoofprint, KNIGHT, test } from "./explorer";

test("a drag and the wheel move the view, and add nothing to the history", async ({
  explorer,
  page,
}) => {
  await explorer.open("source=A316667&view=0,0,20");
  const entries = await page.evaluate(() => history.length);
  const cell = ((await explorer.board.boundingBox())?.width ?? 0) / 20;
  await page.mouse.move(...(await explorer.point()));
  await page.mouse.down();
  await page.mouse.move(...(await explorer.point(-5 * cell, 5 * cell)));
  await page.mouse.up();
  const dragged = await explorer.view([0, 0, 20]);
  expect(dragged.map(Math.round)).toEqual([5, 5, 20]);
  await expect(page.locator(".axes")).toContainText("10");

  await page.mouse.wheel(0, -500);
  expect((await explorer.view(dragged))[2]).toBeLessThan(15);
  await explorer.button("All").click();
  await explorer.expectLink("source=A316667");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("Go to takes any place, and says what is wrong with another", async ({ explorer }) => {
  await explorer.open();
  const places = { end: "10,23", "a(2)": "2,-1", "(3,-4)": "3,-4", 961: "15,-15", "step=0": "0,0" };
  for (const [place, centre] of Object.entries(places)) {
    await explorer.field("Go to").fill(place);
    await explorer.field("Go to").press("Enter");
    await explorer.expectLink(new RegExp(`view=${centre},`));
  }
  await explorer.field("Go to").fill("step=9999");
  await explorer.field("Go to").press("Enter");
  await expect(explorer.alert).toContainText("only 2,015 steps");
});

test("a click on a visited square shows the moves weighed", async ({ explorer, page }) => {
  await explorer.open("source=A333714&view=109,-112,10");
  await page.mouse.move(...(await explorer.point()));
  await expect(explorer.tip).toHaveText("50622 · (109, −112) · step 112");
  await page.mouse.click(...(await explorer.point()));
  await explorer.expectLink(/&step=112$/);
  await expect(page.getByText("Step 112, term a(113), cell (109, −112)")).toBeVisible();

  const csv = await hoofprint("render", "A333714", "--explain", "step=112", "--format", "csv");
  const weighed = csv.trim().split("\n").slice(1);
  const rows = page.getByRole("table").locator("tbody tr");
  await expect(rows).toHaveCount(weighed.length);
  await expect(rows.first()).toHaveText("5062232chosen");
  for (const [square = "", , , , divisors = ""] of weighed.map((line) => line.split(","))) {
    await expect(rows.filter({ hasText: square })).toContainText(square + divisors);
  }
  await explorer.button("Start here").click();
  await expect(explorer.command).toContainText("--start 50622");
});

test("the slider, Play and the buttons run through the steps", async ({ explorer, page }) => {
  await explorer.open();
  const finished = await explorer.pixels();
  await page.getByRole("slider").fill("1");
  await expect(page.getByRole("heading", { name: "Why 10?" })).toBeVisible();
  await explorer.button("Next step").click();
  await expect(page.getByRole("heading", { name: "Why 3?" })).toBeVisible();
  await explorer.settled();
  expect(await explorer.pixels()).not.toBe(finished);

  await explorer.field("step").fill("1,990");
  await explorer.expectLink("source=A316667&step=1990");
  await explorer.button("Play").click();
  await explorer.expectLink("source=A316667");
  await expect(explorer.button("Play")).toBeVisible();
  await explorer.settled();
  expect(await explorer.pixels()).toBe(finished);
});

test("a click in a distance map draws the route", async ({ explorer, page }) => {
  await explorer.open("command=distance&view=2,2,12");
  await page.mouse.click(...(await explorer.point()));
  await expect(explorer.command).toHaveText("hoofprint distance --to 13");
  await expect(explorer.title).toContainText("in 4 knight moves");
  await expect(explorer.field("Distance shown")).toBeVisible();
});

test("a click in a sweep's map opens that walk, and Back returns", async ({ explorer, page }) => {
  const sweep = "command=sweep&board=diagonal&starts=1..100&view=2,-1,8";
  await explorer.open(sweep);
  const title = await explorer.title.innerText();
  await page.mouse.click(...(await explorer.point()));
  await expect(explorer.command).toHaveText("hoofprint walk --board diagonal --start 8");
  await expect(explorer.title).toContainText("41 steps");
  await page.goBack();
  await expect(explorer.title).toHaveText(title);
  await explorer.expectLink(sweep);
});

for (const [diagram, link] of [
  ["plot", "command=sweep&vary=m=2..4&piece=1,{m}"],
  ["grid", "command=sweep&vary=m=3..5&vary=k=1..2&piece={k},{m}"],
] as const) {
  test(`a click in a family's ${diagram} opens that walk`, async ({ explorer, page }) => {
    await explorer.open(link);
    await page.mouse.move(...(await explorer.point(40, -60)));
    const [, m = ""] = /m\s*=\s*(\d)/.exec(await explorer.tip.innerText()) ?? [];
    await page.mouse.click(...(await explorer.point(40, -60)));
    await explorer.expectLink(new RegExp(`^command=walk&piece=[12],${m}$`));
    await expect(explorer.title).toContainText("trapped after");
  });
}

test("a placement runs through turns, and values through squares", async ({ explorer, page }) => {
  await explorer.open("command=place&radius=20&view=1,0,10");
  await page.mouse.click(...(await explorer.point()));
  await expect(explorer.field("turn")).toHaveValue("2");
  await explorer.open("command=board&value=n*n&radius=4&view=1,1,8");
  await page.mouse.move(...(await explorer.point(1, 1)));
  await expect(explorer.tip).toHaveText(/^3 · \(1, 1\) · .*9$/);
  await expect(explorer.field("square")).toHaveValue("81");
});

test("a walk that is still moving keeps going, and a window grows", async ({ explorer }) => {
  await explorer.open("command=walk&max-steps=500");
  await expect(explorer.title).toContainText("still moving");
  await explorer.button("Keep going").click();
  await expect(explorer.title).toHaveText(KNIGHT);
  await expect(explorer.button("Keep going")).toBeHidden();

  await explorer.open("command=place&radius=20");
  await explorer.button("Compute further").click();
  await expect(explorer.command).toHaveText("hoofprint place --radius 40");

  await explorer.open("command=distance&view=10,0,8");
  await explorer.page.getByRole("main").getByText("Compute further").click();
  await explorer.expectLink("command=distance&radius=20&view=10,0,8");
});
