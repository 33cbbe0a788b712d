import type { Pixels } from "../core/geometry.ts";

export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas").catch(() => {
    throw new Error('images need an optional package; run "npm install @napi-rs/canvas"');
  });
  const image = await loadImage(bytes).catch(() => {
    throw new Error("it is damaged");
  });
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
