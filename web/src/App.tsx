import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Board } from "./board/Board";
import { onPageKey } from "./board/keys";
import { StepBar } from "./board/StepBar";
import { CommandLine } from "./controls/CommandLine";
import { LookControls, lookNames, RuleControls } from "./controls/Controls";
import { Header } from "./Header";
import { Fold } from "./parts/Fold";
import { Segments } from "./parts/Segments";
import { Result } from "./result/Result";
import { Examples } from "./search/Examples";
import { isNarrow } from "./state/screen";
import { picture } from "./state/session";

const TABS = ["Result", "Rule", "Look", "Examples"].map((label) => ({ value: label, label }));

function RuleColumn() {
  return (
    <aside class="column rule" aria-label="Rule and look">
      <div class="scrolling">
        <RuleControls />
        <Fold title="Look" options={lookNames}>
          <LookControls />
        </Fold>
      </div>
      <CommandLine />
    </aside>
  );
}

function ResultColumn() {
  return (
    <aside class="column result" aria-label="Result">
      <div class="scrolling">
        <Result />
        <Examples />
      </div>
    </aside>
  );
}

/** Both columns in the room of one. */
function TabbedColumn() {
  const tab = useSignal("Result");
  return (
    <aside class="column tabbed" aria-label="Result, rule and look">
      <Segments
        label="Show"
        choices={TABS}
        value={tab.value}
        onChoose={(chosen) => (tab.value = chosen)}
      />
      <div class="scrolling" key={tab.value}>
        {tab.value === "Result" && <Result />}
        {tab.value === "Rule" && <RuleControls />}
        {tab.value === "Rule" && <CommandLine />}
        {tab.value === "Look" && <LookControls />}
        {tab.value === "Examples" && <Examples />}
      </div>
    </aside>
  );
}

export function App() {
  useEffect(() => addEventListener("keydown", onPageKey), []);
  useSignalEffect(() => {
    const title = picture.value?.summary.title;
    document.title = title ? `${title} · hoofprint` : "hoofprint";
  });
  return (
    <div class="app">
      <Header />
      {!isNarrow.value && <RuleColumn />}
      <main>
        <Board />
        <StepBar />
      </main>
      {isNarrow.value ? <TabbedColumn /> : <ResultColumn />}
    </div>
  );
}
