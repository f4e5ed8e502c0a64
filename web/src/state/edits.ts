// Reads and changes the options of the recipe.

import type { Remote } from "comlink";
import { askClerk, asProblem } from "../engine/engine";
import type { Field, Pairs } from "../engine/types";
import type { Api } from "../engine/worker";
import { go, notice, recipe, type Arrival } from "./address";
import { requestOf } from "./files";
import { form } from "./session";

function valuesIn(pairs: Pairs, name: string): string[] {
  return pairs.filter(([key]) => key === name).map(([, value]) => value);
}

/** The field of the option `name`, if the page offers it for this recipe. */
export function fieldNamed(name: string | undefined): Field | undefined {
  return form.value?.fields.find((field) => field.name === name);
}

/** What the user gave the option. */
export function givenValues(name: string): string[] {
  return valuesIn(recipe.value.pairs, name);
}

/** What the user gave the option, or else what the entry or the default gives it. */
export function valuesOf(name: string): string[] {
  const given = givenValues(name);
  return given.length > 0 ? given : valuesIn(form.value?.values ?? [], name);
}

/** The pairs that an edit starts from. What a wrong link brought, and no field can mend, goes. */
function editable(): Pairs {
  const isStray = (key: string) => form.value?.refused.includes(key) && !fieldNamed(key);
  return recipe.value.pairs.filter(([key]) => !isStray(key));
}

/** `pairs` with their entry spelt out, so that one of the entry's options can be taken back. */
function withoutEntry(pairs: Pairs): Pairs {
  const spelt = form.value?.withoutEntry ?? [];
  const own = pairs.filter(([key]) => key !== "source");
  return [...spelt.filter(([key]) => valuesIn(own, key).length === 0), ...own];
}

/** The pairs of the recipe, with these values for one option. */
export function withValues(name: string, values: string[]): Pairs {
  const pairs = editable();
  const isEntrys = values.length === 0 && valuesIn(form.value?.fromEntry ?? [], name).length > 0;
  const others = (isEntrys ? withoutEntry(pairs) : pairs).filter(([key]) => key !== name);
  return orCommand([...others, ...values.map((value): Pairs[number] => [name, value])]);
}

/** An address with no pairs is the opening one. */
function orCommand(pairs: Pairs): Pairs {
  return pairs.length > 0 ? pairs : [["command", form.value?.command ?? "walk"]];
}

/** Puts `pairs` in the place of all that was given for `keys`. */
export function replace(keys: string[], pairs: Pairs): void {
  go(orCommand([...editable().filter(([key]) => !keys.includes(key)), ...pairs]), "edited");
}

/** Sets an option by a click. With no values, its default decides. */
export function choose(name: string, values: string[], arrival: Arrival = "edited"): void {
  go(withValues(name, values), arrival);
}

/** Sets an option by a keystroke. */
export function type(name: string, values: string[]): void {
  go(withValues(name, values), "edited", name);
}

/** Opens the recipe that the engine makes, or tells why it makes none. */
export async function openMade(make: (api: Remote<Api>) => Promise<Pairs>): Promise<void> {
  try {
    go(await askClerk(make), "opened");
  } catch (thrown) {
    notice.value = asProblem(thrown).inFull;
  }
}

export function changeCommand(command: string): void {
  const request = requestOf(form.value?.withoutEntry ?? []);
  void openMade((api) => api.recast(request, command));
}
