import { go } from "../state/address";
import { isUpToDate, picture } from "../state/session";

/** The button that computes more of the subject, if there is more. */
export function Further() {
  const { further, command } = picture.value?.summary ?? {};
  if (!further) return null;
  return (
    <button
      aria-disabled={!isUpToDate.value}
      onClick={() => isUpToDate.value && go(further, "extended")}
    >
      {command === "walk" ? "Keep going" : "Compute further"}
    </button>
  );
}
