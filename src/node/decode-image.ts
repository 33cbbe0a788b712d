import type { Pixels } from "../core/geometry.ts";
import { barePng, decodePng, isPng } from "../levels/internal.ts";

const JPEG_PROFILE = 0xffe2;
const JPEG_SCAN = 0xffda;

/** Editors show the colours that are in the file, but the canvas would convert them. */
function withoutColorProfile(bytes: Uint8Array): Buffer {
  if (isPng(bytes)) return Buffer.from(barePng(bytes));
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file[0] !== 0xff) return file;
  let at = 2;
  const kept = [file.subarray(0, at)];
  while (at + 8 <= file.length && file.readUInt16BE(at) !== JPEG_SCAN) {
    const length = 2 + file.readUInt16BE(at + 2);
    if (file.readUInt16BE(at) !== JPEG_PROFILE) kept.push(file.subarray(at, at + length));
    at += length;
  }
  return Buffer.concat([...kept, file.subarray(at)]);
}

/** Decodes an image. Any but a PNG needs the optional `@napi-rs/canvas`. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  return decodePng(bytes) ?? decodeOnCanvas(bytes);
}

async function decodeOnCanvas(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas").catch(() => {
    throw new Error('it needs an optional package; run "npm install @napi-rs/canvas"');
  });
  const image = await loadImage(withoutColorProfile(bytes)).catch(() => {
    throw new Error("it is damaged");
  });
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
