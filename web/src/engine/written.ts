// Writes a file in a worker, and gives up early on one that grows past a size.

import type { Shown } from "../../generated/engine";
import type { Progress } from "./types";
import { video } from "./video";

export type Written =
  | { outcome: "done"; blob: Blob; warnings: string[] }
  /** It has no estimate if the work did not tell how far it had come. */
  | { outcome: "huge"; estimate?: number }
  | { outcome: "no encoder" };

export async function written(
  shown: Shown,
  format: string,
  mostBytes: number,
  progress: () => Progress,
): Promise<Written> {
  let bytes = 0;
  let huge: Written | undefined;
  function count(more: number): boolean {
    bytes += more;
    const { done, total } = progress();
    const estimate = done > 0 && done < total ? (bytes * total) / done : undefined;
    if (bytes > mostBytes) huge ??= { outcome: "huge", estimate };
    return !huge;
  }

  if (format === "mp4") {
    const figure = shown.layOut();
    const made = await video(figure, count).finally(() => figure.free());
    return huge ?? (made ? { outcome: "done", ...made } : { outcome: "no encoder" });
  }
  const parts: Blob[] = [];
  try {
    const warnings = shown.write(format, (part) => {
      if (!count(part.length)) throw new RangeError("the file is too large");
      parts.push(new Blob([part]));
    });
    return { outcome: "done", blob: new Blob(parts), warnings };
  } catch (thrown) {
    if (huge) return huge;
    throw thrown;
  }
}
