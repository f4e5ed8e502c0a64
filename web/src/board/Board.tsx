import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../engine/types";
import { Status } from "../parts/Status";
import { picture, work } from "../state/session";
import { Axes } from "./Axes";
import { drawn, isPlaying, stage } from "./camera";
import { Canvas } from "./Canvas";
import { attachGestures } from "./gestures";
import { onBoardKey, showSight } from "./keys";
import { click, pointer } from "./pointing";
import { Tip } from "./Tip";
import { Toolbar } from "./Toolbar";

const KEYS =
  "Shift with an arrow key moves the view, plus and minus zoom, and Enter clicks the middle.";

function placeOf(event: MouseEvent & { currentTarget: Element }): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export function Board() {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      stage.value = { width: element.clientWidth, height: element.clientHeight };
    });
    observer.observe(element);
    const detachGestures = attachGestures(element);
    return () => {
      observer.disconnect();
      detachGestures();
      isPlaying.value = false;
      drawn.value = pointer.value = undefined;
    };
  }, []);

  const summary = picture.value?.summary;
  return (
    <div class="board" style={{ background: summary?.background }} data-work={work.value}>
      <div
        ref={surface}
        class={summary?.hasBoard ? "surface movable" : "surface"}
        role="application"
        aria-label={`Board: ${summary?.title ?? "not drawn yet"}`}
        aria-describedby="board-keys"
        tabIndex={0}
        onKeyDown={onBoardKey}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && showSight()}
        onBlur={() => (pointer.value = undefined)}
        onPointerMove={(event) => {
          pointer.value = event.buttons ? undefined : { at: placeOf(event), isKeyboard: false };
        }}
        onPointerLeave={(event) => event.pointerType !== "touch" && (pointer.value = undefined)}
        onClick={(event) => {
          pointer.value = { at: placeOf(event), isKeyboard: false };
          void click(placeOf(event));
        }}
      >
        <Canvas />
        <Axes />
        <Tip />
      </div>
      <p id="board-keys" class="keys">
        {KEYS}
      </p>
      <Toolbar />
      <Status />
    </div>
  );
}
