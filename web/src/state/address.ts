// What the user has asked for. The address holds all of it, and the history has an entry an edit.

import { batch, effect, signal } from "@preact/signals";
import type { Camera, Pairs } from "../engine/types";
import { readLink, writeLink, type Show } from "./link";

/** Browsers limit how often the address may change. */
const MS_BEFORE_WRITING = 150;

/** How the present recipe came from the one before. */
export type Arrival = "opened" | "edited" | "extended";

export const recipe = signal<{ pairs: Pairs; arrival: Arrival }>({ pairs: [], arrival: "opened" });
/** With none, the whole board is shown. */
export const view = signal<Camera | undefined>();
/** With none, the finished board is shown. */
export const step = signal<number | undefined>();
export const show = signal<Show>("board");
/** A message that is about no recipe, and stays until it is dismissed or the recipe changes. */
export const notice = signal<string | undefined>();

/** The field whose typing made the newest entry of the history. */
let typingIn: string | undefined;
let pendingWrite: number | undefined;

function present(): string {
  return writeLink({
    pairs: recipe.value.pairs,
    view: view.value,
    step: step.value,
    show: show.value,
  });
}

/** Brings the address up to date, and gives it. */
export function address(): string {
  clearTimeout(pendingWrite);
  if (location.hash !== present()) history.replaceState(null, "", present());
  return location.href;
}

/**
 * Goes to a recipe, as a new entry of the history. Keystrokes in one `field` share an entry, so
 * that Back undoes the whole edit.
 */
export function go(pairs: Pairs, arrival: Arrival, field?: string): void {
  const continues = field !== undefined && field === typingIn;
  const before = recipe.value.pairs;
  if (!continues) address();
  batch(() => {
    recipe.value = { pairs, arrival };
    notice.value = undefined;
    if (arrival === "opened") view.value = step.value = undefined;
  });
  const isSame = writeLink({ pairs }) === writeLink({ pairs: before });
  if (continues || isSame) return;
  history.pushState(null, "", present());
  typingIn = field;
}

export function endTyping(): void {
  typingIn = undefined;
}

function readAddress() {
  const link = readLink(location.hash.slice(1));
  endTyping();
  batch(() => {
    recipe.value = { pairs: link.pairs, arrival: "opened" };
    view.value = link.view;
    step.value = link.step;
    show.value = link.show ?? "board";
    notice.value = link.fault;
  });
}

export function followAddress(): void {
  readAddress();
  addEventListener("popstate", readAddress);
  effect(() => {
    present();
    clearTimeout(pendingWrite);
    pendingWrite = window.setTimeout(address, MS_BEFORE_WRITING);
  });
}
