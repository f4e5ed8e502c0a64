// Keeps the canvas drawn. Until a new frame comes, the last one is moved to where it now belongs.

import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { newestOnly } from "../engine/newest";
import type { Shot } from "../engine/types";
import { paint } from "../parts/Bitmap";
import { view } from "../state/address";
import { askOf, picture, type Picture } from "../state/session";
import { camera, drawn, pixelOf, scale, shot, stage } from "./camera";

/** The shot that `drawn` is of. */
let drawnShot: Shot | undefined;

const draw = newestOnly(async ([of, wanted]: [Picture, Shot]) => {
  const frame = await askOf(of, (api) => api.frame(wanted));
  if (of !== picture.value || !shot.value) return;
  if (frame) {
    drawnShot = wanted;
    drawn.value = { ...frame, of };
  } else if (wanted === shot.value) {
    // The view is past a limit, and a notice has said so.
    view.value = undefined;
  }
});

/** Whether the canvas shows just what is asked for. */
export function isSharp(): boolean {
  return drawn.value?.of === picture.value && drawnShot === shot.value;
}

export function Canvas() {
  const canvas = useRef<HTMLCanvasElement>(null);

  useSignalEffect(() => {
    if (picture.value && shot.value) draw([picture.value, shot.value]);
  });

  useSignalEffect(() => {
    if (drawn.value && canvas.current) paint(canvas.current, drawn.value.pixels);
  });

  const [frame, now] = [drawn.value, camera.value];
  let transform = "none";
  if (frame && now && !isSharp() && frame.of.summary.hasBoard) {
    const { width, height } = stage.value;
    const [left, top] = pixelOf([frame.camera.x, frame.camera.y], now);
    const growth = (scale.value * frame.camera.cells) / width;
    transform = `translate(${left - width / 2}px, ${top - height / 2}px) scale(${growth})`;
  }
  return (
    <canvas ref={canvas} class="pixels" style={{ transform }} data-sharp={String(isSharp())} />
  );
}
