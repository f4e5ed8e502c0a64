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
const spares: Engine[] = [];

/** What a call is rejected with once its worker is ended. */
export class Ended extends Error {}

/** The library's error, or the failure of the engine itself, as something to show. */
export function asProblem(thrown: unknown): Problem {
  if (!(thrown instanceof Error)) return thrown as Problem;
  const message = `the engine stopped (${thrown.message}), perhaps for lack of memory; ask for less`;
  return { message, inFull: message, isOutOfMemory: false };
}

export class Engine {
  onProgress?: (progress: Progress) => void;
  /** Whether it was ended, or failed in a way that leaves its memory in doubt. */
  isSpent = false;

  private readonly worker = new EngineWorker();
  private readonly api = wrap<Api>(this.worker);
  private readonly waiting = new Set<(reason: Ended) => void>();
  private readonly started = compiled.then((module) =>
    this.api.start(
      module,
      proxy((progress: Progress) => this.onProgress?.(progress)),
    ),
  );

  /** An idle engine, which is already running if there was a spare one. */
  static take(): Engine {
    return spares.pop() ?? new Engine();
  }

  static warmSpares(): void {
    while (spares.length < SPARES) spares.unshift(new Engine());
  }

  async ask<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.isSpent) throw new Ended();
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    this.waiting.add(reject);
    this.started.then(() => call(this.api)).then(resolve, reject);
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
    this.isSpent = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Ended());
  }

  /** Gives up the engine, which becomes a spare if it is idle and small. */
  async release(): Promise<void> {
    this.onProgress = undefined;
    const isIdle = this.waiting.size === 0;
    const bytes = isIdle ? await this.ask((api) => api.forget()).catch(() => Infinity) : Infinity;
    if (bytes > MOST_SPARE_BYTES) {
      this.end();
      return;
    }
    spares.push(this);
    if (spares.length > SPARES + 1) spares.shift()?.end();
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
