import { useSignal } from "@preact/signals";
import { notice } from "../state/address";

const MS_OF_THANKS = 1500;

interface Props {
  text: () => string;
  class: string;
  label?: string;
  children: string;
}

export function CopyButton({ text, class: look, label, children }: Props) {
  const isCopied = useSignal(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      isCopied.value = true;
      setTimeout(() => (isCopied.value = false), MS_OF_THANKS);
    } catch {
      notice.value = `The browser does not let this page copy. Here is the text: ${text()}`;
    }
  }
  return (
    <button class={`copy ${look}`} aria-label={label} onClick={() => void copy()}>
      <span hidden={isCopied.value}>{children}</span>
      <span role="status">{isCopied.value && "Copied"}</span>
    </button>
  );
}
