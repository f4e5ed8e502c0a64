import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { asProblem } from "../engine/engine";
import type { Problem } from "../engine/types";
import { Complaint } from "../parts/Sentence";
import { VERBATIM } from "../parts/useListbox";
import { picture } from "../state/session";
import { closeIn, flyTo, zoomBy } from "./camera";

export function Toolbar() {
  const fault = useSignal<Problem | undefined>();
  const place = useSignal("");
  const id = useId();
  const shown = picture.value;
  if (!shown?.summary.hasBoard) return null;

  const goTo = async (wanted: string) => {
    try {
      const spot = await shown.engine.ask((api) => api.find(wanted));
      fault.value = undefined;
      if (spot) closeIn(spot.centre);
    } catch (thrown) {
      fault.value = asProblem(thrown);
    }
  };

  return (
    <div class="toolbar" role="group" aria-label="View">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (place.value.trim()) void goTo(place.value);
        }}
      >
        <input
          {...VERBATIM}
          aria-label="Go to"
          placeholder="Go to…"
          title="A square, a cell such as (3,-4), step=307, a(308), largest or unvisited"
          enterKeyHint="go"
          aria-describedby={fault.value && id}
          aria-invalid={fault.value !== undefined}
          value={place.value}
          onInput={(event) => {
            place.value = event.currentTarget.value;
            fault.value = undefined;
          }}
          onBlur={() => (fault.value = undefined)}
        />
        {fault.value && <Complaint id={id} problem={fault.value} />}
      </form>
      {shown.summary.hasStart && <button onClick={() => void goTo("start")}>Start</button>}
      {shown.summary.hasEnd && <button onClick={() => void goTo("end")}>End</button>}
      <button title="Show the whole board (0)" onClick={() => flyTo(undefined)}>
        All
      </button>
      <button aria-label="Zoom out" title="Zoom out (−)" onClick={() => zoomBy(1 / 2)}>
        −
      </button>
      <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => zoomBy(2)}>
        +
      </button>
    </div>
  );
}
