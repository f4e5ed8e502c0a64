import { useSignal } from "@preact/signals";
import { RemoveButton } from "../parts/RemoveButton";
import { choose, type, valuesOf } from "../state/edits";
import type { ControlProps } from "./Labelled";
import { offersFor } from "./offers";
import { TextInput } from "./TextInput";

interface Row {
  end: string;
  key: string;
}

const BLANK: Row = { end: "min", key: "" };

/** It splits before each `min:` or `max:`, since a half-typed key may leave a bracket open. */
function rowsOf(list: string): Row[] {
  return list.split(/,(?=\s*(?:min|max):)/).map((part) => {
    const [, end = BLANK.end, key = part] = /^\s*(min|max):(.*)$/s.exec(part) ?? [];
    return { end, key };
  });
}

function spelt(rows: Row[]): string[] {
  const filled = rows.filter(({ key }) => key !== "");
  return filled.length > 0 ? [filled.map(({ end, key }) => `${end}:${key}`).join(",")] : [];
}

export function PreferControl({ field, described }: ControlProps) {
  const [value = ""] = valuesOf(field.name);
  // A row with no key yet is no part of the recipe, so the rows are kept while they still spell it.
  const kept = useSignal<{ rows: Row[]; value?: string } | undefined>();
  const holds = kept.value && (kept.value.value ?? value) === value;
  const rows = holds && kept.value ? kept.value.rows : rowsOf(value);

  function change(next: Row[], set: typeof type) {
    const values = spelt(next);
    // With no key at all the last rule stays, as it does for a half-typed one.
    kept.value = { rows: next, value: values[0] ?? value };
    if (values.length > 0 && values[0] !== value) set(field.name, values);
  }

  return (
    <>
      {rows.map((row, index) => (
        <div class="preference" key={index}>
          <select
            aria-label={`Least or most of key ${index + 1}`}
            value={row.end}
            onChange={(event) =>
              change(rows.with(index, { ...row, end: event.currentTarget.value }), choose)
            }
          >
            <option value="min">least</option>
            <option value="max">most</option>
          </select>
          <TextInput
            described={index === 0 ? described : { "aria-label": `Key ${index + 1}` }}
            value={row.key}
            placeholder="a key or a formula"
            isCode
            offers={offersFor(field)}
            onType={(key) => change(rows.with(index, { ...row, key }), type)}
          />
          {rows.length > 1 && (
            <RemoveButton
              what={`key ${index + 1}`}
              onRemove={() => change(rows.toSpliced(index, 1), choose)}
            />
          )}
        </div>
      ))}
      <button class="link" onClick={() => change([...rows, BLANK], choose)}>
        + Break ties by
      </button>
    </>
  );
}
