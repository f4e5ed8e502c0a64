import { goToStep, steps } from "../board/steps";
import type { Decision, Weighed } from "../engine/types";
import { go } from "../state/address";
import { fieldNamed, withValues } from "../state/edits";
import { form } from "../state/session";
import { capitalised, grouped } from "../state/words";

/** A rider may weigh thousands of moves. */
const MOST_ROWS = 40;

function Moves({ moves }: { moves: Weighed[] }) {
  // A key whose value is always the square would repeat the first column.
  const keys = (moves[0]?.keys ?? [])
    .map(([name], index) => ({ name, index }))
    .filter(({ name }) => name !== "number");
  return (
    <div class="moves">
      <table aria-label="Moves weighed">
        <thead>
          <tr>
            <th>square</th>
            {keys.map(({ name, index }) => (
              <th key={index}>{name}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {moves.slice(0, MOST_ROWS).map((move) => (
            <tr key={move.square} class={move.isChosen ? "chosen" : move.isLegal ? "" : "barred"}>
              <td>{move.square}</td>
              {keys.map(({ index }) => (
                <td key={index}>{move.keys[index]?.[1].replace("-", "−")}</td>
              ))}
              <td class="fate">{move.text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {moves.length > MOST_ROWS && (
        <p class="help">And {grouped(moves.length - MOST_ROWS)} more.</p>
      )}
    </div>
  );
}

export function Why({ decision: { step, to, term, moves } }: { decision: Decision }) {
  const facts = [
    `${capitalised(steps.value?.name ?? "")} ${grouped(step)}`,
    term && `term a(${term})`,
    `cell (${to.cell.map(grouped).join(", ")})`,
  ];
  const canStart = moves.length > 0 && form.value?.command === "walk" && fieldNamed("start");
  return (
    <>
      <h2>{moves.length > 0 ? `Why ${to.square}?` : `Square ${to.square}`}</h2>
      <p class="prose">{facts.filter(Boolean).join(", ")}</p>
      {moves.length > 0 && <Moves moves={moves} />}
      <div class="buttons">
        {canStart && (
          <button onClick={() => go(withValues("start", [to.square]), "opened")}>Start here</button>
        )}
        <button onClick={() => goToStep(Infinity)}>Show the finished board</button>
      </div>
    </>
  );
}
