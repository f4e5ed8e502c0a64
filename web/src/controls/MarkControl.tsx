import { RemoveButton } from "../parts/RemoveButton";
import { choose, type, valuesOf } from "../state/edits";
import type { ControlProps } from "./Labelled";
import { TextInput } from "./TextInput";

/** A row for each mark, with its place and its words, and then an empty row. */
export function MarkControl({ field: { name }, described }: ControlProps) {
  const marks = valuesOf(name).filter(Boolean);
  const rows = [...marks, ""];

  function edit(index: number, place: string, words: string) {
    type(name, rows.with(index, words ? `${place}:${words}` : place).filter(Boolean));
  }

  return rows.map((mark, index) => {
    const [, place = "", words = ""] = /^([^:]*):?(.*)$/s.exec(mark) ?? [];
    return (
      <div class="preference mark" key={index}>
        <TextInput
          described={index === 0 ? described : { "aria-label": `Place of mark ${index + 1}` }}
          value={place}
          placeholder={mark ? "" : "a square, step=307, end or largest"}
          onType={(text) => edit(index, text, words)}
        />
        {mark && (
          <>
            <TextInput
              described={{ "aria-label": `Words of mark ${index + 1}` }}
              value={words}
              placeholder="its words"
              onType={(text) => edit(index, place, text)}
            />
            <RemoveButton
              what={`mark ${index + 1}`}
              onRemove={() => choose(name, marks.toSpliced(index, 1))}
            />
          </>
        )}
      </div>
    );
  });
}
