import type { Picture } from "../../model/level.ts";
import type { Size } from "../../reading/images.ts";
import { colorsOf, paint } from "../../reading/paint.ts";
import type { EntityDefinition } from "./schema.ts";

/** Maps a pixel along one axis of an entity to the picture's pixel there, which may be outside. */
type Axis = (at: number) => number;

function nineSlice(length: number, source: number, before = 0, after = 0): Axis {
  const middle = Math.max(1, source - before - after);
  return (at) => {
    if (at < before) return at;
    return at >= length - after ? source - (length - at) : before + ((at - before) % middle);
  };
}

function axesOf(frame: Size, box: Size, definition: EntityDefinition): Axis[] {
  const { tileRenderMode: mode, pivotX, pivotY } = definition;
  if (mode === "Repeat" || mode === "NineSlice") {
    const [top, right, bottom, left] = mode === "Repeat" ? [] : definition.nineSliceBorders;
    return [
      nineSlice(box.width, frame.width, left, right),
      nineSlice(box.height, frame.height, top, bottom),
    ];
  }
  const ratios = [box.width / frame.width, box.height / frame.height];
  const fitted = mode === "Cover" ? Math.max(...ratios) : Math.min(...ratios);
  const scale = mode === "FullSizeCropped" ? 1 : fitted;
  const about = (length: number, source: number, pivot: number): Axis => {
    return (at) => Math.floor((at + 0.5 - length * pivot) / scale + source * pivot);
  };
  return [about(box.width, frame.width, pivotX), about(box.height, frame.height, pivotY)];
}

/** A picture of an entity's own size, with its tile fitted, repeated or sliced as LDtk does. */
export function fitPicture(source: Picture, box: Size, definition: EntityDefinition): Picture {
  const [columnAt, rowAt] = axesOf(source.frame, box, definition);
  const colorAt = colorsOf(source);
  return paint(source.image.path, box.width, box.height, (x, y) => colorAt(columnAt(x), rowAt(y)));
}

/** The outlined box or ellipse that stands for an entity with no tile. */
export function markerPicture(box: Size, rgb: number, definition: EntityDefinition): Picture {
  const { width, height } = box;
  const round = definition.renderMode === "Ellipse";
  const inside = (x: number, y: number, inset: number): boolean => {
    const across = Math.abs(x + 0.5 - width / 2) / (width / 2 - inset);
    const down = Math.abs(y + 0.5 - height / 2) / (height / 2 - inset);
    return round ? across * across + down * down <= 1 : across <= 1 && down <= 1;
  };
  // Light enough to see the level through, and never so faint that a ladder goes unnoticed.
  const fill = definition.hollow ? 0 : Math.min(Math.max(definition.fillOpacity, 0.15), 0.5);
  return paint("entity", width, height, (x, y) => {
    if (!inside(x, y, 0)) return 0;
    return rgb * 256 + (inside(x, y, 1) ? Math.round(fill * 255) : 0xd0);
  });
}
