// The engine's side of a worker. It holds at most one subject.

import { expose, transfer } from "comlink";
import * as engine from "../../generated/engine";
import type { Point, Progress, Request, Shot } from "./types";

const MS_BETWEEN_REPORTS = 100;
const MOST_TERMS = 40;
/** Views wait while terms are sought, and a query may keep very few. */
const MS_FOR_TERMS = 500;

let memory: WebAssembly.Memory | undefined;
let held: engine.Shown | undefined;

function shown(): engine.Shown {
  if (!held) throw new Error("nothing is computed");
  return held;
}

const api = {
  async start(module: WebAssembly.Module, report: (progress: Progress) => void) {
    ({ memory } = await engine.default({ module_or_path: module }));
    let last = { stage: "", time: 0 };
    engine.listen((stage, done, total) => {
      const time = performance.now();
      if (stage === last.stage && time < last.time + MS_BETWEEN_REPORTS) return;
      last = { stage, time };
      report({ stage, done, total });
    });
  },

  vocabulary: engine.vocabulary,
  catalogue: engine.catalogue,
  form: engine.form,
  fromCommand: engine.fromCommand,
  random: engine.random,
  recast: engine.recast,
  preview: engine.preview,
  computesLike: engine.computesLike,

  compute(request: Request) {
    api.forget();
    held = new engine.Shown(request);
    return held.summary();
  },
  restyle(request: Request) {
    shown().restyle(request);
    return shown().summary();
  },
  /** Drops the subject, and gives the bytes of memory that the worker keeps all the same. */
  forget() {
    held?.free();
    held = undefined;
    return memory?.buffer.byteLength ?? 0;
  },

  frame(shot: Shot) {
    const frame = shown().frame(shot);
    return transfer(frame, [frame.pixels.rgba.buffer]);
  },
  spotAt: (shot: Shot, [x, y]: Point) => shown().spotAt(shot, x, y),
  walkAt: (shot: Shot, [x, y]: Point) => shown().walkAt(shot, x, y),
  find: (place: string) => shown().find(place),
  decision: (step: number, weighs: boolean) => shown().decision(step, weighs),
  terms: () => shown().terms(MOST_TERMS, MS_FOR_TERMS),
};

export type Api = typeof api;

expose(api);
