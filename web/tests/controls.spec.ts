import { expect, hoofprint, KNIGHT, test } from "./explorer";

test("the controls make the divisor king", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.field("Piece").selectOption("king");
  await explorer.field("Least or most of key 1").selectOption("max");
  await explorer.field("Moves to the square with").fill("divi");
  await page.getByRole("option", { name: /^divisors/ }).click();
  await explorer.button("+ Break ties by").click();
  await explorer.field("Least or most of key 2").selectOption("max");
  await explorer.field("Key 2").fill("number");
  await expect(explorer.title).toHaveText("A king trapped after 1,113 steps");
  await expect(explorer.command).toHaveText(
    "hoofprint walk --piece king --prefer 'max:divisors,max:number'",
  );
});

test("the grid adds and removes leaps, and the sketches choose a board", async ({ explorer }) => {
  await explorer.open();
  await explorer.button("Leap to -3, 1").click();
  await expect(explorer.field("Piece")).toHaveValue("gnu");
  await expect(explorer.button("Leap to 1, 3")).toHaveAttribute("aria-pressed", "true");
  await explorer.button("Leap to 2, 1").click();
  await expect(explorer.command).toHaveText("hoofprint walk --piece camel");
  await explorer.field("Hexagonal spiral").check();
  await expect(explorer.command).toHaveText("hoofprint walk --board hex --piece camel");
});

test("a half-typed formula keeps the picture, and is marked at its fault", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  const before = await explorer.pixels();
  await explorer.field("Only where").fill("gpf(m) > 3");
  const complaint = page.locator('[data-option="only"]').getByRole("alert");
  await expect(complaint).toContainText("There is no variable m");
  await expect(complaint.locator("mark")).toHaveText("m");
  await expect(explorer.field("Only where")).toHaveAttribute("aria-invalid", "true");
  await explorer.settled();
  expect(await explorer.pixels()).toBe(before);

  await explorer.field("Only where").fill("");
  await expect(complaint).toBeHidden();
  await expect(explorer.command).toHaveText("hoofprint render A316667");
});

test("a formula that fails on the way is told under its field", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.field("Moves to the square with").fill("n^30");
  await expect(page.locator('[data-option="prefer"]').getByRole("alert")).toBeVisible();
  await expect(explorer.title).toHaveText(KNIGHT);
});

test("emptying a field takes back an entry's own option", async ({ explorer }) => {
  await explorer.open("source=A336038");
  await expect(explorer.field("Only where")).toHaveValue("new-direction");
  await explorer.field("Only where").fill("");
  await expect(explorer.command).toHaveText(/^hoofprint walk --piece king( --max-steps \d+)?$/);
});

test("each subject keeps the piece, and shows only its own options", async ({ explorer, page }) => {
  await explorer.open("command=walk&piece=zebra&visits=2");
  const commands = {
    Sweep: "sweep --piece zebra --visits 2 --starts 1..1000",
    Distance: "distance --piece zebra",
    Place: "place --piece zebra",
    Values: "board",
  };
  for (const [name, command] of Object.entries(commands)) {
    await page.getByRole("radio", { name, exact: true }).click();
    await expect(explorer.command).toHaveText(`hoofprint ${command}`);
  }
  await explorer.settled();
  await expect(explorer.field("Value of each square")).toBeVisible();
  await expect(explorer.field("Piece")).toBeHidden();
});

test("every option of the command's rule has a control", async ({ explorer, page }) => {
  await explorer.open();
  await page.getByText("More of the rule").click();
  const [, help = ""] = /^Rule:$(.*?)^\S/ms.exec(await hoofprint("walk", "--help")) ?? [];
  const options = help.match(/(?<=^ {2,6}--)(?!no-)[a-z-]+/gm) ?? [];
  expect(options).toContain("backtrack");
  for (const option of options) await expect(page.locator(`#option-${option}`)).toBeVisible();
  await explorer.field("Step budget").fill("3000");
  await explorer.field("Backtrack").check();
  await expect(explorer.title).toContainText("3,000 steps");
});

test("a change of look keeps the view and the step", async ({ explorer, page }) => {
  await explorer.open("source=A316667&view=0,0,30&step=100");
  const before = await explorer.pixels();
  await page.getByText("Look", { exact: true }).click();
  await explorer.field("Colours").selectOption("viridis");
  await explorer.expectLink("source=A316667&colormap=viridis&view=0,0,30&step=100");
  await expect.poll(() => explorer.pixels()).not.toBe(before);
});

test("the search finds entries by number, name, author and rule", async ({ explorer, page }) => {
  await explorer.open();
  const search = page.getByRole("search");
  const queries = {
    a333714: "A333714",
    "spiral spider": "A396103",
    "ahlstrom priest": "A398717",
    "seeking king diamond": "A383184",
    "king coprime": undefined,
    "knight shares no factor": "A361377",
  };
  for (const [query, entry] of Object.entries(queries)) {
    await search.getByRole("combobox").fill(query);
    if (entry) await expect(search.getByRole("option").first()).toContainText(entry);
    else await expect(search.getByRole("status")).toContainText("None of the");
  }
  await expect(search.locator("canvas").first()).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(explorer.command).toHaveText("hoofprint render A361377");
});

test("the search takes a pasted command", async ({ explorer }) => {
  await explorer.open();
  await explorer.paste("$ hoofprint place --players 'knight zebra' \\\n  --radius 30 -o out.png");
  await explorer.expectLink("command=place&radius=30&players=knight+zebra");
  await explorer.paste("hoofprint walk --peice king");
  await expect(explorer.alert).toContainText("did you mean piece");
  await expect(explorer.command).toContainText("hoofprint place");
});

test("the search takes pasted terms, which outlast a reload", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.paste(await hoofprint("walk", "--piece", "camel", "--format", "bfile"));
  await expect(explorer.title).toHaveText("A camel trapped after 3,722 steps");
  await page.reload();
  await expect(explorer.title).toHaveText("A camel trapped after 3,722 steps");
});

test("a random rule has a picture", async ({ explorer }) => {
  await explorer.open();
  await explorer.button("Random rule").click();
  await explorer.expectLink(/^command=(walk|place)&/);
  await explorer.settled();
  await expect(explorer.title).not.toHaveText("");
  await expect(explorer.alert).toBeHidden();
});
