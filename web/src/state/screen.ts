// What the user's screen and settings are.

import { signal, type ReadonlySignal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const isLight = media("(prefers-color-scheme: light)");
export const prefersStillness = media("(prefers-reduced-motion: reduce)");
export const isTouch = media("(hover: none)");
/** Too narrow for a column on each side of the board. The styles have the same width. */
export const isNarrow = media("(max-width: 1039px)");

export const pixelRatio = signal(devicePixelRatio);

(function watchPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  present.addEventListener("change", watchPixelRatio, { once: true });
})();
