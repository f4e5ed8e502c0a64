import { useSignal } from "@preact/signals";
import { askClerk } from "../engine/engine";
import type { Outputs } from "../engine/types";
import { recipe } from "../state/address";
import { requestOf } from "../state/files";
import { isUpToDate } from "../state/session";
import { capitalised, inPageWords } from "../state/words";
import { KINDS, startDownload, type Kind } from "./downloads";

function Choice({ kind, outputs }: { kind: Kind; outputs: Outputs }) {
  const output = (name: string) => outputs.find(({ format }) => format === name);
  const refusal = output(kind.needs ?? kind.format)?.refusal;
  return (
    <button
      popovertarget="downloads"
      popovertargetaction="hide"
      disabled={refusal !== undefined}
      title={refusal && capitalised(inPageWords(refusal))}
      onClick={() => void startDownload(kind, output(kind.format)?.extension)}
    >
      {kind.label} <small>{refusal ? "there is none of this" : kind.use}</small>
    </button>
  );
}

export function DownloadMenu() {
  const outputs = useSignal<Outputs | undefined>();

  async function ask() {
    outputs.value = undefined;
    const request = requestOf(recipe.value.pairs);
    outputs.value = await askClerk((api) => api.outputs(request)).catch(() => undefined);
  }

  return (
    <>
      <button class="primary" popovertarget="downloads" onClick={() => void ask()}>
        Download
      </button>
      <div id="downloads" class="menu" popover="auto">
        {!isUpToDate.value && (
          <p class="prose">There is nothing to download until the picture is done.</p>
        )}
        {isUpToDate.value &&
          Object.entries(KINDS).map(([group, kinds]) => (
            <div key={group} role="group" aria-label={group}>
              <p class="caption">{group}</p>
              {kinds.map(
                (kind) =>
                  outputs.value && <Choice key={kind.label} kind={kind} outputs={outputs.value} />,
              )}
            </div>
          ))}
      </div>
    </>
  );
}
