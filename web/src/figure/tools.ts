// Makes marks, close-ups and the crop from where the user points.

import { signal } from "@preact/signals";
import type { Point } from "../engine/types";
import { notice } from "../state/address";
import { choose, valuesOf } from "../state/edits";
import { askOf, picture } from "../state/session";
import { sheet } from "./sheet";

export const TOOLS = [
  { value: "mark", label: "Mark", help: "Click a square to mark it." },
  { value: "close-up", label: "Close-up", help: "Click a square to show it close up." },
  { value: "crop", label: "Crop", help: "Drag over the part to keep." },
];

/** The option that pointing sets. */
export const tool = signal("mark");

/** A drag that begins or ends off the board is tried at so many points, for its first and last cell. */
const SAMPLES = 200;

/** The squares at pixels of the figure, leaving out those that show none. */
export async function spotsAt(pixels: Point[]) {
  const of = sheet.value?.of;
  const isCurrent = of !== undefined && of === picture.value;
  return (isCurrent && (await askOf(of, (api) => api.spotsOnSheet(pixels)))) || [];
}

/** Uses the tool on a press that went from one pixel of the figure to another. */
export async function applyTool(from: Point, to: Point): Promise<void> {
  if (tool.value !== "crop") {
    const [spot] = await spotsAt([to]);
    if (spot) choose(tool.value, [...valuesOf(tool.value), spot.square], "extended");
    return;
  }
  const along = (_: unknown, index: number): Point => [
    from[0] + ((to[0] - from[0]) * index) / SAMPLES,
    from[1] + ((to[1] - from[1]) * index) / SAMPLES,
  ];
  const spots = await spotsAt(Array.from({ length: SAMPLES + 1 }, along));
  const [first, last] = [spots[0]?.cell, spots.at(-1)?.cell];
  if (!first || !last || first.join() === last.join()) {
    notice.value = "To crop, drag from one corner of the part to keep to the opposite corner.";
    return;
  }
  const corner = (end: typeof Math.min) => [end(first[0], last[0]), end(first[1], last[1])];
  choose("crop", [[corner(Math.min), corner(Math.max)].join()], "extended");
}
