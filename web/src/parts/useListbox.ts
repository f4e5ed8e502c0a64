import { useSignal } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";

interface Options<T> {
  items: T[];
  /** Whether Enter takes the first item when no other is marked. */
  presumesFirst: boolean;
  onTake: (item: T) => void;
}

/** The behaviour of a text field with a list of offers under it, as attributes to spread. */
export function useListbox<T>({ items, presumesFirst, onTake }: Options<T>) {
  const id = useId();
  const isWanted = useSignal(false);
  const marked = useSignal(-1);
  const isOpen = isWanted.value && items.length > 0;
  const idOf = (index: number) => `${id}-${index}`;

  useEffect(() => {
    document.getElementById(idOf(marked.value))?.scrollIntoView({ block: "nearest" });
  }, [marked.value]);

  useEffect(() => {
    document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  function open() {
    isWanted.value = true;
    marked.value = presumesFirst ? 0 : -1;
  }

  function close() {
    isWanted.value = false;
  }

  function take(item: T) {
    close();
    onTake(item);
  }

  function onKeyDown(event: KeyboardEvent) {
    const item = items[marked.value];
    if (event.key === "ArrowDown" && !isOpen) open();
    else if (!isOpen) return;
    else if (event.key === "ArrowDown") marked.value = (marked.value + 1) % items.length;
    else if (event.key === "ArrowUp")
      marked.value = (Math.max(marked.value, 0) || items.length) - 1;
    else if (event.key === "Enter" && item !== undefined) take(item);
    else if (event.key === "Enter" || event.key === "Escape") close();
    else return;
    event.preventDefault();
  }

  return {
    isOpen,
    isWanted: isWanted.value,
    open,
    close,
    input: {
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-expanded": isOpen,
      "aria-controls": isOpen ? id : undefined,
      "aria-activedescendant": isOpen && marked.value >= 0 ? idOf(marked.value) : undefined,
      onKeyDown,
    } as const,
    // The field keeps the focus while the list is pressed.
    list: { id, role: "listbox", onMouseDown: (event: Event) => event.preventDefault() } as const,
    item: (item: T, index: number) =>
      ({
        id: idOf(index),
        role: "option",
        "aria-selected": index === marked.value,
        onClick: () => take(item),
      }) as const,
  };
}

/** For a field that takes no prose. */
export const VERBATIM = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
} as const;
