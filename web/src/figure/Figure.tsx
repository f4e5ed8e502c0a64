import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { newestOnly } from "../engine/newest";
import type { Point, Spot } from "../engine/types";
import { Reduced } from "../parts/Reduced";
import { Segments } from "../parts/Segments";
import { Status } from "../parts/Status";
import { choose, givenValues } from "../state/edits";
import { picture, work } from "../state/session";
import { grouped } from "../state/words";
import { sheet } from "./sheet";
import { applyTool, spotsAt, tool, TOOLS } from "./tools";

function Tools({ pointed }: { pointed?: Spot }) {
  return (
    <div class="tools">
      <Segments
        label="What pointing makes"
        choices={TOOLS}
        value={tool.value}
        onChoose={(chosen) => (tool.value = chosen)}
      />
      <p class="help">{pointed?.text ?? TOOLS.find(({ value }) => value === tool.value)?.help}</p>
      {givenValues("crop").length > 0 && (
        <button onClick={() => choose("crop", [], "extended")}>Remove the crop</button>
      )}
    </div>
  );
}

export function Figure() {
  const press = useSignal<{ from: Point; to: Point } | undefined>();
  const pointed = useSignal<Spot | undefined>();
  const look = useMemo(
    () => newestOnly(async (at: Point[]) => void ([pointed.value] = await spotsAt(at))),
    [],
  );
  const shown = sheet.value;
  const [width, height] = shown?.size ?? [1, 1];
  const canPoint = picture.value?.summary.hasBoard ?? false;

  function pixelOf(event: PointerEvent & { currentTarget: Element }): Point {
    const box = event.currentTarget.getBoundingClientRect();
    const scale = width / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }

  function band({ from, to }: { from: Point; to: Point }) {
    const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    const [right, bottom] = [Math.max(from[0], to[0]), Math.max(from[1], to[1])];
    const sides = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    return { inset: sides.map((share) => `${100 * Math.max(share, 0)}%`).join(" ") };
  }

  return (
    <div class="desk" data-work={work.value}>
      {canPoint && <Tools pointed={pointed.value} />}
      <div class="mount">
        {shown && (
          <div
            class={canPoint ? "sheet pointable" : "sheet"}
            style={{ "--shape": width / height }}
            role="img"
            aria-label={`Figure: ${shown.of.summary.title}`}
            data-sharp={String(shown.of === picture.value)}
            onPointerDown={(event) => {
              if (!canPoint || event.button) return;
              event.currentTarget.setPointerCapture(event.pointerId);
              press.value = { from: pixelOf(event), to: pixelOf(event) };
            }}
            onPointerMove={(event) => {
              if (press.value) press.value = { ...press.value, to: pixelOf(event) };
              if (canPoint) look([pixelOf(event)]);
            }}
            onPointerUp={(event) => {
              if (press.value)
                void applyTool(
                  press.value.from,
                  pixelOf(event),
                  width / event.currentTarget.clientWidth,
                );
              press.value = undefined;
            }}
            onPointerCancel={() => (press.value = undefined)}
            onPointerLeave={() => look([])}
          >
            <Reduced pixels={shown.pixels} />
            {press.value && tool.value === "crop" && <div class="band" style={band(press.value)} />}
          </div>
        )}
      </div>
      <p class="help measure">{shown && `${grouped(width)} × ${grouped(height)} pixels`}</p>
      <Status />
    </div>
  );
}
