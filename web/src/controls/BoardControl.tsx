import { extent } from "d3-array";
import type { BoardSketch } from "../engine/types";
import { Segments } from "../parts/Segments";
import { choose, valuesOf } from "../state/edits";
import { capitalised, labelOf, vocabulary } from "../state/words";
import type { ControlProps } from "./Labelled";

/** The line through a board's first squares. */
function Sketch({ path }: Pick<BoardSketch, "path">) {
  const [left = 0, right = 0] = extent(path, ([x]) => x);
  const [low = 0, high = 0] = extent(path, ([, y]) => y);
  return (
    <svg viewBox={`${left} ${-high} ${right - left} ${high - low}`} aria-hidden="true">
      <polyline points={path.map(([x, y]) => `${x},${-y}`).join(" ")} />
    </svg>
  );
}

/** The chosen board in words. */
export function boardName(): string | undefined {
  const [name] = valuesOf("board");
  return vocabulary.value?.boards.find(({ word }) => word.name === name)?.word.help;
}

export function BoardControl({ field: { name } }: ControlProps) {
  const choices = (vocabulary.value?.boards ?? []).map(({ word, path }) => ({
    value: word.name,
    label: capitalised(word.help),
    help: capitalised(word.help),
    icon: <Sketch path={path} />,
  }));
  return (
    <Segments
      class="boards"
      label={labelOf(name)}
      choices={choices}
      value={valuesOf(name)[0]}
      onChoose={(board) => choose(name, [board])}
    />
  );
}
