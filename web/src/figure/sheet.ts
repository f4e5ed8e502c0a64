// The figure of the picture, as a download would give it.

import { effect, signal } from "@preact/signals";
import { asProblem, Ended } from "../engine/engine";
import { newestOnly } from "../engine/newest";
import type { Pixels, Problem, Sheet } from "../engine/types";
import { picture, problem, shownAs, work, type Picture } from "../state/session";

/** A larger figure is shown at this many pixels. */
const MOST_PIXELS = 6e6;

/** What is on the Figure view's canvas. */
export const sheet = signal<(Sheet & { of: Picture; pixels: Pixels }) | undefined>();
const failure = signal<{ of: Picture; fault: Problem } | undefined>();

const draw = newestOnly(async (of: Picture) => {
  if (of !== picture.value) return;
  try {
    const made = await of.engine.ask((api) => api.still(MOST_PIXELS));
    sheet.value = { ...made, of };
  } catch (thrown) {
    if (!(thrown instanceof Ended)) failure.value = { of, fault: asProblem(thrown) };
  }
});

effect(() => {
  const of = picture.value;
  if (of && shownAs.value === "figure" && sheet.peek()?.of !== of) draw(of);
});

// Some faults, such as a close-up of no square, come to light only as the page is laid out.
effect(() => {
  const { of, fault } = failure.value ?? {};
  if (fault && of === picture.value && work.value === "done")
    problem.value = problem.peek() ?? fault;
});
