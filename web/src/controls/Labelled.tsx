import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Field } from "../engine/types";
import { Complaint, Sentence } from "../parts/Sentence";
import { wantedFile } from "../state/opening";
import { problem } from "../state/session";
import { inPageWords, labelOf } from "../state/words";

/** Whether a field is showing the problem. If none is, the board does. */
export const isProblemAtField = signal(false);

/** The attributes that tie a control to its option's label, help and fault. */
export interface Described {
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

export interface ControlProps {
  field: Field;
  described: Described;
}

interface Props {
  field: Field;
  /** What follows the option's label. */
  detail?: string;
  /** Whether the label says enough, so that the help shows only on request. */
  isBrief: boolean;
  children: (described: Described) => ComponentChildren;
}

/** An option's control, with its label above and the library's help or complaint below. */
export function Labelled({ field, detail, isBrief, children }: Props) {
  const id = `option-${field.name}`;
  const { option, isOutOfMemory } = problem.value ?? {};
  const isOwn = option === field.name && !isOutOfMemory && !wantedFile.value;
  const fault = isOwn ? problem.value : undefined;
  const isAtFault = fault !== undefined;
  useLayoutEffect(() => {
    if (!isAtFault) return;
    isProblemAtField.value = true;
    document.getElementById(`${id}-note`)?.scrollIntoView({ block: "nearest" });
    return () => (isProblemAtField.value = false);
  }, [isAtFault]);
  return (
    <div class="field" data-option={field.name} data-kind={field.kind}>
      <label for={id} title={isBrief ? inPageWords(field.help) : undefined}>
        {labelOf(field.name)}
        {detail && `: ${detail}`}
      </label>
      {children({ id, "aria-describedby": `${id}-note`, "aria-invalid": isAtFault })}
      {fault ? (
        <Complaint id={`${id}-note`} problem={fault} />
      ) : (
        <p id={`${id}-note`} class="help" hidden={isBrief}>
          <Sentence text={field.help} />
        </p>
      )}
    </div>
  );
}
