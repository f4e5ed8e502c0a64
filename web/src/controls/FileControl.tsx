import { FileButton } from "../parts/FileButton";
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
        <button
          class="link remove"
          aria-label={`Remove the ${labelOf(name).toLowerCase()}`}
          onClick={() => choose(name, [])}
        >
          ×
        </button>
      )}
    </div>
  );
}
