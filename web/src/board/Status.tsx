// What the page has to say over the board: how the work goes, and what went wrong.

import { isProblemAtField } from "../controls/Labelled";
import type { Problem } from "../engine/types";
import { Further } from "../parts/Further";
import { Sentence } from "../parts/Sentence";
import { go, notice } from "../state/address";
import { fieldNamed } from "../state/edits";
import { readLink } from "../state/link";
import { picture, problem, progress, resume, stop, work } from "../state/session";
import { capitalised, grouped } from "../state/words";
import { isAtEdge } from "./camera";

function Working() {
  const made = progress.value;
  const isCounted = made !== undefined && made.total > 1;
  return (
    <div class="card working" data-stage={made?.stage}>
      <p>
        {capitalised(made?.stage ?? "computing")}
        {isCounted ? `: ${grouped(made.done)} of ${grouped(made.total)}` : "…"}
        {picture.value?.isPreview && <small>Meanwhile, this is a smaller part.</small>}
      </p>
      {work.value === "computing" && (
        <button title="Stop computing (Escape)" onClick={stop}>
          Stop
        </button>
      )}
      <progress aria-label="Progress" value={isCounted ? made.done / made.total : 0} />
    </div>
  );
}

function inWords({ inFull, quote, missingFile, isOutOfMemory }: Problem): string {
  if (missingFile !== undefined) {
    return `This needs the file \`${missingFile}\`, which a link cannot hold. If that is a walk’s terms, paste them into the search field.`;
  }
  if (isOutOfMemory) return `${inFull}. Only the command can be given more memory.`;
  // Its further lines point at the fault, as a terminal would show it.
  return quote ? inFull.replace(/\n.*/s, "") : inFull;
}

export function Status() {
  const fault = problem.value;
  return (
    <div class="status">
      {(work.value === "computing" || work.value === "restyling") && <Working />}
      {isAtEdge.value && work.value === "done" && !fault && <Further />}
      {work.value === "stopped" && (
        <div class="card" role="status">
          <p>
            Stopped. This is {picture.value?.isPreview ? "a smaller part" : "the last picture"}.
          </p>
          <button onClick={resume}>Compute again</button>
        </div>
      )}
      {fault && !isProblemAtField.value && (
        <div class="card wrong" role="alert">
          <p>
            <Sentence text={inWords(fault)} />
          </p>
          {!fieldNamed(fault.option) && !fault.isOutOfMemory && (
            <button onClick={() => go(readLink("").pairs, "opened")}>Start afresh</button>
          )}
        </div>
      )}
      {notice.value && (
        <div class="card wrong" role="alert">
          <p>
            <Sentence text={notice.value} />
          </p>
          <button onClick={() => (notice.value = undefined)}>Dismiss</button>
        </div>
      )}
    </div>
  );
}
