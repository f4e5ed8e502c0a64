// What is under the pointer, and what a click there does.

import { effect, signal } from "@preact/signals";
import { newestOnly } from "../engine/newest";
import type { Point, Shot, Spot } from "../engine/types";
import { go } from "../state/address";
import { choose } from "../state/edits";
import { askOf, picture, type Picture } from "../state/session";
import { closeIn, isClose, isPlaying, shot, stage } from "./camera";
import { goToStep } from "./steps";

/** Where on the stage a mouse, a finger or the keyboard points. */
export const pointer = signal<{ at: Point; isKeyboard: boolean } | undefined>();
export const pointed = signal<Spot | undefined>();

function inFrame([left, top]: Point, { size }: Shot): Point {
  const ratio = size[0] / stage.peek().width;
  return [left * ratio, top * ratio];
}

const look = newestOnly(async ([of, seen, at]: [Picture, Shot, Point]) => {
  const spot = await askOf(of, (api) => api.spotAt(seen, inFrame(at, seen)));
  pointed.value = pointer.value && spot;
});

effect(() => {
  if (pointer.value && picture.value && shot.value) {
    look([picture.value, shot.value, pointer.value.at]);
  } else {
    pointed.value = undefined;
  }
});

export async function click(at: Point): Promise<void> {
  const [of, seen] = [picture.value, shot.value];
  if (!of || !seen) return;
  const pixel = inFrame(at, seen);
  if (of.summary.command === "sweep") {
    const walk = await askOf(of, (api) => api.walkAt(seen, pixel));
    if (walk) go(walk, "opened");
    return;
  }
  // A square that is not visited yet leads to the step that will visit it.
  const spot = await askOf(of, async (api) => {
    const now = await api.spotAt(seen, pixel);
    return now?.step === undefined ? api.spotAt({ ...seen, step: undefined }, pixel) : now;
  });
  if (!spot) return;
  if (of.summary.command === "distance") {
    if (spot.isReached) choose("to", [spot.square], "extended");
  } else if (spot.step !== undefined) {
    isPlaying.value = false;
    goToStep(spot.step, "closeIn");
  } else if (!isClose.value) {
    closeIn(spot.centre);
  }
}
