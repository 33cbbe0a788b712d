import { IsoScene } from "abut/iso";
import { CanvasPainter, IsoRenderer, WebGLPainter } from "abut/render";

/** The alpha of a floor tile's middle in a few frames before its image loads, and after. */
export async function drawWhileLoading(kind) {
  const image = new Image();
  const scene = new IsoScene();
  const sprite = { image, frame: { x: 0, y: 0, width: 16, height: 8 }, pivotX: 8, pivotY: 0 };
  scene.add({ x: 8, y: 0, z: 0, width: 8, depth: 8, height: 0, sprite });
  const walker = scene.add({ x: 14, y: 0, z: 0, width: 1, depth: 1, height: 1 });
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const Painter = kind === "webgl" ? WebGLPainter : CanvasPainter;
  const renderer = new IsoRenderer(scene, new Painter(canvas));
  const frame = () => {
    walker.setPosition(29 - walker.x, 0);
    renderer.render();
    const context = new OffscreenCanvas(64, 64).getContext("2d");
    context.drawImage(canvas, 0, 0);
    return context.getImageData(6, 8, 1, 1).data[3];
  };
  const before = [frame(), frame(), frame()];

  const art = new OffscreenCanvas(16, 8);
  art.getContext("2d").fillRect(0, 0, 16, 8);
  image.src = URL.createObjectURL(await art.convertToBlob());
  await image.decode();
  return [...before, frame(), frame(), frame()];
}
