import { useSignal } from "@preact/signals";
import type { Leap, LeapGrid } from "../engine/types";
import { ARROWS } from "../parts/arrows";
import { choose, type, valuesOf } from "../state/edits";
import { form } from "../state/session";
import type { ControlProps } from "./Labelled";
import { TextInput } from "./TextInput";

/** The cells around the piece. It is one stop for the Tab key, and the arrow keys move within it. */
function Grid({ grid, onPiece }: { grid: LeapGrid; onPiece: (piece: string) => void }) {
  const focused = useSignal("1,0");
  const isHex = grid.leaps.some(({ centre }) => !Number.isInteger(centre[0]));

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }, { cell: [x, y] }: Leap) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = `[data-cell="${x + arrow[0]},${y + arrow[1]}"]`;
    event.currentTarget.parentElement?.querySelector<HTMLElement>(next)?.focus();
  }

  return (
    <div class={isHex ? "leaps hex" : "leaps"} role="group" aria-label="Leaps">
      {grid.leaps.map((leap) => {
        const [[x, y], cell] = [leap.cell, leap.cell.join()];
        return (
          <button
            key={cell}
            class={(x + y) % 2 ? "odd" : undefined}
            style={{ "--x": leap.centre[0], "--y": leap.centre[1] }}
            data-cell={cell}
            aria-label={`Leap to ${x}, ${y}`}
            aria-pressed={leap.isMade}
            aria-disabled={cell === "0,0"}
            tabIndex={cell === focused.value ? 0 : -1}
            onFocus={() => (focused.value = cell)}
            onKeyDown={(event) => onKeyDown(event, leap)}
            onClick={() => leap.toggled && onPiece(leap.toggled)}
          >
            {cell === "0,0" && <span class="chess">{grid.symbol.replace("♟", "●")}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function PieceControl({ field: { name, choices }, described }: ControlProps) {
  const [piece = ""] = valuesOf(name);
  const isNamed = choices.includes(piece);
  const grid = form.value?.grid;
  const isOnlyLeap = grid?.leaps.some((leap) => leap.isMade && !leap.toggled);
  return (
    <div class="piece">
      {grid && <Grid grid={grid} onPiece={(toggled) => choose(name, [toggled])} />}
      <div>
        <select
          {...described}
          value={isNamed ? piece : ""}
          onChange={(event) => choose(name, [event.currentTarget.value])}
        >
          {!isNamed && <option value="">other</option>}
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
        <TextInput
          described={{ ...described, id: undefined, "aria-label": "Piece, as leaps" }}
          value={isNamed ? "" : piece}
          placeholder="or 1,7"
          isCode
          onType={(text) => type(name, [text].filter(Boolean))}
        />
        {grid && <p class="help">Click a cell to add {isOnlyLeap ? "" : "or remove "}a leap.</p>}
      </div>
    </div>
  );
}
