import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { askClerk } from "../engine/engine";
import type { CatalogueEntry } from "../engine/types";
import { useListbox, VERBATIM } from "../parts/useListbox";
import { asInput, entriesFor, type Finding } from "./findings";
import { Thumbnail } from "./Thumbnail";

const PURPOSE = "Find an OEIS entry, or paste a command or terms";

export function Search({ takesFocus, onDone }: { takesFocus: boolean; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const text = useSignal("");
  const catalogue = useSignal<CatalogueEntry[] | undefined>();
  const own = asInput(text.value);
  const items = own ? [own] : entriesFor(text.value, catalogue.value ?? []);

  function take(finding: Finding) {
    text.value = "";
    box.close();
    finding.open();
    onDone();
  }
  const box = useListbox({ items, presumesFirst: true, onTake: take });

  async function onFocus() {
    if (takesFocus) box.open();
    catalogue.value ??= await askClerk((api) => api.catalogue());
  }

  // The field itself would lose the line breaks of a b-file.
  function onPaste(event: ClipboardEvent) {
    const pasted = asInput(event.clipboardData?.getData("text") ?? "");
    if (!pasted) return;
    event.preventDefault();
    take(pasted);
  }

  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, []);

  return (
    <div class="search offering" role="search">
      <input
        ref={input}
        {...VERBATIM}
        {...box.input}
        aria-label={PURPOSE}
        placeholder={PURPOSE}
        value={text.value}
        onFocus={() => void onFocus()}
        onClick={box.open}
        onPaste={onPaste}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          box.open();
        }}
        onBlur={() => {
          box.close();
          onDone();
        }}
      />
      {takesFocus && <button onClick={onDone}>Close</button>}
      {box.isOpen && (
        <ul class="offers findings" aria-label="Findings" {...box.list}>
          {items.map((item, index) => (
            <li key={item.title} {...box.item(item, index)}>
              {item.pairs && <Thumbnail pairs={item.pairs} />}
              <span>
                {item.title}
                <small>{item.detail}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {box.isWanted && catalogue.value && items.length === 0 && (
        <p class="offers nothing" role="status">
          None of the {catalogue.value.length} entries matches. Try an A-number, an author or a
          piece.
        </p>
      )}
    </div>
  );
}
