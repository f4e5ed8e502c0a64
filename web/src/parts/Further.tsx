import { go } from "../state/address";
import { picture, problem, work } from "../state/session";

/** The button that computes more of the subject, if there is more. */
export function Further() {
  const { further, command } = picture.value?.summary ?? {};
  if (!further) return null;
  // Until then, the picture is not of the recipe that the controls show.
  const isReady = work.value === "done" && !problem.value;
  return (
    <button aria-disabled={!isReady} onClick={() => isReady && go(further, "extended")}>
      {command === "walk" ? "Keep going" : "Compute further"}
    </button>
  );
}
