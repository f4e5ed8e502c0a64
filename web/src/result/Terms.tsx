import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { drawn } from "../board/camera";
import { asProblem } from "../engine/engine";
import type { Problem, Terms as FirstTerms } from "../engine/types";
import { CopyButton } from "../parts/CopyButton";
import { Complaint } from "../parts/Sentence";
import type { Picture } from "../state/session";

/** The OEIS finds nothing for more terms than an entry shows. */
const MOST_SEARCHED = 12;

function searchFor(values: string[]): string {
  return `https://oeis.org/search?q=${values.slice(0, MOST_SEARCHED).join(",")}`;
}

export function Terms() {
  // They are asked for once the picture is on the canvas, so that they never delay it.
  const shown = useComputed(() => drawn.value?.of);
  const found = useSignal<{ of: Picture; terms?: FirstTerms; fault?: Problem } | undefined>();
  useSignalEffect(() => {
    const of = shown.value;
    of?.engine
      .ask((api) => api.terms())
      .then(
        (terms) => of === shown.peek() && (found.value = { of, terms }),
        (thrown: unknown) => !of.engine.isSpent && (found.value = { of, fault: asProblem(thrown) }),
      );
  });
  if (!found.value) return null;
  const { of, terms, fault } = found.value;
  const values = terms?.values ?? [];
  return (
    <section aria-label="Terms" aria-busy={of !== shown.value}>
      <div class="heading">
        <h2>{values.length > 0 ? `Terms from a(${terms?.firstIndex ?? ""})` : "Terms"}</h2>
        {values.length > 0 && (
          <>
            <CopyButton class="link" label="Copy the terms" text={() => values.join(", ")}>
              Copy
            </CopyButton>
            <a class="link" href={searchFor(values)} target="_blank" rel="noreferrer">
              Search the OEIS
            </a>
          </>
        )}
      </div>
      {fault && <Complaint id="terms-fault" problem={fault} />}
      {terms && (
        <p class="terms">
          {values.join(", ")}
          {values.length > 0 && !terms.areAll && ",\u00a0…"}
          {values.length === 0 && (terms.areAll ? "There are none." : "None was found in time.")}
        </p>
      )}
    </section>
  );
}
