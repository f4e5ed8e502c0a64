import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Animation } from "./animation/Animation";
import { MotionControls } from "./animation/MotionControls";
import { Board } from "./board/Board";
import { onPageKey } from "./board/keys";
import { StepBar } from "./board/StepBar";
import { CommandLine } from "./controls/CommandLine";
import { LookControls, lookNames, RuleControls } from "./controls/Controls";
import { Figure } from "./figure/Figure";
import { FigureControls } from "./figure/FigureControls";
import { Header } from "./Header";
import { Fold } from "./parts/Fold";
import { Segments } from "./parts/Segments";
import { Result } from "./result/Result";
import { Examples } from "./search/Examples";
import { isNarrow } from "./state/screen";
import { picture, shownAs } from "./state/session";

/** What each view has in the middle of the page, and beside that. */
const VIEWS = {
  board: {
    name: "Result",
    Main: () => [<Board />, <StepBar />],
    Side: Result,
  },
  figure: { name: "Figure", Main: Figure, Side: FigureControls },
  animation: { name: "Motion", Main: Animation, Side: MotionControls },
};

/** A figure's controls include those of the look. */
const hasLook = () => shownAs.value !== "figure";

function RuleColumn() {
  return (
    <aside class="column rule" aria-label="Rule and look">
      <div class="scrolling">
        <RuleControls />
        {hasLook() && (
          <Fold title="Look" options={lookNames}>
            <LookControls />
          </Fold>
        )}
      </div>
      <CommandLine />
    </aside>
  );
}

function SideColumn() {
  const { name, Side } = VIEWS[shownAs.value];
  return (
    <aside class="column result" aria-label={name}>
      <div class="scrolling">
        <Side />
        {shownAs.value === "board" && <Examples />}
      </div>
    </aside>
  );
}

/** Both columns in the room of one. */
function TabbedColumn() {
  const { name, Side } = VIEWS[shownAs.value];
  const tab = useSignal(name);
  const tabs = [name, "Rule", ...(hasLook() ? ["Look"] : []), "Examples"];
  return (
    <aside class="column tabbed" aria-label="Result, rule and look">
      <Segments
        label="Show"
        choices={tabs.map((label) => ({ value: label, label }))}
        value={tab.value}
        onChoose={(chosen) => (tab.value = chosen)}
      />
      <div class="scrolling" key={tab.value}>
        {tab.value === name && <Side />}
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
  const { Main } = VIEWS[shownAs.value];
  return (
    <div class="app">
      <Header />
      {!isNarrow.value && <RuleColumn />}
      <main>
        <Main />
      </main>
      {isNarrow.value ? <TabbedColumn key={shownAs.value} /> : <SideColumn />}
    </div>
  );
}
