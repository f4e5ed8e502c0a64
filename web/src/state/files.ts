// The files that a recipe may name. So far those are pasted terms, which last as long as the tab.

import type { Pairs, Request } from "../engine/types";
import { isLight } from "./screen";

const PREFIX = "hoofprint/file/";
const texts = new Map<string, string>();

export function keepFile(name: string, text: string): void {
  texts.set(name, text);
  try {
    sessionStorage.setItem(PREFIX + name, text);
  } catch {
    // The storage is full or forbidden, so after a reload the page asks for the file again.
  }
}

function textOf(name: string): string | null {
  try {
    return texts.get(name) ?? sessionStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** `pairs` with all that the engine needs to draw them. */
export function requestOf(pairs: Pairs): Request {
  const files = pairs.flatMap(([, name]): Request["files"] => {
    const text = textOf(name);
    return text === null ? [] : [[name, new TextEncoder().encode(text)]];
  });
  return { pairs, files, theme: isLight.value ? "light" : "dark" };
}
