import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useListbox, VERBATIM } from "../parts/useListbox";
import { endTyping, recipe } from "../state/address";
import { completions, type Offer } from "./offers";
import type { Described } from "./Labelled";

interface Props {
  described: Described;
  value: string;
  placeholder?: string;
  isCode?: boolean;
  offers?: Offer[];
  onType: (text: string) => void;
}

/** A field that sets an option at each keystroke, and offers names. */
export function TextInput({ described, value, placeholder, isCode, offers = [], onType }: Props) {
  const input = useRef<HTMLInputElement>(null);
  // An emptied field stays empty while one types, though its option has gone back to the default.
  const draft = useSignal<{ text: string; of: unknown } | undefined>();
  const caret = useSignal(0);
  const text = draft.value?.of === recipe.value ? draft.value.text : value;

  function edit(typed: string, at: number) {
    onType(typed);
    draft.value = { text: typed, of: recipe.value };
    caret.value = at;
  }

  const items = completions(text, caret.value, offers);
  const box = useListbox({
    items,
    presumesFirst: false,
    onTake(taken) {
      if (input.current) input.current.value = taken.text;
      input.current?.setSelectionRange(taken.caret, taken.caret);
      edit(taken.text, taken.caret);
    },
  });

  return (
    <div class="offering">
      <input
        ref={input}
        {...VERBATIM}
        {...described}
        {...(offers.length > 0 && box.input)}
        class={isCode ? "code" : undefined}
        value={text}
        placeholder={placeholder}
        onInput={({ currentTarget }) => {
          edit(currentTarget.value, currentTarget.selectionStart ?? 0);
          box.open();
        }}
        onClick={({ currentTarget }) => {
          caret.value = currentTarget.selectionStart ?? 0;
          if (text === "") box.open();
        }}
        onBlur={() => {
          box.close();
          draft.value = undefined;
          endTyping();
        }}
      />
      {box.isOpen && (
        <ul class="offers" aria-label="Names" {...box.list}>
          {items.map((item, index) => (
            <li key={item.offer.usage} {...box.item(item, index)}>
              <code>{item.offer.usage}</code>
              <small>{item.offer.help}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
