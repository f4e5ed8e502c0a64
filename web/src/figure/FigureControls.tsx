import { namesIn, Options } from "../controls/Controls";
import { Fold } from "../parts/Fold";
import { Warnings } from "../parts/Warnings";
import { picture } from "../state/session";
import { Comparing } from "./Comparing";
import { sheet } from "./sheet";
import { Sizes } from "./Sizes";

const FIRST = ["theme", "colormap", "hide", "mark", "close-up"];

export function FigureControls() {
  const rest = () => [...namesIn("page"), ...namesIn("look")].filter((it) => !FIRST.includes(it));
  const warnings = [picture.value?.summary.warnings, sheet.value?.warnings];
  return (
    <>
      <Sizes />
      <Warnings warnings={warnings.flatMap((some) => some ?? [])} />
      <div class="fields first">
        <Options names={FIRST} isBrief />
      </div>
      <Fold title="Words, colours and sizes" options={rest}>
        <Options names={rest()} />
      </Fold>
      <section class="comparing" aria-labelledby="comparing">
        <h2 id="comparing">Compare</h2>
        <Comparing />
      </section>
    </>
  );
}
