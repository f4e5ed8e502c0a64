// The files that a recipe may name. They last as long as the tab.

import type { Pairs, Request } from "../engine/types";
import { isLight } from "./screen";

export type Files = Map<string, Uint8Array>;

const PREFIX = "hoofprint/file/";
/** The storage takes no larger file. */
const MOST_STORED_BYTES = 2e6;

function stored(): Files {
  try {
    const own = Object.entries<string>(sessionStorage).filter(([key]) => key.startsWith(PREFIX));
    const bytes = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return new Map(own.map(([key, text]) => [key.slice(PREFIX.length), bytes(text)]));
  } catch {
    return new Map();
  }
}

const kept = stored();

export function keepFile(name: string, bytes: Uint8Array): void {
  kept.set(name, bytes);
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (bytes.length > MOST_STORED_BYTES) return;
    sessionStorage.setItem(
      PREFIX + name,
      Array.from(bytes, (it) => String.fromCharCode(it)).join(""),
    );
  } catch {
    // The storage is full or forbidden, so after a reload the page asks for the file again.
  }
}

export function isToml(name: string): boolean {
  return name.toLowerCase().endsWith(".toml");
}

export function namesFile(pairs: Pairs, name: string): boolean {
  return pairs.some(([, value]) => value.includes(name));
}

/** `pairs` with all that the engine needs to draw them. Files that are `offered` come first. */
export function requestOf(pairs: Pairs, offered: Files = new Map()): Request {
  const all = [...new Map([...kept, ...offered])];
  const named = all.filter(([name]) => namesFile(pairs, name));
  // A recipe or a theme may name any other file.
  const files = named.some(([name]) => isToml(name)) ? all : named;
  return { pairs, files, theme: isLight.value ? "light" : "dark" };
}
