import { drawn } from "../board/camera";
import type { LegendLine } from "../engine/types";
import { Bitmap } from "../parts/Bitmap";
import { pixelRatio } from "../state/screen";

function bands(colors: string[]): string {
  const share = 100 / colors.length;
  const stops = colors.map((color, index) => `${color} 0 ${(index + 1) * share}%`);
  return `linear-gradient(to right, ${stops.join()})`;
}

function Line({ line: { text, symbol, colors, ends } }: { line: LegendLine }) {
  if (ends) {
    return (
      <li class="bar">
        <div style={{ background: bands(colors) }} />
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </li>
    );
  }
  if (!symbol) return <li class="help">{text}</li>;
  return (
    <li>
      <span class="symbol">
        <Bitmap pixels={symbol} width={symbol.width / pixelRatio.value} />
      </span>
      {text}
    </li>
  );
}

export function Legend() {
  return (
    <ul class="legend" aria-label="Legend">
      {drawn.value?.legend.map((line, index) => (
        <Line key={index} line={line} />
      ))}
    </ul>
  );
}
