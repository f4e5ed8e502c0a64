import { useLayoutEffect, useRef } from "preact/hooks";
import { Bitmap } from "../parts/Bitmap";
import { Sentence } from "../parts/Sentence";
import { Status } from "../parts/Status";
import { picture, work } from "../state/session";
import {
  advance,
  isRunning,
  isSlides,
  position,
  projected,
  refusal,
  rewind,
  screen,
  seek,
  skip,
  toggleRunning,
} from "./player";

/** A presenter's remote sends Page Down and Page Up. */
const KEYS: Record<string, () => void> = {
  " ": advance,
  Enter: advance,
  PageDown: advance,
  ArrowRight: () => skip(1),
  ArrowDown: () => skip(1),
  ArrowLeft: () => skip(-1),
  ArrowUp: () => skip(-1),
  PageUp: () => skip(-1),
  Home: () => seek(0),
  End: () => seek(Infinity),
};

function onKeyDown(event: KeyboardEvent) {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
}

function Bar({ onPresent }: { onPresent: () => void }) {
  if (!projected.value) return <div class="steps" />;
  const { frames, fps } = projected.value;
  const index = Math.min(position.value, frames - 1);
  const seconds = (count: number) => (count / fps).toFixed(1);
  const told = isSlides.value
    ? `slide ${index + 1} of ${frames}`
    : `${seconds(index)} of ${seconds(frames)} s`;
  return (
    <div class="steps" role="group" aria-label="Player">
      {isSlides.value ? (
        <>
          <button aria-label="Previous slide" onClick={() => skip(-1)}>
            ‹
          </button>
          <button aria-label="Next slide" onClick={() => skip(1)}>
            ›
          </button>
        </>
      ) : (
        <button class="primary play" onClick={toggleRunning}>
          {isRunning.value ? "Pause" : "Play"}
        </button>
      )}
      <input
        type="range"
        aria-label="Frame shown"
        aria-valuetext={told}
        min={0}
        max={frames - 1}
        value={index}
        style={{ "--share": `${(100 * index) / Math.max(frames - 1, 1)}%` }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="of told">{told}</span>
      {document.fullscreenEnabled && (
        <button title="Fill the screen, from the beginning" onClick={onPresent}>
          Present
        </button>
      )}
    </div>
  );
}

export function Animation() {
  const mount = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry)
        screen.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (mount.current) observer.observe(mount.current);
    return () => observer.disconnect();
  }, []);

  async function present() {
    await mount.current?.requestFullscreen();
    mount.current?.focus();
    rewind();
  }

  const frame = projected.value;
  const isSharp = frame?.of === picture.value && frame?.index === position.value;
  return (
    <>
      <div class="desk" data-work={work.value}>
        <div
          ref={mount}
          class="mount theatre"
          style={{ "--backing": frame?.background }}
          role="application"
          aria-label={`Animation: ${picture.value?.summary.title ?? "not drawn yet"}`}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={advance}
        >
          {frame && (
            <div
              class="sheet"
              style={{ "--shape": frame.size[0] / frame.size[1] }}
              data-sharp={String(isSharp)}
            >
              <Bitmap pixels={frame.pixels} />
            </div>
          )}
          {refusal.value && (
            <p class="prose" role="status">
              <Sentence text={refusal.value} />
            </p>
          )}
        </div>
        <Status />
      </div>
      <Bar onPresent={() => void present()} />
    </>
  );
}
