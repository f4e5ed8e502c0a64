import { namesIn, Options } from "../controls/Controls";
import { Sizes } from "../figure/Sizes";
import { Fold } from "../parts/Fold";

const FIRST = ["animation", "chapters", "slow-steps", "duration"];

export function MotionControls() {
  const rest = () => namesIn("motion").filter((name) => !FIRST.includes(name));
  return (
    <>
      <Sizes />
      <div class="fields first">
        <Options names={FIRST} />
      </div>
      {rest().length > 0 && (
        <Fold title="More of the motion" options={rest}>
          <Options names={rest()} />
        </Fold>
      )}
    </>
  );
}
