import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  class?: string;
  choices: { value: string; label: string; help?: string; icon?: ComponentChildren }[];
  value: string | undefined;
  onChoose: (value: string) => void;
}

/** A row of which one is chosen. They are radio buttons, so the keyboard works as usual. */
export function Segments({ label, class: look = "segments", choices, value, onChoose }: Props) {
  const name = useId();
  return (
    <div class={look} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.help}>
          <input
            type="radio"
            name={name}
            aria-label={choice.label}
            checked={choice.value === value}
            onChange={() => onChoose(choice.value)}
          />
          {choice.icon ?? choice.label}
        </label>
      ))}
    </div>
  );
}
