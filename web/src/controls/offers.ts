// The names that a formula's field offers as one types.

import type { Field, Word } from "../engine/types";
import { fieldNamed } from "../state/edits";
import { vocabulary } from "../state/words";

export interface Offer extends Word {
  /** What is put in the field, where the name stands alone and where it is part of a formula. */
  alone: string;
  inFormula: string;
}

/** The functions that ask about the walk before a move, which only a key or a filter may call. */
const OF_A_MOVE = ["visited", "lastvisit", "earlier"];

function named(word: Word): Offer {
  const inFormula = word.name.replaceAll("-", "_");
  const needsValue = word.usage.startsWith(`${word.name}=`);
  return { ...word, alone: needsValue ? `${word.name}=` : word.name, inFormula };
}

function called(word: Word): Offer {
  return { ...word, alone: `${word.name}(`, inFormula: `${word.name}(` };
}

export function offersFor(field: Field): Offer[] {
  const { keys = [], filters = [], variables = [], functions = [] } = vocabulary.value ?? {};
  const names = field.kind === "Players" ? (fieldNamed("piece")?.choices ?? []) : field.choices;
  const choices = names.map((name) => named({ name, usage: name, help: "" }));
  switch (field.kind) {
    case "PreferenceList":
      return [...[...keys, ...variables].map(named), ...functions.map(called)];
    case "ExpressionList":
      return [...[...filters, ...keys, ...variables].map(named), ...functions.map(called)];
    case "Expression":
      return [...choices, ...functions.filter(({ name }) => !OF_A_MOVE.includes(name)).map(called)];
    default:
      return choices;
  }
}

/** The offers that would complete the name before `caret`, each with the text that it makes. */
export function completions(text: string, caret: number, offers: Offer[]) {
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  const isAlone = after === "" && /^[a-z-]*$/i.test(before);
  const begun = isAlone ? before : (/[a-z_]\w*$/i.exec(before)?.[0] ?? "");
  if (begun === "" && !isAlone) return [];
  const made = offers.map((offer) => ({ offer, word: isAlone ? offer.alone : offer.inFormula }));
  const fitting = made.filter(({ word }) => word.startsWith(begun.toLowerCase()));
  // A name that is whole needs no list to hide what is under its field.
  if (fitting.length === 1 && fitting[0]?.word === begun) return [];
  return fitting.map(({ offer, word }) => {
    const head = before.slice(0, before.length - begun.length) + word;
    return { offer, text: head + after, caret: head.length };
  });
}
