// Where the built page is, and how Chromium is started, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
export const PAGE_FILE = join(TARGET, "explorer.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

function chromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = process.env.CHROMIUM ?? folders.map((it) => join(it, "chromium")).find(existsSync);
  if (!found)
    throw new Error("chromium is not on the PATH; install it, or set CHROMIUM to its path");
  return found;
}

export const LAUNCH = {
  executablePath: chromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
};

/** Matches once the work is over and the canvas shows just what the address asks for. */
export const SETTLED = '[data-work="done"] [data-sharp="true"]';
