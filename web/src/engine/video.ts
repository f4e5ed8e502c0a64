// Makes an MP4 of a figure's frames, with the browser's own encoder.

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
} from "mediabunny";
import type { LaidOut } from "../../generated/engine";

const NOT_H264 =
  "this browser cannot make H.264 of this size, so the MP4 holds VP9, which some slide software does not play";

/** Gives nothing if the browser has no encoder for it. `count` hears of the bytes as they come. */
export async function video(
  figure: LaidOut,
  count: (bytes: number) => boolean,
): Promise<{ blob: Blob; warnings: string[] } | undefined> {
  const { size, background, warnings } = figure.sheet();
  const { frames, fps } = figure.film(1);
  // H.264 needs even sides.
  const [width, height] = [size[0] + (size[0] % 2), size[1] + (size[1] % 2)];
  const quality = new Quality("very-high");
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9"], { width, height, quality });
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!codec || !context) return undefined;

  const tally = { hasRoom: true };
  const source = new CanvasSource(canvas, {
    codec,
    quality,
    onEncodedPacket: (packet) => (tally.hasRoom = count(packet.byteLength)),
  });
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  // A video has no transparency, so the background goes behind each frame.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = background;
  for (let index = 0; index < frames && tally.hasRoom; index++) {
    const { rgba } = figure.frameAt(1, index);
    context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), size[0]), 0, 0);
    context.fillRect(0, 0, width, height);
    await source.add(index / fps, 1 / fps);
  }
  await output.finalize();
  const blob = new Blob([target.buffer ?? ""], { type: "video/mp4" });
  return { blob, warnings: codec === "avc" ? warnings : [...warnings, NOT_H264] };
}
