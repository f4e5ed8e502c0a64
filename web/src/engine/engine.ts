// The page's side of a worker. Work is stopped by ending the worker, so each job has its own.

import { proxy, wrap, type Remote } from "comlink";
import { ZSTDDecoder } from "zstddec";
import packedModule from "../../generated/engine_bg.wasm.zst?url";
import type { Problem, Progress } from "./types";
import type { Api } from "./worker";
import EngineWorker from "./worker?worker&inline";

/** One for the next job, and one for its preview. */
const SPARES = 2;
/** A worker never gives memory back, so one that has grown past this is not used again. */
const MOST_SPARE_BYTES = 100e6;

/** The bytes that `pack.ts` has packed at `address`. */
export async function unpack(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const decoder = new ZSTDDecoder();
  const [packed] = await Promise.all([(await fetch(address)).arrayBuffer(), decoder.init()]);
  return new Uint8Array(decoder.decode(new Uint8Array(packed)));
}

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(packedModule));
}

const compiled = compile();
const spares: Thread[] = [];

/** What a call is rejected with once its worker is ended. */
export class Ended extends Error {}

/** The library's error, or the failure of the engine itself, as something to show. */
export function asProblem(thrown: unknown): Problem {
  if (!(thrown instanceof Error)) return thrown as Problem;
  const message = `the engine stopped (${thrown.message}), perhaps for lack of memory; ask for less`;
  return { message, inFull: message, isOutOfMemory: false };
}

/** A running worker, which serves one engine after another. */
class Thread {
  onProgress?: (progress: Progress) => void;
  readonly worker = new EngineWorker();
  readonly api = wrap<Api>(this.worker);
  readonly started = compiled.then((module) =>
    this.api.start(
      module,
      proxy((progress: Progress) => this.onProgress?.(progress)),
    ),
  );
}

/** One owner's use of a worker. Once it is spent, no late call can reach the next owner's work. */
export class Engine {
  onProgress?: (progress: Progress) => void;
  /** Whether it was released or ended, or failed in a way that leaves its memory in doubt. */
  isSpent = false;

  private readonly thread = spares.pop() ?? new Thread();
  private readonly waiting = new Set<(reason: Ended) => void>();

  /** An idle engine, which is already running if there was a spare worker. */
  static take(): Engine {
    const engine = new Engine();
    engine.thread.onProgress = (progress) => engine.onProgress?.(progress);
    return engine;
  }

  static warmSpares(): void {
    while (spares.length < SPARES) spares.unshift(new Thread());
  }

  async ask<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.isSpent) throw new Ended();
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    this.waiting.add(reject);
    this.thread.started.then(() => call(this.thread.api)).then(resolve, reject);
    try {
      return await promise;
    } catch (thrown) {
      if (thrown instanceof Error) this.end();
      throw thrown;
    } finally {
      this.waiting.delete(reject);
    }
  }

  /** Ends the worker at once, with whatever it was doing. */
  end(): void {
    if (this.isSpent) return;
    this.isSpent = true;
    this.thread.worker.terminate();
    for (const reject of this.waiting) reject(new Ended());
  }

  /** Gives up the engine. Its worker becomes a spare if it is idle and small. */
  async release(): Promise<void> {
    this.onProgress = undefined;
    if (this.waiting.size > 0) this.end();
    if (this.isSpent) return;
    this.isSpent = true;
    const { started, api, worker } = this.thread;
    const bytes = await started.then(() => api.forget()).catch(() => Infinity);
    if (bytes > MOST_SPARE_BYTES) worker.terminate();
    else spares.push(this.thread);
    if (spares.length > SPARES + 1) spares.shift()?.worker.terminate();
  }
}

/** An engine for a series of short calls, which is started when needed and replaced if it fails. */
export function standingEngine(): Engine["ask"] {
  let engine: Engine | undefined;
  return (call) => {
    if (!engine || engine.isSpent) engine = Engine.take();
    return engine.ask(call);
  };
}

/** Answers questions about recipes. It computes no subject, so it is never busy for long. */
export const askClerk = standingEngine();
