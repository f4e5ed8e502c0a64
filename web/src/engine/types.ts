// The types that the engine's Rust declares.

export type * from "../../generated/engine";

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export type Point = readonly [number, number];
