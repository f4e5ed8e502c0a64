// Lays out the options that the engine says apply. A few come first, and the rest fold away.

import type { FunctionComponent } from "preact";
import type { Field, Section } from "../engine/types";
import { Fold } from "../parts/Fold";
import { Segments } from "../parts/Segments";
import { changeCommand, fieldNamed } from "../state/edits";
import { form } from "../state/session";
import { capitalised, vocabulary } from "../state/words";
import { BoardControl, boardName } from "./BoardControl";
import { Labelled, type ControlProps } from "./Labelled";
import { MarkControl } from "./MarkControl";
import { OptionControl } from "./OptionControl";
import { PieceControl } from "./PieceControl";
import { PreferControl } from "./PreferControl";

/** The options that most people need, for each command that the board can show. */
const FIRST: Record<string, string[]> = {
  walk: ["columns", "origin", "outcome", "board", "piece", "prefer", "only", "start", "visits"],
  distance: ["board", "piece", "radius", "start", "to", "obstacles"],
  sweep: ["starts", "report", "vary", "board", "piece", "prefer", "only"],
  place: ["board", "piece", "players", "radius", "avoid"],
  board: ["board", "value", "values", "radius"],
};
/** Those of them whose label does not say enough. */
const EXPLAINED = ["columns", "origin", "outcome", "players", "vary", "value", "report", "avoid"];

const OWN_CONTROLS: Record<string, FunctionComponent<ControlProps>> = {
  board: BoardControl,
  mark: MarkControl,
  piece: PieceControl,
  prefer: PreferControl,
};

function firstNames(): string[] {
  return FIRST[form.value?.command ?? ""] ?? [];
}

/** The options of a section, but for those that come first. */
export function namesIn(section: Section): string[] {
  const names = form.value?.fields.filter((it) => it.section === section).map(({ name }) => name);
  return names?.filter((name) => !firstNames().includes(name)) ?? [];
}

export const lookNames = () => namesIn("look");

function Option({ field, isBrief }: { field: Field; isBrief: boolean }) {
  const Control = OWN_CONTROLS[field.name] ?? OptionControl;
  return (
    <Labelled field={field} isBrief={isBrief} detail={field.name === "board" ? boardName() : ""}>
      {(described) => <Control field={field} described={described} />}
    </Labelled>
  );
}

export function Options({ names, isBrief = false }: { names: string[]; isBrief?: boolean }) {
  const fields = names.flatMap((name) => fieldNamed(name) ?? []);
  return fields.map((field) => (
    <Option key={field.name} field={field} isBrief={isBrief && !EXPLAINED.includes(field.name)} />
  ));
}

function Folded({ title, section }: { title: string; section: Section }) {
  const names = () => namesIn(section);
  return names().length === 0 ? null : (
    <Fold title={title} options={names}>
      <Options names={names()} />
    </Fold>
  );
}

export function RuleControls() {
  const commands = (vocabulary.value?.commands ?? []).filter(({ name }) => name in FIRST);
  const choices = commands.map(({ name, help }) => ({
    value: name,
    // "Board" is the label of the numbering, just below.
    label: name === "board" ? "Values" : capitalised(name),
    help,
  }));
  return (
    <>
      <Segments
        label="What to compute"
        choices={choices}
        value={form.value?.command}
        onChoose={changeCommand}
      />
      <div class="fields first">
        <Options names={firstNames()} isBrief />
      </div>
      <Folded title="More of the rule" section="rule" />
      <Folded title="Terms" section="terms" />
    </>
  );
}

export function LookControls() {
  return (
    <div class="fields">
      <Options names={lookNames()} />
    </div>
  );
}
