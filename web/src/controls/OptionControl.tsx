// The control of any option, chosen by its kind alone.

import { useSignal } from "@preact/signals";
import { RemoveButton } from "../parts/RemoveButton";
import { choose, givenValues, type, valuesOf } from "../state/edits";
import { shownAs } from "../state/session";
import { labelOf } from "../state/words";
import { FileControl } from "./FileControl";
import type { ControlProps } from "./Labelled";
import { offersFor } from "./offers";
import { TextInput } from "./TextInput";

const PROSE_AND_COUNTS = ["Text", "WholeNumber", "Decimal", "Location", "Color"];
/** The library's word for an empty list. */
const NONE = "none";

/** What an empty field shows. */
const EXAMPLES: Record<string, string> = {
  only: "such as !isprime(n)",
  value: "such as isprime(n)",
  to: "click a cell",
  obstacles: "such as isprime(n)",
  transform: "such as distinct,sort",
  starts: "such as 1..1000",
  vary: "such as visits=1..3",
  highlight: "such as isprime(n)",
  "close-up": "a square, step=307, end or largest",
  where: "such as x>0",
};

function Switch({ field, described }: ControlProps) {
  return (
    <input
      {...described}
      type="checkbox"
      checked={valuesOf(field.name)[0] === "true"}
      onChange={(event) => choose(field.name, [String(event.currentTarget.checked)])}
    />
  );
}

function Menu({ field: { name, kind, choices }, described }: ControlProps) {
  // Unless a theme is given, the board takes the page's own and not the library's default.
  const isTheme = kind === "Theme" && shownAs.value === "board";
  const [value = ""] = isTheme ? givenValues(name) : valuesOf(name);
  return (
    <select
      {...described}
      value={value}
      onChange={({ currentTarget }) => choose(name, [currentTarget.value].filter(Boolean))}
    >
      {(isTheme || value === "") && (
        <option value="">{isTheme ? "as the page" : "automatic"}</option>
      )}
      {[...new Set([...choices, value])].filter(Boolean).map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

function Checklist({ field: { name, choices }, described }: ControlProps) {
  const chosen = (valuesOf(name)[0] ?? "").split(",").map((choice) => choice.trim());
  function toggle(toggled: string) {
    const next = choices.filter((choice) => chosen.includes(choice) !== (choice === toggled));
    choose(name, [next.join(",") || NONE]);
  }
  return (
    <div class="checklist" role="group" id={described.id} aria-label={labelOf(name)}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="checkbox"
            checked={chosen.includes(choice)}
            onChange={() => toggle(choice)}
          />
          {choice}
        </label>
      ))}
    </div>
  );
}

/** A line for each value. An option that does not repeat has just one. */
function Lines({ field, described }: ControlProps) {
  const { name, kind, repeats } = field;
  const values = valuesOf(name).filter((value) => kind !== "ExpressionList" || value !== NONE);
  const wanted = useSignal(1);
  const lines = Array.from(
    { length: repeats ? Math.max(values.length, wanted.value) : 1 },
    (_, index) => values[index] ?? "",
  );
  return (
    <>
      {lines.map((line, index) => (
        <div class="preference" key={index}>
          <TextInput
            described={index === 0 ? described : { "aria-label": `${labelOf(name)} ${index + 1}` }}
            value={line}
            placeholder={EXAMPLES[name] ?? (kind === "Text" ? "" : field.placeholder.toLowerCase())}
            isCode={!PROSE_AND_COUNTS.includes(kind)}
            offers={offersFor(field)}
            onType={(text) => {
              wanted.value = Math.max(wanted.value, index + 1);
              type(name, lines.with(index, text).filter(Boolean));
            }}
          />
          {repeats && line && (
            <RemoveButton
              what={line}
              onRemove={() => {
                wanted.value = 1;
                choose(name, values.toSpliced(index, 1));
              }}
            />
          )}
        </div>
      ))}
      {repeats && lines.every(Boolean) && (
        <button class="link" onClick={() => (wanted.value = lines.length + 1)}>
          + Add another
        </button>
      )}
    </>
  );
}

export function OptionControl(props: ControlProps) {
  switch (props.field.kind) {
    case "Switch":
      return <Switch {...props} />;
    case "Choice":
    case "Theme":
    case "Language":
      return <Menu {...props} />;
    case "File":
      return <FileControl {...props} />;
    case "ChoiceList":
      return <Checklist {...props} />;
    default:
      return <Lines {...props} />;
  }
}
