// Makes marks, close-ups and the crop from where the user points.

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { cross, range, sort } from "d3-array";
import type { Point, Spot } from "../engine/types";
import type { Api } from "../engine/worker";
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

/** Pixels of the page: how near a click must be to a walk, for its mark. */
const REACH = 9;

/** Asks the engine of the figure that is shown, unless another has taken its place. */
async function ask<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
  const of = sheet.value?.of;
  return of && of === picture.value ? askOf(of, call) : undefined;
}

/** The squares at pixels of the figure, leaving out those that show none. */
export async function spotsAt(pixels: Point[]): Promise<Spot[]> {
  return (await ask((api) => api.spotsOnSheet(pixels))) ?? [];
}

/** A walk's mark must be on its path or its lowest unvisited square, so a click may miss a little. */
async function placeOnWalk(spot: Spot, [x, y]: Point, scale: number): Promise<string | undefined> {
  const unvisited = await picture.value?.engine
    .ask((api) => api.find("unvisited"))
    .catch(() => undefined);
  if (spot.square === unvisited?.square) return "unvisited";
  const around = cross(range(-REACH, REACH + 1), range(-REACH, REACH + 1));
  const nearestFirst = sort(around, (offset) => Math.hypot(...offset));
  const pixels = nearestFirst.map(([right, down]): Point => [x + right * scale, y + down * scale]);
  const visited = await ask((api) => api.visitedOnSheet(pixels));
  if (!visited) notice.value = `The walk never lands on ${spot.square}. Click nearer to its path.`;
  return visited?.square;
}

async function addPlace(option: string, at: Point, scale: number) {
  const [spot] = await spotsAt([at]);
  const mustBeOnWalk = option === "mark" && picture.value?.summary.command === "walk";
  const place = spot && (mustBeOnWalk ? await placeOnWalk(spot, at, scale) : spot.square);
  if (place) choose(option, [...valuesOf(option).filter(Boolean), place], "extended");
}

async function crop(from: Point, to: Point) {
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

/** Uses the tool on a press between two pixels of the figure, which has `scale` to one of the page's. */
export function applyTool(from: Point, to: Point, scale: number): Promise<void> {
  return tool.value === "crop" ? crop(from, to) : addPlace(tool.value, to, scale);
}
