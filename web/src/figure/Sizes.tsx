import type { Pairs } from "../engine/types";
import { Segments } from "../parts/Segments";
import { recipe } from "../state/address";
import { replace } from "../state/edits";

const KEYS = ["size", "width", "cell", "dpi", "font-size"];

const SIZES: { label: string; help: string; pairs: Pairs }[] = [
  { label: "Slide", help: "The usual size, 16 to 9", pairs: [] },
  { label: "Column", help: "A journal’s column, 85 mm wide", pairs: [["width", "85mm"]] },
  {
    label: "Poster",
    help: "A sheet of A1",
    pairs: [
      ["size", "A1-landscape"],
      ["dpi", "150"],
    ],
  },
  { label: "Square", help: "1080 by 1080 pixels", pairs: [["size", "1080x1080"]] },
];

/** The sizes that most people need. If the user has set another, none of them is chosen. */
export function Sizes() {
  const spelt = (pairs: Pairs) => pairs.map(String).sort().join();
  const given = spelt(recipe.value.pairs.filter(([key]) => KEYS.includes(key)));
  return (
    <Segments
      label="Size for"
      choices={SIZES.map(({ label, help }) => ({ value: label, label, help }))}
      value={SIZES.find(({ pairs }) => spelt(pairs) === given)?.label}
      onChoose={(chosen) => replace(KEYS, SIZES.find(({ label }) => label === chosen)?.pairs ?? [])}
    />
  );
}
