import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { problem } from "../state/session";

interface Props {
  title: string;
  /** The options whose fields are inside. It opens when one of them is at fault. */
  options: () => string[];
  children: ComponentChildren;
}

export function Fold({ title, options, children }: Props) {
  const isOpen = useSignal(false);
  useSignalEffect(() => {
    const faulty = problem.value?.option;
    if (faulty && options().includes(faulty)) isOpen.value = true;
  });
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen.value && <div class="fields">{children}</div>}
    </details>
  );
}
