import { stage } from "./camera";
import { pointed, pointer } from "./pointing";

/** Pixels between the pointer and its tip. */
const OFFSET = 16;

/** The facts of what is pointed at, beside the pointer and inside the stage. */
export function Tip() {
  const [left, top] = pointer.value?.at ?? [0, 0];
  const isKeyboard = pointer.value?.isKeyboard ?? false;
  const [first, ...rest] = pointed.value?.text.split(" · ") ?? [];
  const { width, height } = stage.value;
  const isLow = top > height - 5 * OFFSET;
  const place = {
    left: `${left}px`,
    top: `${top + (isLow ? -OFFSET : OFFSET)}px`,
    translate: `${(-100 * left) / width}% ${isLow ? "-100%" : "0"}`,
  };
  return (
    <>
      {isKeyboard && <div class="sight" style={{ left: `${left}px`, top: `${top}px` }} />}
      <div aria-live={isKeyboard ? "polite" : "off"}>
        {first && (
          <p class="tip" style={place}>
            <b>{first}</b>
            {rest.map((part) => ` · ${part}`)}
          </p>
        )}
      </div>
    </>
  );
}
