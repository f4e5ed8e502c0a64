// The format of links, which docs/explorer.md describes. It is a stored format: only add to it.

import type { Camera, Pairs } from "../engine/types";

export const SHOWS = ["board", "figure", "animation"] as const;
export type Show = (typeof SHOWS)[number];

export interface Link {
  pairs: Pairs;
  show?: Show;
  view?: Camera;
  step?: number;
}

const OPENING: Pairs = [["source", "A316667"]];
/** The names that are never keys of a recipe. */
const RESERVED = ["view", "step", "show"];
const MOST_CHARACTERS = 50_000;
const MOST_PAIRS = 300;

function readView(text: string): Camera | undefined {
  const [x = NaN, y = NaN, cells = NaN, ...more] = text.split(",").map(Number);
  const isView = [x, y, cells].every(Number.isFinite) && cells > 0 && more.length === 0;
  return isView ? { x, y, cells } : undefined;
}

/** What the text after the `#` says, and what of it had to be left out. */
export function readLink(text: string): Link & { fault?: string } {
  const given = new URLSearchParams(text);
  if (text.length > MOST_CHARACTERS || given.size > MOST_PAIRS) {
    return { pairs: OPENING, fault: "This link is too long to open." };
  }
  const pairs = [...given].filter(([key]) => !RESERVED.includes(key));
  const [viewText, stepText] = [given.get("view"), given.get("step")];
  const view = viewText === null ? undefined : readView(viewText);
  const step = /^\d{1,15}$/.test(stepText ?? "") ? Number(stepText) : undefined;
  const show = SHOWS.find((name) => name === given.get("show"));
  let fault;
  if (viewText !== null && !view) {
    fault = "The link’s view is left out: write view=X,Y,CELLS, such as view=0,0,20.";
  } else if (stepText !== null && step === undefined) {
    fault = "The link’s step is left out: write a whole number, such as step=112.";
  } else if (given.has("show") && !show) {
    fault = "The link’s show is left out: write show=figure or show=animation.";
  }
  return { pairs: pairs.length > 0 ? pairs : OPENING, view, step, show, fault };
}

/** Form encoding, but with the signs that rules are full of left readable. */
function encoded(text: string): string {
  const escaped = new URLSearchParams({ "": text }).toString().slice(1);
  return escaped.replace(/%(2C|3A|3D|28|29|21|2F)/g, decodeURIComponent);
}

function writeView({ x, y, cells }: Camera): string {
  // Finer than a pixel, and no finer.
  const decimals = Math.min(Math.max(Math.ceil(Math.log10(2000 / cells)), 0), 6);
  return [x, y, cells].map((value) => Number(value.toFixed(decimals))).join(",");
}

export function writeLink({ pairs, view, step, show }: Link): string {
  const parts = pairs.map(([key, value]) => `${encodeURIComponent(key)}=${encoded(value)}`);
  if (view) parts.push(`view=${writeView(view)}`);
  if (step !== undefined) parts.push(`step=${step}`);
  if (show && show !== "board") parts.push(`show=${show}`);
  return `#${parts.join("&")}`;
}
