import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pixels } from "../engine/types";
import { paint } from "./Bitmap";

/** Pixels, averaged down to the room that the styles give. A browser would only sample them. */
export function Reduced({ pixels }: { pixels: Pixels }) {
  const [source, shown] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  useLayoutEffect(() => {
    const [from, to] = [source.current, shown.current];
    if (!from || !to) return;
    paint(from, pixels);
    // It is called at once, and then at each change of size.
    const observer = new ResizeObserver(() => {
      to.width = Math.min(Math.round(to.clientWidth * devicePixelRatio), from.width);
      to.height = Math.min(Math.round(to.clientHeight * devicePixelRatio), from.height);
      const context = to.getContext("2d");
      if (!context) return;
      context.imageSmoothingQuality = "high";
      context.drawImage(from, 0, 0, to.width, to.height);
    });
    observer.observe(to);
    return () => observer.disconnect();
  }, [pixels]);
  return (
    <>
      <canvas ref={source} hidden />
      <canvas ref={shown} aria-hidden="true" />
    </>
  );
}
