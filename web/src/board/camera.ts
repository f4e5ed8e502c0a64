// Where the user looks, and the ways to move there.

import { computed, signal } from "@preact/signals";
import { interpolateZoom } from "d3-interpolate";
import type { Camera, Frame, Point, Shot } from "../engine/types";
import { step, view } from "../state/address";
import { pixelRatio, prefersStillness } from "../state/screen";
import { picture, shownAs, type Picture } from "../state/session";

/** Pixels a cell: the most, enough for its number and its key, and the least that shows a number. */
const LARGEST_CELL = 220;
const CLOSE_CELL = 76;
const NUMBERED_CELL = 30;
/** How far out one may go, as a multiple of the whole view. */
const MOST_MARGIN = 4;
/** The pixels at the top that the whole board leaves to the toolbar. */
const HEADROOM = 32;
/** On a stage with a side of fewer pixels than this, markers and lines get this share of their size. */
const SMALL_STAGE = 480;
const SMALL_MARKERS = 0.75;
const MS_OF_FLIGHT = 450;
/** The most pixels of a frame. A larger screen gets a stretched one. */
const MOST_PIXELS = 12e6;

/** The board's room, in pixels of the page. */
export const stage = signal({ width: 0, height: 0 });
/** What is on the canvas. */
export const drawn = signal<(Frame & { of: Picture }) | undefined>();
export const isPlaying = signal(false);

/** With no board there is none, since a plot cannot be moved. */
export const camera = computed(() =>
  picture.value?.summary.hasBoard ? (view.value ?? drawn.value?.whole) : undefined,
);

/** Pixels of the page from one cell to the next. */
export const scale = computed(() => stage.value.width / (camera.value?.cells ?? Infinity));
export const isClose = computed(() => scale.value >= NUMBERED_CELL);

/** Whether the user has come so near the edge of a window that what lies beyond is in view. */
export const isAtEdge = computed(() => {
  const summary = picture.value?.summary;
  if (!view.value || !summary?.hasBoard || summary.command === "walk") return false;
  const [low, high] = summary.extent;
  const [[left, bottom], [right, top]] = [pixelOf(low, view.value), pixelOf(high, view.value)];
  return left > 0 || top > 0 || right < stage.value.width || bottom < stage.value.height;
});

/** What the engine is to draw. */
export const shot = computed((): Shot | undefined => {
  const { width, height } = stage.value;
  const summary = picture.value?.summary;
  if (!summary || shownAs.value !== "board" || Math.min(width, height) < 32) return undefined;
  const ratio = Math.min(pixelRatio.value, Math.sqrt(MOST_PIXELS / (width * height)));
  return {
    size: [Math.round(width * ratio), Math.round(height * ratio)],
    pixelRatio: ratio * (Math.min(width, height) < SMALL_STAGE ? SMALL_MARKERS : 1),
    headroom: Math.round(ratio * Math.min(HEADROOM, height / 8)),
    camera: summary.hasBoard ? view.value : undefined,
    step: step.value,
    weighs: summary.command === "walk" && !isPlaying.value,
  };
});

/** The least and the most pixels a cell. */
export function scaleLimits(): [number, number] {
  const whole = stage.value.width / (drawn.value?.whole.cells ?? 1);
  return [Math.min(whole / MOST_MARGIN, NUMBERED_CELL / 10), LARGEST_CELL];
}

/** Where a point of the plane is on the stage, as `from` sees it. */
export function pixelOf([x, y]: Point, from: Camera): Point {
  const { width, height } = stage.value;
  const cell = width / from.cells;
  return [width / 2 + (x - from.x) * cell, height / 2 - (y - from.y) * cell];
}

let flight = 0;

/** Moves at once, and ends any flight. With no camera, it shows the whole board. */
export function jumpTo(goal: Camera | undefined): void {
  cancelAnimationFrame(flight);
  view.value = goal;
}

export function flyTo(goal: Camera | undefined): void {
  const [from, to, over] = [camera.value, goal ?? drawn.value?.whole, picture.value];
  cancelAnimationFrame(flight);
  if (!from || !to || prefersStillness.value) {
    jumpTo(goal);
    return;
  }
  const between = interpolateZoom([from.x, from.y, from.cells], [to.x, to.y, to.cells]);
  const began = performance.now();
  flight = requestAnimationFrame(function fly() {
    const time = (performance.now() - began) / MS_OF_FLIGHT;
    if (picture.value !== over) return;
    const [x, y, cells] = between(time * time * (3 - 2 * time));
    view.value = time < 1 ? { x, y, cells } : goal;
    if (time < 1) flight = requestAnimationFrame(fly);
  });
}

/** Comes near enough to read the cells at `centre`, but keeps those within `reach` of it in view. */
export function closeIn([x, y]: Point, reach = 0): void {
  const { width, height } = stage.value;
  const fitting = Math.min(width, height) / (2 * reach + 2.5);
  const cell = Math.min(isClose.value ? scale.value : CLOSE_CELL, fitting);
  flyTo({ x, y, cells: width / cell });
}

/** Whether `point` is in view, and not at its very edge. */
export function isInView(point: Point): boolean {
  if (!view.value) return true;
  const [left, top] = pixelOf(point, view.value);
  const { width, height } = stage.value;
  return Math.max(Math.abs(left / width - 0.5), Math.abs(top / height - 0.5)) < 0.44;
}

export function zoomBy(factor: number): void {
  if (!camera.value) return;
  const [least, most] = scaleLimits();
  const cell = Math.min(Math.max(scale.value * factor, least), most);
  jumpTo({ ...camera.value, cells: stage.value.width / cell });
}

/** Moves by a cell if cells are large, and else by a stride of pixels. */
export function nudge([right, up]: Point): void {
  if (!camera.value) return;
  const stride = isClose.value ? 1 : (2 * NUMBERED_CELL) / scale.value;
  const { x, y, cells } = camera.value;
  const rowHeight = picture.value?.summary.row[1] ?? 1;
  jumpTo({ x: x + right * stride, y: y + up * stride * rowHeight, cells });
}
