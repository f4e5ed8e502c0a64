import { useSignal } from "@preact/signals";
import { VERBATIM } from "../parts/useListbox";
import { picture } from "../state/session";
import { capitalised, grouped } from "../state/words";
import { isPlaying } from "./camera";
import { goToStep, shownStep, stepBy, steps, togglePlay } from "./steps";

export function StepBar() {
  const typed = useSignal<string | undefined>();
  // The room is kept at the start, so that the first picture is drawn only once.
  if (!picture.value) return <div class="steps" />;
  if (!steps.value) return null;
  const { name, first, last } = steps.value;
  const share = (shownStep.value - first) / Math.max(last - first, 1);

  function seek(wanted: number) {
    isPlaying.value = false;
    goToStep(wanted);
  }

  function onType(text: string) {
    typed.value = text;
    const wanted = Number(text.replace(/[,\s]/g, "") || NaN);
    if (Number.isSafeInteger(wanted)) seek(wanted);
  }

  return (
    <div class="steps" role="group" aria-label={`${capitalised(name)}s`}>
      <button
        aria-label={`Previous ${name}`}
        title={`Previous ${name} (←)`}
        onClick={() => stepBy(-1)}
      >
        ‹
      </button>
      <button class="primary play" onClick={togglePlay}>
        {isPlaying.value ? "Pause" : "Play"}
      </button>
      <button aria-label={`Next ${name}`} title={`Next ${name} (→)`} onClick={() => stepBy(1)}>
        ›
      </button>
      <input
        type="range"
        aria-label={`${capitalised(name)} shown`}
        min={first}
        max={last}
        value={shownStep.value}
        style={{ "--share": `${100 * share}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          seek(valueAsNumber < last ? valueAsNumber : Infinity)
        }
      />
      <label>
        {name}
        <input
          {...VERBATIM}
          inputMode="numeric"
          style={{ width: `${grouped(last).length + 2.5}ch` }}
          value={typed.value ?? grouped(shownStep.value)}
          onInput={(event) => onType(event.currentTarget.value)}
          onBlur={() => (typed.value = undefined)}
        />
      </label>
      <span class="of">of {grouped(last)}</span>
    </div>
  );
}
