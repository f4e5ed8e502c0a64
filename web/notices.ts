// Prints the licence notices of all that the built page holds. Each text is printed once.
// Given a Rust target, it prints those of the command that is built for that target.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Part {
  name: string;
  licence: string;
  folder: string;
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  repository: string | null;
  manifest_path: string;
}

const [, , commandTarget] = process.argv;
const SUBJECT = commandTarget ? "This command" : "The explorer";
const OPENING = `${SUBJECT} is part of hoofprint, which is under MIT OR Apache-2.0, as is Rust's standard library.

The names, authors and rules of its entries are from the On-Line Encyclopedia of Integer Sequences
(https://oeis.org), which is under CC BY-SA 4.0.

It holds these parts, unchanged. The source of each is at the address beside it.`;

function run(folder: string, command: string): string {
  const [program = "", ...words] = command.split(" ");
  return execFileSync(program, words, { cwd: folder, encoding: "utf8", maxBuffer: 1e8 });
}

function crates(folder: string, target: string): Part[] {
  const tree = `cargo tree --locked --edges normal,no-proc-macro --prefix none --target ${target}`;
  const linked = run(folder, tree);
  const all = `cargo metadata --locked --format-version 1 --filter-platform ${target}`;
  const { packages } = JSON.parse(run(folder, all)) as { packages: Crate[] };
  const lines = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return packages
    .filter(({ name, version }) => lines.has(`${name} v${version}`) && name !== "hoofprint-engine")
    .map(({ name, version, license, repository, manifest_path }) => ({
      name: `${name} ${version}`,
      licence: [license, repository].filter(Boolean).join(", "),
      folder: dirname(manifest_path),
    }));
}

function modules(): Part[] {
  const found = JSON.parse(run(".", "npm query .prod")) as Record<string, string>[];
  return found
    .filter(({ location, name = "" }) => location && !name.startsWith("@types/"))
    .map(({ name = "", version = "", license, homepage, path = "" }) => ({
      name: `${name} ${version}`,
      licence: [license, homepage].filter(Boolean).join(", "),
      folder: path,
    }));
}

const fonts = {
  name: "Inter and DejaVu",
  licence: "the fonts, cut down",
  folder: "../assets/fonts",
};
const parts = commandTarget
  ? [...crates("..", commandTarget), fonts]
  : [...crates("engine", "wasm32-unknown-unknown"), ...modules(), fonts];
const owners = new Map<string, string[]>();
for (const { name, folder } of parts) {
  const files = readdirSync(folder, { withFileTypes: true });
  for (const file of files.filter(
    (it) => it.isFile() && /^(licen[cs]e|copying|notice)/i.test(it.name),
  )) {
    const text = readFileSync(join(folder, file.name), "utf8")
      .replace(/[ \t\r]+$|^[ \t]+/gm, "")
      .trim();
    owners.set(text, [...(owners.get(text) ?? []), name]);
  }
}
const list = parts.map(({ name, licence }) => `${name}: ${licence}`).join("\n");
const texts = [...owners].map(([text, names]) => `———— ${names.join(", ")} ————\n\n${text}`);
console.log([OPENING, list, ...texts].join("\n\n"));
