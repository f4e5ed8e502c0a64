import { useSignal } from "@preact/signals";
import { DownloadMenu } from "./download/DownloadMenu";
import { CopyButton } from "./parts/CopyButton";
import { FileButton } from "./parts/FileButton";
import { Segments } from "./parts/Segments";
import { Search } from "./search/Search";
import { address, notice, show } from "./state/address";
import { openMade } from "./state/edits";
import { SHOWS } from "./state/link";
import { isNarrow } from "./state/screen";
import { shownAs } from "./state/session";
import { capitalised } from "./state/words";

function openRandom() {
  const seed = Math.floor(Math.random() * 2 ** 32);
  void openMade((api) => api.random(seed));
}

function showAs(chosen: string) {
  show.value = SHOWS.find((name) => name === chosen) ?? "board";
  if (shownAs.value !== chosen) {
    notice.value = "The board shows one subject. Open one of the panels, under “Compare”.";
  }
}

export function Header() {
  const isFinding = useSignal(false);
  return (
    <header>
      <h1>
        <span class="chess" aria-hidden="true">
          ♞
        </span>
        hoofprint
      </h1>
      {isNarrow.value && (
        <button aria-expanded={isFinding.value} onClick={() => (isFinding.value = true)}>
          Find
        </button>
      )}
      {(!isNarrow.value || isFinding.value) && (
        <Search takesFocus={isNarrow.value} onDone={() => (isFinding.value = false)} />
      )}
      <button onClick={openRandom}>{isNarrow.value ? "Random" : "Random rule"}</button>
      <FileButton title="A picture, a recipe, a trace, values, a theme, a font or a translation">
        {isNarrow.value ? "Open" : "Open a file"}
      </FileButton>
      <div class="leaving">
        <Segments
          label="View"
          choices={SHOWS.map((value) => ({ value, label: capitalised(value) }))}
          value={shownAs.value}
          onChoose={showAs}
        />
        <CopyButton class="plain" text={address}>
          Copy link
        </CopyButton>
        <DownloadMenu />
      </div>
    </header>
  );
}
