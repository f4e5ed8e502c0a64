import { useSignal } from "@preact/signals";
import { CopyButton } from "./parts/CopyButton";
import { Search } from "./search/Search";
import { address } from "./state/address";
import { openMade } from "./state/edits";
import { isNarrow } from "./state/screen";

function openRandom() {
  const seed = Math.floor(Math.random() * 2 ** 32);
  void openMade((api) => api.random(seed));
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
      <CopyButton class="primary" text={address}>
        Copy link
      </CopyButton>
    </header>
  );
}
