// Sets subjects aside, and puts them side by side.

import { signal } from "@preact/signals";
import { askClerk } from "../engine/engine";
import type { Pairs } from "../engine/types";
import { RemoveButton } from "../parts/RemoveButton";
import { go, recipe } from "../state/address";
import { fieldNamed, givenValues, openMade, replace } from "../state/edits";
import { requestOf } from "../state/files";
import { form, isUpToDate, picture } from "../state/session";

interface Aside {
  title: string;
  /** It as the value of a comparison's `source`. */
  source: string;
}

const aside = signal<Aside[]>([]);

/** Whether the pair is for a comparison's whole page, and not for one of its panels. */
function isForPage([key]: Pairs[number]): boolean {
  const section = fieldNamed(key)?.section;
  const isOwn = key === "crop" || key === "caption";
  const isShared = key === "theme" || key === "language";
  return isShared || section === "motion" || (section === "page" && !isOwn);
}

/** Those that were set aside, and then the present subject unless it is among them. */
async function withPresent(): Promise<Aside[]> {
  const title = picture.value?.summary.title ?? "";
  const request = requestOf(recipe.value.pairs.filter((pair) => !isForPage(pair)));
  const pairs = await askClerk((api) => api.asPanel(request));
  const source = pairs.find(([key]) => key === "source")?.[1] ?? "{}";
  const isAmong = aside.value.some((other) => other.source === source);
  return isAmong ? aside.value : [...aside.value, { title, source }];
}

async function compare() {
  aside.value = await withPresent();
  const sources = aside.value.map(({ source }): Pairs[number] => ["source", source]);
  const page = recipe.value.pairs.filter((pair) => isForPage(pair) && pair[0] !== "close-up");
  go([["command", "compare"], ...sources, ...page], "opened");
}

function Row({
  name,
  onRemove,
  onOpen,
}: {
  name: string;
  onRemove: () => void;
  onOpen?: () => void;
}) {
  return (
    <li>
      <span>{name}</span>
      {onOpen && (
        <button class="link" aria-label={`Open ${name}`} onClick={onOpen}>
          Open
        </button>
      )}
      <RemoveButton what={name} onRemove={onRemove} />
    </li>
  );
}

function Panels() {
  const sources = givenValues("source");
  const open = (source: string) => void openMade((api) => api.fromPanel(source));

  function remove(index: number) {
    aside.value = aside.value.filter(({ source }) => source !== sources[index]);
    const [one = "{}", ...more] = sources.toSpliced(index, 1);
    if (more.length === 0) open(one);
    else
      replace(
        ["source"],
        [one, ...more].map((source) => ["source", source]),
      );
  }

  return (
    <ul class="panels">
      {sources.map((source, index) => (
        <Row
          key={index}
          name={aside.value.find((it) => it.source === source)?.title ?? source}
          onOpen={() => open(source)}
          onRemove={() => remove(index)}
        />
      ))}
    </ul>
  );
}

export function Comparing() {
  if (form.value?.command === "compare") return <Panels />;
  return (
    <>
      <ul class="panels">
        {aside.value.map(({ title, source }, index) => (
          <Row
            key={source}
            name={title}
            onRemove={() => (aside.value = aside.value.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <div class="buttons">
        <button
          disabled={!isUpToDate.value}
          onClick={() => void withPresent().then((all) => (aside.value = all))}
        >
          Set this aside
        </button>
        {aside.value.length > 0 && (
          <button disabled={!isUpToDate.value} onClick={() => void compare()}>
            Show side by side
          </button>
        )}
      </div>
      <p class="help">Set a subject aside, then change the rule or open another.</p>
    </>
  );
}
