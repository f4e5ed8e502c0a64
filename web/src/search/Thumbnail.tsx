import { effect, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { drawn } from "../board/camera";
import { standingEngine } from "../engine/engine";
import type { Pairs, Pixels, Request, Shot } from "../engine/types";
import { Bitmap } from "../parts/Bitmap";
import { requestOf } from "../state/files";
import { isLight, pixelRatio } from "../state/screen";
import { shownAs } from "../state/session";

/** Markers and text are this much of their size on the board. */
const SMALLNESS = 0.3;
/** It is drawn at least this fine and shown smaller, since thin lines would otherwise break up. */
const LEAST_PIXEL_RATIO = 2;

const askPainter = standingEngine();
const painted = new Map<string, Pixels>();
/** They are painted one after another, so that one that is no longer wanted can be skipped. */
let queue: Promise<unknown> = new Promise((resolve) =>
  effect(() => {
    if (drawn.value ?? shownAs.value !== "board") resolve(undefined);
  }),
);

async function paint(request: Request, shot: Shot): Promise<Pixels> {
  const key = JSON.stringify([request, shot]);
  const pixels =
    painted.get(key) ??
    (await askPainter(async (api) => {
      await api.compute({ ...request, pairs: (await api.preview(request)) ?? request.pairs });
      return (await api.frame(shot)).pixels;
    }));
  painted.set(key, pixels);
  return pixels;
}

/** A small picture of a recipe, which is computed once it comes into sight. */
export function Thumbnail({ pairs }: { pairs: Pairs }) {
  const frame = useRef<HTMLSpanElement>(null);
  const pixels = useSignal<Pixels | undefined>();

  useEffect(() => {
    let isInSight = false;
    const observer = new IntersectionObserver((entries) => {
      const { isIntersecting, target } = entries.at(-1) ?? {};
      isInSight = isIntersecting ?? false;
      if (!target) return;
      const ratio = Math.max(pixelRatio.value, LEAST_PIXEL_RATIO);
      const shot: Shot = {
        size: [Math.round(target.clientWidth * ratio), Math.round(target.clientHeight * ratio)],
        pixelRatio: SMALLNESS * ratio,
        headroom: 0,
        weighs: false,
      };
      queue = queue
        .then(async () => isInSight && (pixels.value = await paint(requestOf(pairs), shot)))
        // An entry is of use without its thumbnail too.
        .catch(() => undefined);
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      isInSight = false;
      observer.disconnect();
    };
  }, [JSON.stringify(pairs), isLight.value]);

  return (
    <span ref={frame} class="thumbnail">
      {pixels.value && <Bitmap pixels={pixels.value} />}
    </span>
  );
}
