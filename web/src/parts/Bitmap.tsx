import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pixels } from "../engine/types";

/** Gives `canvas` the size and the content of `pixels`. */
export function paint(canvas: HTMLCanvasElement, { rgba, width }: Pixels): void {
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Pixels that the words beside them describe. Without a `width`, the styles set the size. */
export function Bitmap({ pixels, width }: { pixels: Pixels; width?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, pixels);
  }, [pixels]);
  return <canvas ref={canvas} aria-hidden="true" style={width ? { width: `${width}px` } : {}} />;
}
