// Makes the picture follow the recipe. The last picture stays until the next one is ready.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { askClerk, asProblem, Ended, Engine } from "../engine/engine";
import { newestOnly } from "../engine/newest";
import type { Form, Problem, Progress, Request, Summary } from "../engine/types";
import type { Api } from "../engine/worker";
import { notice, recipe, show, step, view, type Arrival } from "./address";
import { requestOf } from "./files";
import { readLink, writeLink } from "./link";

/** A job that is done by then needs no preview. */
const MS_BEFORE_PREVIEW = 70;

/** A subject, and the engine that holds it. */
export interface Picture {
  engine: Engine;
  request: Request;
  summary: Summary;
  /** Whether it only stands in for a larger one. */
  isPreview: boolean;
}

interface Job {
  request: Request;
  arrival: Arrival;
  /** The engines that work for it, and hold nothing that is shown. */
  engines: Set<Engine>;
  isOver: boolean;
}

export const form = signal<Form | undefined>();
export const picture = signal<Picture | undefined>();
export const problem = signal<Problem | undefined>();
export const work = signal<"checking" | "restyling" | "computing" | "stopped" | "done">("checking");
export const progress = signal<Progress | undefined>();
/** Whether the picture is that of the recipe which the controls show. */
export const isUpToDate = computed(() => work.value === "done" && !problem.value);
/** The view that is shown. A comparison has no board of its own. */
export const shownAs = computed(() =>
  show.value === "board" && picture.value?.summary.command === "compare" ? "figure" : show.value,
);

let current: Job | undefined;

/** Asks the engine of `asked` about its subject. A failure becomes a notice, and gives nothing. */
export async function askOf<T>(
  asked: Picture,
  call: (api: Remote<Api>) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await asked.engine.ask(call);
  } catch (thrown) {
    if (!(thrown instanceof Ended) && asked.engine === picture.peek()?.engine) {
      notice.value = asProblem(thrown).inFull;
    }
    return undefined;
  }
}

function finish(job: Job) {
  job.isOver = true;
  for (const engine of job.engines) void engine.release();
  job.engines.clear();
}

/** After an edit the view stays, unless there is nothing left to see there. */
function keepViewIfOn({ extent: [[left, bottom], [right, top]] }: Summary) {
  const { x, y } = view.peek() ?? { x: left, y: top };
  if (x < left || x > right || y < bottom || y > top) view.value = undefined;
}

async function compute(job: Job, request: Request, isPreview: boolean) {
  const engine = Engine.take();
  job.engines.add(engine);
  if (!isPreview) engine.onProgress = (made) => (progress.value = made);
  const summary = await engine.ask((api) => api.compute(request));
  if (job.isOver) return;
  job.engines.delete(engine);
  engine.onProgress = undefined;
  void picture.peek()?.engine.release();
  batch(() => {
    picture.value = { engine, request, summary, isPreview };
    if (job.arrival === "edited" && !isPreview) keepViewIfOn(summary);
  });
}

async function preview(job: Job) {
  await new Promise((resolve) => setTimeout(resolve, MS_BEFORE_PREVIEW));
  const pairs = job.isOver ? undefined : await askClerk((api) => api.preview(job.request));
  if (pairs && !job.isOver) await compute(job, { ...job.request, pairs }, true);
}

async function computeWithPreview(job: Job) {
  work.value = "computing";
  if (job.arrival === "edited") step.value = undefined;
  // What is being extended is its own preview. A preview's faults are the whole job's too.
  if (job.arrival !== "extended") preview(job).catch(() => undefined);
  await compute(job, job.request, false);
}

/** The engine's scene changes even if the job is over by then, so the picture must follow it. */
async function restyle({ request }: Job, { engine }: Picture) {
  const styled = picture.peek()?.request;
  // A file of the same name may have changed.
  const isSame =
    styled?.theme === request.theme &&
    writeLink(styled) === writeLink(request) &&
    request.files.length === 0;
  if (isSame) return;
  work.value = "restyling";
  const summary = await engine.ask((api) => api.restyle(request));
  if (picture.peek()?.engine === engine) {
    picture.value = { engine, request, summary, isPreview: false };
  }
}

/** A link that is wrong leaves the opening picture, so that there is something to go on from. */
async function ensurePicture(job: Job) {
  if (!picture.peek()) await compute(job, requestOf(readLink("").pairs), false);
}

async function settle(job: Job, task: Promise<void>) {
  let failure: Problem | undefined;
  try {
    await task;
  } catch (thrown) {
    failure = asProblem(thrown);
  }
  if (job.isOver) return;
  if (failure) {
    problem.value = failure;
    await ensurePicture(job).catch(() => undefined);
  }
  if (job !== current) return;
  finish(job);
  work.value = "done";
  Engine.warmSpares();
}

const queueRestyling = newestOnly(async ([job, shown]: [Job, Picture]) => {
  if (!job.isOver) await settle(job, restyle(job, shown));
});

async function canRestyle({ engine, request, isPreview }: Picture, job: Job) {
  const isWhole = !isPreview && !engine.isSpent;
  return isWhole && (await askClerk((api) => api.computesLike(request, job.request)));
}

const begin = newestOnly(async (job: Job) => {
  try {
    const filled = await askClerk((api) => api.form(job.request));
    const shown = picture.peek();
    const isOnlyLook = !filled.problem && shown && (await canRestyle(shown, job));
    if (job.isOver) return;
    batch(() => {
      form.value = filled;
      problem.value = filled.problem;
      progress.value = undefined;
    });
    if (isOnlyLook) queueRestyling([job, shown]);
    else void settle(job, filled.problem ? ensurePicture(job) : computeWithPreview(job));
  } catch (thrown) {
    if (job.isOver) return;
    problem.value = asProblem(thrown);
    work.value = "done";
  }
});

export function stop(): void {
  if (!current || !["checking", "computing"].includes(work.value)) return;
  finish(current);
  work.value = "stopped";
}

export function resume(): void {
  recipe.value = { ...recipe.value, arrival: "extended" };
}

export function followRecipe(): void {
  effect(() => {
    const { pairs, arrival } = recipe.value;
    if (current) finish(current);
    current = { request: requestOf(pairs), arrival, engines: new Set(), isOver: false };
    work.value = "checking";
    begin(current);
  });
}
