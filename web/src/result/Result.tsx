import { decision } from "../board/steps";
import type { Summary } from "../engine/types";
import { Further } from "../parts/Further";
import { Warnings } from "../parts/Warnings";
import { isNarrow, isTouch } from "../state/screen";
import { picture } from "../state/session";
import { Legend } from "./Legend";
import { Terms } from "./Terms";
import { Why } from "./Why";

/** What a click does, after "Click" or "Tap". */
const CLICKS: Record<string, string> = {
  walk: "a square to see why the piece went there",
  distance: "a cell to draw a shortest route to it",
  sweep: "a start to open its walk",
  place: "a piece to go to its turn",
  board: "a cell to read it close up",
};

function hint({ command, hasBoard }: Summary): string {
  const [click, zoom] = isTouch.value ? ["Tap", "pinch"] : ["Click", "scroll"];
  if (!hasBoard) return `${click} a walk to open it.`;
  return `Drag to move, ${zoom} to zoom. ${click} ${CLICKS[command] ?? "a cell"}.`;
}

function Caption({ summary: { caption, aNumber } }: { summary: Summary }) {
  if (!aNumber || !caption.startsWith(aNumber)) return <p class="prose">{caption}</p>;
  return (
    <p class="prose">
      <a href={`https://oeis.org/${aNumber}`} target="_blank" rel="noreferrer">
        {aNumber}
      </a>
      {caption.slice(aNumber.length)}
    </p>
  );
}

export function Result() {
  if (!picture.value) return null;
  const { summary, isPreview } = picture.value;
  // A narrow screen has room for only one of them, and the step is what was just asked about.
  const why = decision.value && (
    <section>
      <Why decision={decision.value} />
    </section>
  );
  return (
    <>
      {isNarrow.value && why}
      <section class="summary">
        {isPreview && <p class="name">A first look, at a smaller part</p>}
        {summary.name && !isPreview && <p class="name">{summary.name}</p>}
        {summary.title && <h2 aria-live="polite">{summary.title}</h2>}
        <Caption summary={summary} />
        <Legend />
        <Warnings warnings={summary.warnings} />
        {!isPreview && <Further />}
      </section>
      {!isNarrow.value && why}
      {!why && (
        <section>
          <p class="prose">{hint(summary)}</p>
        </section>
      )}
      <Terms />
    </>
  );
}
