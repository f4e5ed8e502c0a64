// Drags, the wheel and pinches move the camera.

import { effect } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import { camera, jumpTo, pixelOf, scale, scaleLimits, stage } from "./camera";

/** A press that strays no further than this is still a click. */
const CLICK_PIXELS = 4;

/** Gives the function that undoes it. */
export function attachGestures(element: HTMLElement): () => void {
  const surface = select(element);
  let isMoving = false;
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_PIXELS)
    .touchable(true)
    .filter((event: MouseEvent) => camera.value !== undefined && !event.button)
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      const { width, height } = stage.value;
      const [x, down] = transform.invert([width / 2, height / 2]);
      isMoving = true;
      jumpTo({ x, y: -down, cells: width / transform.k });
      isMoving = false;
    });
  // A double click would also be two clicks on a square.
  surface.call(behaviour).on("dblclick.zoom", null);

  // Whatever else moves the camera, the next gesture starts from there.
  const stopFollowing = effect(() => {
    behaviour.scaleExtent(scaleLimits());
    if (!camera.value) return;
    const transform = zoomIdentity.translate(...pixelOf([0, 0], camera.value)).scale(scale.value);
    if (!isMoving) surface.property("__zoom", transform);
  });
  return () => {
    stopFollowing();
    surface.on(".zoom", null);
  };
}
