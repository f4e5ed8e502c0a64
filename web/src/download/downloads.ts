// Makes the files that the page offers. Each has an engine of its own, so the board stays usable.

import { signal } from "@preact/signals";
import { askClerk, asProblem, Ended, Engine } from "../engine/engine";
import type { Pairs, Progress, Summary } from "../engine/types";
import type { Written } from "../engine/written";
import { notice, recipe } from "../state/address";
import { requestOf } from "../state/files";
import { picture } from "../state/session";

/** The user is asked before a file grows past this. */
export const MOST_UNASKED_BYTES = 50e6;
/** The browser has the file by then. */
const MS_TO_KEEP_FILE = 60_000;
/** The card of a finished file then goes, unless it has a warning. */
const MS_OF_NEWS = 4000;
const MOST_NAME_LETTERS = 60;

export interface Kind {
  label: string;
  use: string;
  /** The library's format, or else `mp4` or `toml`. */
  format: string;
  /** The library's format that a recipe must be able to have. */
  needs?: string;
  /** Whether it is the slides. If that is not said, the recipe's `animation` is left as it is. */
  isSlides?: boolean;
}

export const GIF: Kind = { label: "GIF", use: "plays anywhere", format: "gif" };

export const KINDS: Record<string, Kind[]> = {
  Figure: [
    { label: "PNG", use: "for a screen", format: "png" },
    { label: "SVG", use: "vectors, to edit", format: "svg" },
    { label: "PDF", use: "vectors, for a paper", format: "pdf", isSlides: false },
    { label: "JPEG", use: "where nothing else is taken", format: "jpeg" },
    { label: "WebP", use: "for a web page", format: "webp" },
  ],
  Animation: [
    GIF,
    { label: "MP4", use: "smoother, for a talk", format: "mp4", needs: "gif", isSlides: false },
    { label: "Slides", use: "a PDF, a page a click", format: "pdf", needs: "gif", isSlides: true },
  ],
  Data: [
    { label: "b-file", use: "the terms, for the OEIS", format: "bfile" },
    { label: "CSV", use: "a table", format: "csv" },
    { label: "JSON", use: "a summary", format: "json" },
    { label: "Recipe", use: "to open again", format: "toml" },
  ],
};

export type Download = { name: string } & (
  | { state: "working"; progress?: Progress }
  | { state: "huge"; estimate?: number; goOn: () => void }
  | { state: "no encoder" }
  | { state: "done"; bytes: number; warnings: string[] }
);

export const download = signal<Download | undefined>();

let engine: Engine | undefined;

/** Ends the work, if there is any, and takes its card away. */
export function dismissDownload(): void {
  engine?.end();
  engine = download.value = undefined;
}

/** The A-number or the title, and for an entry's b-file the name that the OEIS gives it. */
function nameOf({ aNumber, title }: Summary, kind: Kind, extension: string): string {
  if (aNumber && kind.format === "bfile") return `b${aNumber.slice(1)}.${extension}`;
  const words = title
    .toLowerCase()
    .replace(/(?<=\d),(?=\d)/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  const stem = aNumber ?? words?.join("-").slice(0, MOST_NAME_LETTERS) ?? "hoofprint";
  return `${stem}${kind.isSlides ? "-slides" : ""}.${extension}`;
}

function pairsFor({ isSlides }: Kind): Pairs {
  const { pairs } = recipe.value;
  if (isSlides) return [...pairs.filter(([key]) => key !== "animation"), ["animation", "slides"]];
  const asksForSlides = ([key, value]: Pairs[number]) => key === "animation" && value === "slides";
  return isSlides === false ? pairs.filter((pair) => !asksForSlides(pair)) : pairs;
}

function save(name: string, blob: Blob, warnings: string[]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MS_TO_KEEP_FILE);
  const done = (download.value = { name, state: "done", bytes: blob.size, warnings });
  if (warnings.length > 0) return;
  setTimeout(() => download.value === done && dismissDownload(), MS_OF_NEWS);
}

async function make(name: string, kind: Kind) {
  const request = requestOf(pairsFor(kind));
  if (kind.format === "toml") {
    save(name, new Blob([await askClerk((api) => api.recipeFile(request))]), []);
    return;
  }
  const own = (engine = Engine.take());
  download.value = { name, state: "working" };
  own.onProgress = (progress) => {
    if (own === engine && download.value?.state === "working") {
      download.value = { name, state: "working", progress };
    }
  };
  await own.ask((api) => api.hold(request));
  let made = await own.ask<Written>((api) => api.write(kind.format, MOST_UNASKED_BYTES));
  if (made.outcome === "huge") {
    const { estimate } = made;
    await new Promise<void>((goOn) => (download.value = { name, state: "huge", estimate, goOn }));
    download.value = { name, state: "working" };
    made = await own.ask<Written>((api) => api.write(kind.format, Infinity));
  }
  dismissDownload();
  if (made.outcome !== "done") {
    download.value = { name, state: "no encoder" };
    return;
  }
  const isUnfitted = kind.format === "mp4" && request.pairs.some(([key]) => key === "max-bytes");
  const unfitted = isUnfitted ? ["here --max-bytes fits only a GIF"] : [];
  save(name, made.blob, [...made.warnings, ...unfitted]);
}

export async function startDownload(kind: Kind, extension = kind.format): Promise<void> {
  if (!picture.value) return;
  dismissDownload();
  try {
    await make(nameOf(picture.value.summary, kind, extension), kind);
  } catch (thrown) {
    if (thrown instanceof Ended) return;
    dismissDownload();
    notice.value = `There is no ${kind.label}: ${asProblem(thrown).inFull}`;
  }
}
