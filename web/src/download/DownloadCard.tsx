import { Sentence } from "../parts/Sentence";
import { capitalised } from "../state/words";
import { dismissDownload, download, GIF, MOST_UNASKED_BYTES, startDownload } from "./downloads";

function inBytes(bytes: number): string {
  const units = ["byte", "kilobyte", "megabyte", "gigabyte"];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  const unitDisplay = power > 0 ? "short" : "long";
  const form = {
    style: "unit",
    unit: units[power],
    unitDisplay,
    maximumSignificantDigits: 2,
  } as const;
  return (bytes / 1000 ** power).toLocaleString("en", form);
}

/** How the newest download goes. */
export function DownloadCard() {
  const made = download.value;
  switch (made?.state) {
    case undefined:
      return null;
    case "working": {
      const { stage = "computing", done = 0, total = 0 } = made.progress ?? {};
      return (
        <div class="card working download">
          <p>
            Making {made.name}
            <small>{capitalised(stage)}…</small>
          </p>
          <button onClick={dismissDownload}>Cancel</button>
          <progress aria-label="Progress of the download" value={done / Math.max(total, 1)} />
        </div>
      );
    }
    case "huge":
      return (
        <div class="card download" role="alert">
          <p>
            {made.name} will be{" "}
            {made.estimate
              ? `about ${inBytes(made.estimate)}`
              : `more than ${inBytes(MOST_UNASKED_BYTES)}`}
            .
          </p>
          <button onClick={made.goOn}>Download it</button>
          <button onClick={dismissDownload}>Cancel</button>
        </div>
      );
    case "no encoder":
      return (
        <div class="card wrong download" role="alert">
          <p>This browser cannot make an MP4 of this picture.</p>
          <button onClick={() => void startDownload(GIF)}>Download a GIF</button>
          <button onClick={dismissDownload}>Dismiss</button>
        </div>
      );
    case "done":
      return (
        <div class="card download" role="status">
          <div>
            <p>
              Made {made.name}, {inBytes(made.bytes)}.
            </p>
            {made.warnings.map((warning) => (
              <p key={warning} class="warning">
                <Sentence text={warning} />
              </p>
            ))}
          </div>
          <button onClick={dismissDownload}>Dismiss</button>
        </div>
      );
  }
}
