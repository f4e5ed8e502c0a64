// Opens the user's files. Each is tried in an engine of its own, and nothing changes if it is refused.

import { computed } from "@preact/signals";
import { asProblem, Engine } from "../engine/engine";
import type { Pairs } from "../engine/types";
import { go, notice, recipe } from "./address";
import { isToml, keepFile, namesFile, requestOf, type Files } from "./files";
import { problem } from "./session";

const FONT = /\.[ot]tf$/i;
const MESSAGES = /\.ftl$/i;
const PICTURE = /\.(png|svg|pdf|jpe?g|webp|gif|mp4)$/i;
/** The engine could not hold a larger file with its text. */
const MOST_BYTES = 750e6;
const HEADER_BYTES = 200;

/** Why files were not opened, in words for the user. */
class Refusal extends Error {}

/** One thing that a file may be, and the recipe that it would then give. */
interface Reading {
  as: string;
  pairs: Pairs;
  /** Whether the file is the subject, and takes the place of the present one. */
  replaces?: boolean;
}

function has(pairs: Pairs, key: string): boolean {
  return pairs.some(([own]) => own === key);
}

function setting(pairs: Pairs, key: string, value: string): Pairs {
  return [...pairs.filter(([own]) => own !== key), [key, value]];
}

/** The key that a picture's recipe needs a file for, since no picture holds a trace or values. */
function lacking(pairs: Pairs): "source" | "values" | undefined {
  if (has(pairs, "needs-trace")) return "source";
  return has(pairs, "needs-values") && !has(pairs, "values") ? "values" : undefined;
}

/** What the present recipe cannot be drawn without, in words. */
export const wantedFile = computed(() => {
  const key = problem.value && lacking(recipe.value.pairs);
  if (key) return key === "source" ? "the trace that it was drawn from" : "its file of values";
  const missing = problem.value?.missingFile;
  return missing === undefined ? undefined : `the file \`${missing}\``;
});

function readings(pairs: Pairs, name: string, bytes: Uint8Array): Reading[] {
  const source: Pairs = [["source", name]];
  if (PICTURE.test(name)) return [{ as: "a picture", pairs: source, replaces: true }];
  if (isToml(name)) {
    return [
      { as: "a theme", pairs: setting(pairs, "theme", name) },
      { as: "a recipe", pairs: source, replaces: true },
    ];
  }
  const missing = problem.value?.missingFile;
  const key = lacking(pairs) ?? pairs.find(([, value]) => value === missing)?.[0];
  if (key) {
    const known = pairs.filter(([own]) => !own.startsWith("needs-"));
    return [{ as: "the missing file", pairs: setting(known, key, name) }];
  }
  const usesValues = pairs.some(
    ([key, value]) =>
      key === "values" || value.includes("value(") || (key === "command" && value === "board"),
  );
  const saysValues = /\bvalue\b/i.test(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)));
  // Almost any numbers are values, so a trace that is refused is not tried as those.
  if (!usesValues && !saysValues) return [{ as: "a trace", pairs: source, replaces: true }];
  const board: Pairs = usesValues ? pairs : [["command", "board"]];
  return [{ as: "values", pairs: setting(board, "values", name), replaces: !usesValues }];
}

/** The first of the readings that the library takes, or that lacks only a further file. */
async function taken(engine: Engine, tried: Reading[], files: Files): Promise<Reading> {
  const faults: [string, string][] = [];
  for (const reading of tried) {
    try {
      const pairs = await engine.ask((api) => api.unpacked(requestOf(reading.pairs, files)));
      return { ...reading, pairs };
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      const { missingFile, inFull } = asProblem(thrown);
      if (missingFile !== undefined) return reading;
      faults.push([reading.as, inFull]);
    }
  }
  const each = faults.map(([as, fault]) => (faults.length > 1 ? `As ${as}: ${fault}` : fault));
  throw new Refusal(each.join("\n"));
}

/** What may name other files comes before them. */
function rank(name: string): number {
  return [PICTURE.test(name), isToml(name), !FONT.test(name), true].indexOf(true);
}

async function open(engine: Engine, chosen: File[], option?: string) {
  const files: Files = new Map();
  for (const file of chosen.toSorted((one, other) => rank(one.name) - rank(other.name))) {
    if (file.size > MOST_BYTES) throw new Refusal(`${file.name} is too large for a browser’s tab`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes)
      throw new Refusal(`${file.name} cannot be read; a folder must be opened file by file`);
    files.set(file.name, new Uint8Array(bytes));
  }
  let [pairs, replaces] = [recipe.value.pairs, false];
  for (const [name, bytes] of files) {
    let tried = readings(pairs, name, bytes);
    const isMissing = problem.value?.missingFile?.endsWith(name);
    const key = option ?? (MESSAGES.test(name) && !isMissing ? "language" : undefined);
    if (key) tried = [{ as: key, pairs: setting(pairs, key, name) }];
    else if (namesFile(pairs, name) || isMissing) {
      tried = [{ as: "before", pairs }];
    } else if (FONT.test(name)) {
      const theme = await engine.ask((api) => api.themeWithFont(requestOf(pairs, files), name));
      tried = [{ as: "a font", pairs: setting(pairs, "theme", theme) }];
    }
    const reading = await taken(engine, tried, files);
    [pairs, replaces] = [reading.pairs, replaces || reading.replaces === true];
  }
  for (const [name, bytes] of files) keepFile(name, bytes);
  go(pairs, replaces ? "opened" : "edited");
}

/** Opens files as whatever they are, or as the value of `option`. */
export async function openFiles(chosen: File[], option?: string): Promise<void> {
  if (chosen.length === 0) return;
  const engine = Engine.take();
  try {
    await open(engine, chosen, option);
  } catch (thrown) {
    const cause = thrown instanceof Refusal ? thrown.message : asProblem(thrown).inFull;
    notice.value = `Nothing was opened.\n${cause}`;
  } finally {
    void engine.release();
  }
}

export function acceptDroppedFiles(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
