// The page's names for options, and the library's sentences with those names in them.

import { signal } from "@preact/signals";
import type { Vocabulary } from "../engine/types";

export const vocabulary = signal<Vocabulary | undefined>();

/** Labels for the options whose keys would say too little. Any other is its key in words. */
const LABELS: Record<string, string> = {
  prefer: "Moves to the square with",
  only: "Only where",
  to: "Route to",
  obstacles: "Obstacles where",
  transform: "Transform the terms",
  value: "Value of each square",
  values: "File of values",
  avoid: "Avoid attacks by",
  first: "First number",
  "max-steps": "Step budget",
  "color-by": "Colour by",
  "line-color": "Line colour",
  colormap: "Colours",
  steps: "Steps drawn",
  hide: "Leave out",
  mark: "Marks",
  "close-up": "Close-ups",
  dpi: "Pixels an inch",
  fps: "Frames a second",
  "max-bytes": "Largest file",
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function labelOf(option: string): string {
  return LABELS[option] ?? capitalised(option.replaceAll("-", " "));
}

/** A sentence of the library's, with each flag that it names as the label of that field. */
export function inPageWords(text: string): string {
  const options = vocabulary.value?.options ?? [];
  return text.replace(/(?<=^|\s)--([a-z-]+)/g, (flag, option: string) =>
    options.includes(option) ? `“${labelOf(option)}”` : flag,
  );
}

export function grouped(count: number): string {
  return count.toLocaleString("en").replace("-", "−");
}
