// What the text in the search field may mean: a command, the terms of a walk, or entries.

import type { CatalogueEntry, Pairs } from "../engine/types";
import { go } from "../state/address";
import { openMade } from "../state/edits";
import { keepFile } from "../state/files";

export interface Finding {
  title: string;
  detail: string;
  /** Those of its thumbnail. */
  pairs?: Pairs;
  open: () => void;
}

const LEAST_TERMS = 3;

function asCommand(text: string): Finding | undefined {
  const isCommand = /^(\$\s*)?(\S*\/)?(hoofprint|render)\s|\s--[a-z]/.test(text);
  const open = () => void openMade((api) => api.fromCommand(text));
  return isCommand ? { title: "Open this command", detail: text, open } : undefined;
}

function asTerms(text: string): Finding | undefined {
  const bare = text.replace(/^#.*$/gm, "");
  const numbers = bare.match(/\d+/g) ?? [];
  if (numbers.length < LEAST_TERMS || /\p{L}/u.test(bare)) return undefined;
  // The same terms get the same name, so pasting them again mends a link that needs them.
  const name = `pasted-${numbers.length}-to-${numbers.at(-1)?.slice(0, 20) ?? ""}.txt`;
  function open() {
    keepFile(name, new TextEncoder().encode(text));
    go([["source", name]], "opened");
  }
  return { title: "Draw these terms as a walk", detail: text, open };
}

/** The command or the terms that `text` is, if it is either. */
export function asInput(text: string): Finding | undefined {
  return asCommand(text.trim()) ?? asTerms(text.trim());
}

/** The words and the numbers of `text`, without accents or capitals. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** The entries in which each word of `text` begins a word. Matches in the name come first. */
export function entriesFor(text: string, catalogue: CatalogueEntry[]): Finding[] {
  const words = wordsOf(text);
  const count = (within: string) => {
    const own = wordsOf(within);
    return words.filter((word) => own.some((it) => it.startsWith(word))).length;
  };
  return catalogue
    .filter((entry) => count(Object.values(entry).join(" ")) === words.length)
    .toSorted((one, other) => count(other.name) - count(one.name))
    .map(({ aNumber, name, author, rule }) => {
      const pairs: Pairs = [["source", aNumber]];
      const open = () => go(pairs, "opened");
      return { title: `${aNumber} · ${name}`, detail: `${author} · ${rule}`, pairs, open };
    });
}
