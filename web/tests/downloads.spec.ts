import { expect, test } from "./explorer";
import { bytesInShell, inShell } from "./files";

const LINK = "source=A316667&size=481x271&mark=960:a+%3Cb%3E&duration=4&fps=10";
const COMMAND = "hoofprint render A316667 --size 481x271 --mark '960:a <b>' --duration 4 --fps 10";

/** The label, the file's name, the command's flags, another program's check, and what that says. */
const FILES: [string, string, string, string, RegExp][] = [
  ["PNG", "A316667.png", "--format png", "identify", /PNG 481x271/],
  ["SVG", "A316667.svg", "--format svg", "rsvg-convert -o a.png FILE && identify a.png", /481x271/],
  ["PDF", "A316667.pdf", "--format pdf", "pdftotext FILE -", /2,015/],
  ["JPEG", "A316667.jpg", "--format jpeg", "identify", /JPEG 481x271/],
  ["WebP", "A316667.webp", "--format webp", "ffprobe FILE 2>&1", /webp.*481x271/],
  ["GIF", "A316667.gif", "--format gif", "gifsicle --info", /logical screen 481x271/],
  [
    "Slides",
    "A316667-slides.pdf",
    "--animation slides --format pdf",
    "qpdf --show-npages",
    /^\d\d/,
  ],
  ["b-file", "b316667.txt", "--format bfile", "tail -n 1", /^2016 2084$/m],
  ["CSV", "A316667.csv", "--format csv", "wc -l", /^2017 /],
  [
    "JSON",
    "A316667.json",
    "--format json",
    "node -p 'String(JSON.parse(fs.readFileSync(0)).steps)' <",
    /^2015/,
  ],
];

test("each download has the command's bytes, and another program reads it", async ({
  explorer,
}) => {
  await explorer.open(LINK);
  for (const [label, name, flags, reader, said] of FILES) {
    const file = await explorer.download(label);
    expect(file.name).toBe(name);
    expect(file.bytes.equals(await bytesInShell(`${COMMAND} ${flags}`)), label).toBe(true);
    const line = reader.includes("FILE") ? reader : `${reader} FILE`;
    expect(await inShell(`cp '${file.path}' ${name} && ${line.replace("FILE", name)}`)).toMatch(
      said,
    );
  }
  const recipe = await explorer.download("Recipe");
  const drawn = await bytesInShell(
    `cp '${recipe.path}' a.toml && hoofprint render a.toml --format png`,
  );
  expect(drawn.equals(await bytesInShell(`${COMMAND} --format png`))).toBe(true);
});

test("an MP4 has every frame, and ends on the picture", async ({ explorer }) => {
  await explorer.open(LINK);
  const { name, path } = await explorer.download("MP4");
  expect(name).toBe("A316667.mp4");
  const facts =
    "-count_frames -show_entries stream=width,height,duration,nb_read_frames -of csv=p=0";
  expect(await inShell(`ffprobe -v error ${facts} '${path}'`)).toMatch(/^482,272,4\.0+,40/);
  await inShell(`${COMMAND} -o still.png`);
  const compared =
    "[0]trim=start_frame=39,setpts=0,format=rgb24,crop=481:271:0:0[a];[1]format=rgb24[b];[a][b]psnr";
  const said = await inShell(
    `ffmpeg -i '${path}' -i still.png -lavfi '${compared}' -f null - 2>&1`,
  );
  expect(Number(/average:([\d.]+)/.exec(said)?.[1])).toBeGreaterThan(22);
});

test("a browser with no encoder says so, and offers the GIF", async ({ explorer, page }) => {
  // A worker's script is a Blob, and this is the one way to reach into it before it starts.
  await page.addInitScript(() => {
    globalThis.Blob = class extends Blob {
      constructor(parts: BlobPart[] = [], options?: BlobPropertyBag) {
        const isScript = options?.type?.includes("javascript");
        super(isScript ? ["delete self.VideoEncoder;", ...parts] : parts, options);
      }
    };
  });
  await explorer.open(LINK);
  await explorer.askFor("MP4");
  await expect(explorer.alert).toContainText("cannot make an MP4");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    explorer.button("Download a GIF").click(),
  ]);
  expect(file.suggestedFilename()).toBe("A316667.gif");
});

test("a huge file's size is stated first", async ({ explorer, page }) => {
  await explorer.open("command=place&radius=900");
  await explorer.askFor("CSV");
  await expect(explorer.alert).toContainText(/will be about \d+ MB/);
  const stated = Number(/about (\d+)/.exec(await explorer.alert.innerText())?.[1]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    explorer.button("Download it").click(),
  ]);
  const [lines = 0, bytes = 0] = (await inShell(`wc -lc <'${await file.path()}'`))
    .trim()
    .split(/\s+/)
    .map(Number);
  expect(lines).toBe(1801 ** 2 + 1);
  expect(Math.abs(stated / (bytes / 1e6) - 1)).toBeLessThan(0.25);
});

test("a long download leaves the board usable, and can be cancelled", async ({
  explorer,
  page,
}) => {
  await explorer.open("source=A316667&size=3840x2160&duration=600&fps=50");
  await explorer.askFor("GIF");
  await expect(page.locator(".download")).toContainText("Making A316667.gif");
  await explorer.field("Start").fill("8");
  await explorer.expectLink(/start=8/);
  await expect(explorer.title).not.toContainText("2,015");
  await explorer.button("Cancel").click();
  await expect(page.locator(".download")).toBeHidden();
  expect((await explorer.download("b-file")).bytes.toString()).toMatch(/^1 8\n/);
});

test("what a subject cannot have is not offered", async ({ explorer, page }) => {
  await explorer.open("starts=1..9");
  await explorer.button("Download").click();
  await expect(page.getByRole("button", { name: /^CSV/ })).toBeEnabled();
  await expect(page.getByRole("button", { name: /^(GIF|MP4|Slides)/, disabled: true })).toHaveCount(
    3,
  );
});

test("the page carries the licences of its parts", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.button("Licences and credits").click();
  for (const words of [
    /mediabunny [\d.]+: MPL-2.0/,
    /tiny-skia/,
    /preact/,
    /SIL OPEN FONT LICENSE/,
  ]) {
    await expect(page.getByRole("dialog")).toContainText(words);
  }
});
