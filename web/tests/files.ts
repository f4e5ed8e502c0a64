// The command and other programs, as judges of the page's files.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { test } from "@playwright/test";
import { TARGET } from "./browser";
import { HOOFPRINT } from "./explorer";

export const ROOT = dirname(TARGET);
export const STORED = join(ROOT, "tests", "stored", "v1");

/** A path in the folder of the running test. */
export function scratch(name = ""): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  return join(test.info().outputDir, name);
}

/** What a POSIX shell prints for `line` in that folder, with `hoofprint` as a command. */
export async function bytesInShell(line: string): Promise<Buffer> {
  const script = `hoofprint() { "$HOOFPRINT" "$@"; }\n${line}`;
  const env = { ...process.env, HOOFPRINT };
  const options = { cwd: scratch(), env, maxBuffer: 1e9, encoding: "buffer" } as const;
  return (await promisify(execFile)("sh", ["-c", script], options)).stdout;
}

export async function inShell(line: string): Promise<string> {
  return (await bytesInShell(line)).toString();
}

/** The digest of the RGBA bytes of the picture that `line` prints, as ImageMagick reads them. */
export async function digestOf(line: string): Promise<string> {
  const pixels = await bytesInShell(`${line} | convert png:- -depth 8 rgba:-`);
  return createHash("sha1").update(pixels).digest("hex");
}
