// The keys of the board, and those that work anywhere outside a field.

import type { Point } from "../engine/types";
import { ARROWS } from "../parts/arrows";
import { shownAs, stop } from "../state/session";
import { camera, flyTo, nudge, stage, zoomBy } from "./camera";
import { click, pointer } from "./pointing";
import { stepBy, steps, togglePlay } from "./steps";

/** Pixels that an arrow key moves the sight over a plot. */
const SIGHT_STRIDE = 8;

function isPlain(event: KeyboardEvent): boolean {
  return !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}

/** Where the keyboard points: the middle of a board, or wherever it was left on a plot. */
function sight(): Point {
  const { width, height } = stage.value;
  return !camera.value && pointer.value?.isKeyboard ? pointer.value.at : [width / 2, height / 2];
}

export function showSight(at = sight()): void {
  pointer.value = { at, isKeyboard: true };
}

function move([right, up]: Point) {
  const [[left, top], { width, height }] = [sight(), stage.value];
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  if (camera.value) {
    nudge([right, up]);
    showSight();
  } else {
    showSight([
      within(left + right * SIGHT_STRIDE, width),
      within(top - up * SIGHT_STRIDE, height),
    ]);
  }
}

function isStepping({ key, shiftKey }: KeyboardEvent): boolean {
  return steps.value !== undefined && !shiftKey && (key === "ArrowLeft" || key === "ArrowRight");
}

export function onBoardKey(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!isPlain(event) || isStepping(event)) return;
  if (arrow) move(arrow);
  else if (event.key === "Enter") void click(sight());
  else if (event.key === " ") togglePlay();
  else return;
  event.preventDefault();
}

export function onPageKey(event: KeyboardEvent): void {
  if (!isPlain(event)) return;
  if (event.key === "Escape") stop();
  if (shownAs.value !== "board") return;
  if (event.target instanceof Element && event.target.closest("input, select")) return;
  if (isStepping(event)) stepBy(event.key === "ArrowLeft" ? -1 : 1);
  else if (event.key === "+" || event.key === "=") zoomBy(2);
  else if (event.key === "-") zoomBy(1 / 2);
  else if (event.key === "0") flyTo(undefined);
  else return;
  event.preventDefault();
}
