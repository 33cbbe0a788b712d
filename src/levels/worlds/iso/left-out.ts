import type { Layer, Level } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";

/** A sentence for each thing that a map shows in Tiled and its isometric scene does not. */
export function leftOutOfScene({ layers }: Level): string[] {
  return layers
    .filter(({ visible }) => visible)
    .flatMap((layer) =>
      leftOutOf(layer).map((what) => `The scene leaves out ${what} layer ${quote(layer.name)}.`),
    );
}

function leftOutOf(layer: Layer): string[] {
  if (layer.kind === "image") return layer.picture ? ["the image"] : [];
  const objects = layer.kind === "objects" ? layer.objects.filter(({ visible }) => visible) : [];
  const turned = objects.some(({ tile, angle }) => tile !== undefined && angle !== 0);
  return [
    objects.some(({ text }) => text) && "the text on",
    turned && "the rotation of objects on",
    (layer.parallax.x !== 1 || layer.parallax.y !== 1) && "the parallax of",
  ].filter((what) => what !== false);
}
