import type { Problem } from "../engine/types";
import { capitalised, inPageWords } from "../state/words";

/** Words of the library's, with what they put between backticks set as code. */
export function Sentence({ text }: { text: string }) {
  const opensWithFile = /^\S+\.\w/.test(text);
  const parts = (opensWithFile ? text : capitalised(text)).split("`");
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? <code key={index}>{part}</code> : inPageWords(part),
      )}
    </>
  );
}

/** A problem under its own field, with the fault marked if it is in a formula. */
export function Complaint({ id, problem }: { id: string; problem: Problem }) {
  const [before, fault, after] = problem.quote ?? [];
  return (
    <p id={id} class="complaint" role="alert">
      {problem.quote && (
        <code class="quote">
          {before}
          <mark>{fault || " "}</mark>
          {after}
        </code>
      )}
      <Sentence text={problem.message} />
    </p>
  );
}
