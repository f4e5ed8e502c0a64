// Plays the picture's animation by the clock. Frames that the engine has no time for are skipped.

import { batch, computed, effect, signal } from "@preact/signals";
import { asProblem, Ended } from "../engine/engine";
import { newestOnly } from "../engine/newest";
import type { Film, Pixels, Sheet } from "../engine/types";
import { valuesOf } from "../state/edits";
import { pixelRatio, prefersStillness } from "../state/screen";
import { picture, shownAs, type Picture } from "../state/session";

/** While it plays, a frame has at most this many pixels, so that few are skipped. */
const MOST_PLAYING_PIXELS = 1280 * 720;

/** What is on the Animation view's canvas. */
export const projected = signal<
  (Film & Sheet & { of: Picture; index: number; pixels: Pixels }) | undefined
>();
/** Why there is no animation. */
export const refusal = signal<string | undefined>();
/** The frame that is asked for. */
export const position = signal(0);
export const isRunning = signal(false);
/** The room for a frame, in pixels of the page. */
export const screen = signal({ width: 0, height: 0 });

export const isSlides = computed(() => valuesOf("animation")[0] === "slides");
const frames = computed(() => projected.value?.frames ?? 1);
const fps = computed(() => projected.value?.fps ?? 1);

const project = newestOnly(async ([of, index, most]: [Picture, number, number]) => {
  if (of !== picture.value) return;
  try {
    const frame = await of.engine.ask((api) => api.frameAt(index, most));
    batch(() => {
      projected.value = { ...frame, of, index };
      refusal.value = undefined;
    });
  } catch (thrown) {
    if (thrown instanceof Ended || of !== picture.value) return;
    batch(() => {
      projected.value = undefined;
      refusal.value = asProblem(thrown).inFull;
    });
  }
});

export function seek(index: number): void {
  batch(() => {
    isRunning.value = false;
    position.value = Math.min(Math.max(index, 0), frames.value - 1);
  });
}

export function toggleRunning(): void {
  if (position.value >= frames.value - 1) position.value = 0;
  isRunning.value = !isRunning.value;
}

/** What a click or a presenter's "next" does. */
export function advance(): void {
  if (isSlides.value) seek(position.value + 1);
  else toggleRunning();
}

/** Goes back or on by a slide, or by a second. */
export function skip(count: number): void {
  seek(position.value + count * (isSlides.value ? 1 : fps.value));
}

export function rewind(): void {
  batch(() => {
    position.value = 0;
    isRunning.value = !isSlides.peek() && !prefersStillness.peek();
  });
}

effect(() => {
  if (picture.value && shownAs.value === "animation") rewind();
  else isRunning.value = false;
});

effect(() => {
  const { width, height } = screen.value;
  if (!picture.value || shownAs.value !== "animation" || width * height === 0) return;
  const pixels = width * height * pixelRatio.value ** 2;
  project([
    picture.value,
    position.value,
    Math.min(pixels, isRunning.value ? MOST_PLAYING_PIXELS : pixels),
  ]);
});

/** The clock waits for the first frame, so that the opening is not lost. */
const isReady = computed(() => projected.value?.of === picture.value);

effect(() => {
  if (!isRunning.value || !isReady.value) return;
  const [first, began] = [position.peek(), performance.now()];
  let tick = requestAnimationFrame(function run() {
    const index = first + Math.floor(((performance.now() - began) * fps.value) / 1000);
    if (index >= frames.value - 1) {
      seek(index);
      return;
    }
    position.value = index;
    tick = requestAnimationFrame(run);
  });
  return () => cancelAnimationFrame(tick);
});
