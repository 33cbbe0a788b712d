import type { Pixels } from "../core/geometry.ts";

const PNG_COLOR_CHUNKS = ["gAMA", "cHRM", "iCCP", "cICP"];
const JPEG_PROFILE = 0xffe2;
const JPEG_SCAN = 0xffda;

/** Editors show the colours that are in the file, but the decoder would convert them. */
function withoutColorProfile(bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const png = file.toString("latin1", 1, 4) === "PNG";
  if (!png && file[0] !== 0xff) return file;
  let at = png ? 8 : 2;
  const kept = [file.subarray(0, at)];
  while (at + 8 <= file.length && (png || file.readUInt16BE(at) !== JPEG_SCAN)) {
    const length = png ? 12 + file.readUInt32BE(at) : 2 + file.readUInt16BE(at + 2);
    const dropped = png
      ? PNG_COLOR_CHUNKS.includes(file.toString("latin1", at + 4, at + 8))
      : file.readUInt16BE(at) === JPEG_PROFILE;
    if (!dropped) kept.push(file.subarray(at, at + length));
    at += length;
  }
  return Buffer.concat([...kept, file.subarray(at)]);
}

/** Decodes an image with the optional `@napi-rs/canvas`. */
export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas").catch(() => {
    throw new Error('images need an optional package; run "npm install @napi-rs/canvas"');
  });
  const image = await loadImage(withoutColorProfile(bytes)).catch(() => {
    throw new Error("it is damaged");
  });
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
