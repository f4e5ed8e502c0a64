// The page as a user meets it. Any test fails if the page throws or asks the network for anything.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect, type Page } from "@playwright/test";
import { PAGE, SETTLED, TARGET } from "./browser";

export const KNIGHT = "A knight trapped after 2,015 steps";

/** The command, as `cargo test` has built it. */
export const HOOFPRINT = process.env.HOOFPRINT ?? join(TARGET, "debug", "hoofprint");

/** What the command prints. */
export async function hoofprint(...words: string[]): Promise<string> {
  return (await promisify(execFile)(HOOFPRINT, words)).stdout;
}

export class Explorer {
  constructor(readonly page: Page) {}

  get title() {
    return this.page.locator(".summary h2");
  }
  get board() {
    return this.page.getByRole("application");
  }
  get command() {
    return this.page.locator(".command code");
  }
  get tip() {
    return this.page.locator(".tip");
  }
  get alert() {
    return this.page.getByRole("alert");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async settled() {
    await expect(this.page.locator(SETTLED)).toBeAttached();
  }

  /** Follows a link, without waiting for its picture. */
  async follow(link: string) {
    const isOpen = this.page.url().startsWith(PAGE);
    if (!isOpen) await this.page.goto(`${PAGE}#${link}`);
    else await this.page.evaluate((hash) => void (location.hash = hash), link);
  }

  async open(link = "") {
    await this.follow(link);
    await this.settled();
  }

  /** The text after the `#`. */
  link(): Promise<string> {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  async expectLink(link: string | RegExp) {
    const polled = expect.poll(() => this.link());
    await (typeof link === "string" ? polled.toBe(link) : polled.toMatch(link));
  }

  /** The view in the address, once there is one and it is not `other`. */
  async view(other?: number[]): Promise<number[]> {
    const read = async () => new URLSearchParams(await this.link()).get("view");
    await expect.poll(async () => [null, other?.join()].includes(await read())).toBe(false);
    return ((await read()) ?? "").split(",").map(Number);
  }

  /** The point of the page that is so many pixels from the board's middle. */
  async point(right = 0, down = 0): Promise<[number, number]> {
    const box = await this.board.boundingBox();
    if (!box) throw new Error("the board is not shown");
    return [box.x + box.width / 2 + right, box.y + box.height / 2 + down];
  }

  /** The colour of the canvas, at shares of its width and its height. */
  color(across: number, down: number): Promise<number[]> {
    return this.page.locator(".pixels").evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const pixel = canvas
          .getContext("2d")
          ?.getImageData(x * canvas.width, y * canvas.height, 1, 1);
        return [...(pixel?.data.slice(0, 3) ?? [])];
      },
      [across, down] as const,
    );
  }

  pixels(): Promise<string> {
    return this.page.locator(".pixels").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  get sheet() {
    return this.page.locator(".sheet");
  }

  /** The RGBA bytes of the figure or the frame that is shown, as a digest. */
  sheetDigest(): Promise<string> {
    return this.sheet
      .locator("canvas")
      .first()
      .evaluate(async (canvas: HTMLCanvasElement) => {
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
        const digest = await crypto.subtle.digest("SHA-1", pixels?.data ?? new Uint8Array());
        return [...new Uint8Array(digest)].map((it) => it.toString(16).padStart(2, "0")).join("");
      });
  }

  async askFor(label: string) {
    await this.button("Download").click();
    await this.page.getByRole("button", { name: new RegExp(`^${label} `) }).click();
  }

  async download(label: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.askFor(label)]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
  }

  /** Chooses files with the header's button. */
  async choose(...paths: string[]) {
    await this.page.locator("header input[type=file]").setInputFiles(paths);
  }

  async drop(name: string, text: string) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, text },
    );
  }

  async paste(text: string) {
    await this.page
      .getByRole("search")
      .getByRole("combobox")
      .evaluate((input, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      }, text);
  }
}

export const test = base.extend<{ explorer: Explorer }>({
  async explorer({ page }, use) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(data|blob):/.test(request.url());
      if (!isOwn) faults.push(`it asked for ${request.url()}`);
    });
    await use(new Explorer(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
