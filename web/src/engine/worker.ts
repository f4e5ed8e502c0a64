// The engine's side of a worker. It holds at most one subject.

import { expose, transfer } from "comlink";
import * as engine from "../../generated/engine";
import type { Point, Progress, Request, Shot } from "./types";
import { written } from "./written";

const MS_BETWEEN_REPORTS = 100;
const MOST_TERMS = 40;
/** Views wait while terms are sought, and a query may keep very few. */
const MS_FOR_TERMS = 500;

let memory: WebAssembly.Memory | undefined;
let held: engine.Shown | undefined;
let laidOut: engine.LaidOut | undefined;
let latest: Progress = { stage: "", done: 0, total: 0 };

function shown(): engine.Shown {
  if (!held) throw new Error("nothing is computed");
  return held;
}

/** The subject's figure, which is laid out only when it is first wanted. */
function figure(): engine.LaidOut {
  return (laidOut ??= shown().layOut());
}

function dropFigure() {
  laidOut?.free();
  laidOut = undefined;
}

/** The zoom at which the figure has at most so many pixels. */
function zoomFor(mostPixels: number): number {
  const [width, height] = figure().sheet().size;
  return Math.min(Math.sqrt(mostPixels / (width * height)), 1);
}

const api = {
  async start(module: WebAssembly.Module, report: (progress: Progress) => void) {
    ({ memory } = await engine.default({ module_or_path: module }));
    let last = { stage: "", time: 0 };
    engine.listen((stage, done, total) => {
      const time = performance.now();
      latest = { stage, done, total };
      if (stage === last.stage && time < last.time + MS_BETWEEN_REPORTS) return;
      last = { stage, time };
      report(latest);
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
  unpacked: engine.unpacked,
  themeWithFont: engine.themeWithFont,
  asPanel: engine.asPanel,
  fromPanel: engine.fromPanel,
  outputs: engine.outputs,
  recipeFile: engine.recipeFile,

  /** Computes the subject, but makes no scene of it. */
  hold(request: Request) {
    api.forget();
    held = new engine.Shown(request);
  },
  compute(request: Request) {
    api.hold(request);
    return api.restyle(request);
  },
  restyle(request: Request) {
    shown().restyle(request);
    dropFigure();
    return shown().summary();
  },
  /** Drops the subject, and gives the bytes of memory that the worker keeps all the same. */
  forget() {
    dropFigure();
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

  still(mostPixels: number) {
    const pixels = figure().still(zoomFor(mostPixels));
    return transfer({ ...figure().sheet(), pixels }, [pixels.rgba.buffer]);
  },
  frameAt(index: number, mostPixels: number) {
    const zoom = zoomFor(mostPixels);
    const pixels = figure().frameAt(zoom, index);
    return transfer({ ...figure().sheet(), ...figure().film(zoom), pixels }, [pixels.rgba.buffer]);
  },
  spotsOnSheet: (pixels: Point[]) =>
    pixels.flatMap(([x, y]) => shown().spotOn(figure(), x, y) ?? []),
  /** The first of the pixels that shows a square which the walk visits. */
  visitedOnSheet(pixels: Point[]) {
    for (const [x, y] of pixels) {
      const spot = shown().spotOn(figure(), x, y);
      if (spot?.step !== undefined) return spot;
    }
    return undefined;
  },
  write: (format: string, mostBytes: number) => written(shown(), format, mostBytes, () => latest),
};

export type Api = typeof api;

expose(api);
