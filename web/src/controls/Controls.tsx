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
import { OptionControl } from "./OptionControl";
import { PieceControl } from "./PieceControl";
import { PreferControl } from "./PreferControl";

/** The options that most people need, for each command that the board can show. */
const FIRST: Record<string, string[]> = {
  walk: ["board", "piece", "prefer", "only", "start", "visits"],
  distance: ["board", "piece", "radius", "start", "to"],
  sweep: ["starts", "report", "vary", "board", "piece", "prefer", "only"],
  place: ["board", "piece", "players", "radius", "avoid"],
  board: ["board", "value", "radius"],
};
/** Those of them whose label does not say enough. */
const EXPLAINED = ["players", "vary", "value", "report", "avoid"];

const OWN_CONTROLS: Record<string, FunctionComponent<ControlProps>> = {
  board: BoardControl,
  piece: PieceControl,
  prefer: PreferControl,
};

function firstNames(): string[] {
  return FIRST[form.value?.command ?? ""] ?? [];
}

function foldedNames(section: Section): string[] {
  const names = form.value?.fields.filter((it) => it.section === section).map(({ name }) => name);
  return names?.filter((name) => !firstNames().includes(name)) ?? [];
}

export const lookNames = () => foldedNames("look");

function Option({ field }: { field: Field }) {
  const Control = OWN_CONTROLS[field.name] ?? OptionControl;
  const isBrief = firstNames().includes(field.name) && !EXPLAINED.includes(field.name);
  return (
    <Labelled field={field} isBrief={isBrief} detail={field.name === "board" ? boardName() : ""}>
      {(described) => <Control field={field} described={described} />}
    </Labelled>
  );
}

function Options({ names }: { names: string[] }) {
  const fields = names.flatMap((name) => fieldNamed(name) ?? []);
  return fields.map((field) => <Option key={field.name} field={field} />);
}

function Folded({ title, section }: { title: string; section: Section }) {
  const names = () => foldedNames(section);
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
        <Options names={firstNames()} />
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
