// Runs through the steps, turns or distances of the picture.

import { computed, effect, signal } from "@preact/signals";
import { newestOnly } from "../engine/newest";
import type { Decision } from "../engine/types";
import { recipe, step, view } from "../state/address";
import { askOf, picture, type Picture } from "../state/session";
import { closeIn, flyTo, isClose, isInView, isPlaying, jumpTo } from "./camera";

/** From far out, Play takes this long for all the steps. */
const SECONDS_OF_PLAY = 15;
/** Close up, and at the least, it makes this many steps a second. */
const SLOW_PACE = 4;

export const steps = computed(() => picture.value?.summary.steps);
/** The step that is shown, even if that is the last. */
export const shownStep = computed(() => {
  const { first = 0, last = 0 } = steps.value ?? {};
  return Math.min(Math.max(step.value ?? last, first), last);
});
/** What there is to tell of the step that was asked for. */
export const decision = signal<Decision | undefined>();

/** What the camera does once it is known where the step lands. */
let cameraMove: "follow" | "closeIn" | undefined;

function moveCamera({ to, moves }: Decision) {
  const [x, y] = to.centre;
  const isAllInView = [to, ...moves].every(({ centre }) => isInView(centre));
  if (cameraMove === "closeIn" && !(isClose.value && isAllInView)) {
    const [xs, ys] = [0, 1].map((axis) => [to, ...moves].map(({ centre }) => centre[axis] ?? 0));
    const span = (values: number[] = []) => [Math.min(...values), Math.max(...values)] as const;
    const [[left, right], [low, high]] = [span(xs), span(ys)];
    const reach = Math.max(right - left, high - low) / 2;
    // A rider may look very far, and then the square that it chose matters most.
    if (reach > 8) closeIn(to.centre, 8);
    else closeIn([(left + right) / 2, (low + high) / 2], reach);
  } else if (cameraMove === "follow" && isClose.value && view.value && !isInView(to.centre)) {
    (isPlaying.value ? jumpTo : flyTo)({ ...view.value, x, y });
  }
  cameraMove = undefined;
}

const explain = newestOnly(async ([of, asked, weighs]: [Picture, number, boolean]) => {
  const found = await askOf(of, (api) => api.decision(asked, weighs));
  if (of !== picture.value || step.value === undefined) return;
  decision.value = found;
  if (found && (asked === shownStep.value || isPlaying.value)) moveCamera(found);
});

effect(() => {
  if (!picture.value || !steps.value || step.value === undefined) decision.value = undefined;
  else explain([picture.value, shownStep.value, !isPlaying.value]);
});

/** Shows `wanted`, or the finished board if that is past the last step. */
export function goToStep(wanted: number, move: typeof cameraMove = "follow"): void {
  if (!steps.value) return;
  const { first, last } = steps.value;
  cameraMove = move;
  if (wanted === step.value && decision.value) moveCamera(decision.value);
  step.value = wanted > last ? undefined : Math.max(wanted, first);
}

export function stepBy(count: number): void {
  isPlaying.value = false;
  goToStep(shownStep.value + count);
}

export function togglePlay(): void {
  if (!steps.value) return;
  if (!isPlaying.value && shownStep.value === steps.value.last) goToStep(steps.value.first);
  isPlaying.value = !isPlaying.value;
}

recipe.subscribe(() => (isPlaying.value = false));

effect(() => {
  if (!isPlaying.value || !steps.value) return;
  const { first, last } = steps.value;
  let [position, then] = [shownStep.peek(), performance.now()];
  let tick = requestAnimationFrame(function advance() {
    const pace = isClose.value ? 0 : (last - first) / SECONDS_OF_PLAY;
    const now = performance.now();
    position += (Math.max(pace, SLOW_PACE) * (now - then)) / 1000;
    then = now;
    goToStep(Math.floor(position));
    if (step.value === undefined) isPlaying.value = false;
    else tick = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(tick);
});
