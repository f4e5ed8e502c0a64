import { ticks } from "d3-array";
import { view } from "../state/address";
import { picture } from "../state/session";
import { grouped } from "../state/words";
import { pixelOf, scale, stage } from "./camera";

/** Pixels: the height of the lower axis, the width of a digit, and the room between labels. */
const GUTTER = 22;
const DIGIT = 7.2;
const GAP = 34;

/** Round whole numbers from `low` to `high`, with at least `room` cells for each. */
function marks(low: number, high: number, room: number): number[] {
  const count = (high - low) / Math.max(room * 1.4, 1);
  return ticks(low, high, count).filter(Number.isInteger);
}

/** The coordinates of the cells along the left and the lower edge, once the view has been moved. */
export function Axes() {
  const [from, summary, { width, height }] = [view.value, picture.value?.summary, stage.value];
  if (!from || !summary?.hasBoard) return null;
  const [shear, rowHeight] = summary.row;
  const [halfWide, halfHigh] = [from.cells / 2, height / 2 / scale.value];
  const [lowest, highest] = [(from.y - halfHigh) / rowHeight, (from.y + halfHigh) / rowHeight];
  const rows = marks(lowest, highest, GAP / scale.value);
  // Each row of hexagons starts further right, so x is that of the lowest row in view.
  const shift = shear * Math.round(lowest + (GUTTER / scale.value + 0.3) / rowHeight);
  const [left, right] = [from.x - halfWide - shift, from.x + halfWide - shift];
  const widest = (values: number[]) =>
    DIGIT * Math.max(2, ...values.map((value) => grouped(Math.round(value)).length));
  const columns = marks(left, right, (widest([left, right]) + GAP / 3) / scale.value);
  const side = widest(rows) + 10;
  return (
    <svg class="axes" aria-hidden="true">
      <path d={`M0 0H${side}V${height - GUTTER}H${width}V${height}H0Z`} />
      {rows.map((y) => {
        const [, top] = pixelOf([0, y * rowHeight], from);
        const fits = top > 8 && top < height - GUTTER - 4;
        return (
          fits && (
            <text key={y} x={side - 5} y={top} text-anchor="end">
              {grouped(y)}
            </text>
          )
        );
      })}
      {columns.map((x) => {
        const [middle] = pixelOf([x + shift, 0], from);
        const fits = middle > side && middle < width - widest([x]) / 2;
        return (
          fits && (
            <text key={`x${x}`} x={middle} y={height - GUTTER / 2} text-anchor="middle">
              {grouped(x)}
            </text>
          )
        );
      })}
    </svg>
  );
}
