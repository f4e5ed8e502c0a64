import { FileButton } from "../parts/FileButton";
import { RemoveButton } from "../parts/RemoveButton";
import { choose, givenValues } from "../state/edits";
import { labelOf } from "../state/words";
import type { ControlProps } from "./Labelled";

export function FileControl({ field: { name }, described }: ControlProps) {
  const [file] = givenValues(name);
  return (
    <div class="preference">
      <FileButton id={described.id} option={name}>
        {file ?? "Choose a file"}
      </FileButton>
      {file && (
        <RemoveButton
          what={`the ${labelOf(name).toLowerCase()}`}
          onRemove={() => choose(name, [])}
        />
      )}
    </div>
  );
}
