// What the page has to say over the picture: how the work goes, and what went wrong.

import { isAtEdge } from "../board/camera";
import { isProblemAtField } from "../controls/Labelled";
import { DownloadCard } from "../download/DownloadCard";
import type { Problem } from "../engine/types";
import { Further } from "./Further";
import { Sentence } from "./Sentence";
import { go, notice } from "../state/address";
import { fieldNamed } from "../state/edits";
import { readLink } from "../state/link";
import { wantedFile } from "../state/opening";
import {
  isUpToDate,
  picture,
  problem,
  progress,
  resume,
  shownAs,
  stop,
  work,
} from "../state/session";
import { capitalised, grouped } from "../state/words";
import { FileButton } from "./FileButton";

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

function inWords({ inFull, quote, isOutOfMemory }: Problem): string {
  if (wantedFile.value) return `This needs ${wantedFile.value}. Drop it on the page, or choose it.`;
  if (isOutOfMemory) return `${inFull}. Only the command can be given more memory.`;
  // Its further lines point at the fault, as a terminal would show it.
  return quote ? inFull.replace(/\n.*/s, "") : inFull;
}

export function Status() {
  const fault = problem.value;
  return (
    <div class="status">
      {(work.value === "computing" || work.value === "restyling") && <Working />}
      {isAtEdge.value && shownAs.value === "board" && isUpToDate.value && <Further />}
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
          {wantedFile.value && <FileButton>Choose the file</FileButton>}
          {!fieldNamed(fault.option) && !fault.isOutOfMemory && !wantedFile.value && (
            <button onClick={() => go(readLink("").pairs, "opened")}>Start afresh</button>
          )}
        </div>
      )}
      <DownloadCard />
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
