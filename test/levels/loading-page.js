// Runs in a browser whose canvases give false pixels, as they do where fingerprinting is resisted.
import { loadLevel, loadWorldMap, toPlatformWorld } from "abut/levels";

for (const { prototype } of [OffscreenCanvasRenderingContext2D, CanvasRenderingContext2D]) {
  prototype.getImageData = (_, __, width, height) => new ImageData(width, height);
}

const urlOf = (name) => `test/levels/cases/${name}`;

export async function solidPixelsOf(name) {
  return toPlatformWorld(await loadLevel(urlOf(name))).terrain.count();
}

export async function solidPixelsOfWorld(name, options) {
  return toPlatformWorld((await loadWorldMap(urlOf(name), options)).merge()).terrain.count();
}

export async function firstLayerOf(name) {
  return (await loadLevel(urlOf(name))).layers[0].name;
}
