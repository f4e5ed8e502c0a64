import { CopyButton } from "../parts/CopyButton";
import { form } from "../state/session";

/** Each word is a box, so that a row ends at a space and not among a flag's dashes. */
function Words({ line }: { line: string }) {
  return (
    <code>{line.split(" ").flatMap((word, index) => [index > 0 && " ", <span>{word}</span>])}</code>
  );
}

export function CommandLine() {
  const line = form.value?.commandLine;
  return (
    <section class="command" aria-label="Command">
      <p class="caption">The same on the command line</p>
      <div class="copyable">
        {line ? <Words line={line} /> : <span class="help">None until the rule is right.</span>}
        {line && (
          <CopyButton class="link" label="Copy the command" text={() => line}>
            Copy
          </CopyButton>
        )}
      </div>
    </section>
  );
}
