import type { Pairs } from "../engine/types";
import { replace } from "../state/edits";
import { labelOf } from "../state/words";
import { Sentence } from "./Sentence";

/** The options that a warning spells out as its remedy, as in `--board diagonal`. */
function remedy(warning: string): Pairs {
  const flags = /`(--[^`]+)`/.exec(warning)?.[1] ?? "";
  return [...flags.matchAll(/--([a-z-]+) ([^\s']+)/g)].map(([, key = "", value = ""]) => [
    key,
    value,
  ]);
}

export function Warnings({ warnings }: { warnings: string[] }) {
  return [...new Set(warnings)].map((warning) => {
    const pairs = remedy(warning);
    const settings = pairs.map(([key, value]) => `“${labelOf(key)}” to ${value}`);
    return (
      <p key={warning} class="warning">
        <Sentence text={warning} />
        {pairs.length > 0 && (
          <button
            class="link"
            onClick={() =>
              replace(
                pairs.map(([key]) => key),
                pairs,
              )
            }
          >
            Set {settings.join(" and ")}
          </button>
        )}
      </p>
    );
  });
}
