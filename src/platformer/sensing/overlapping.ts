import type { Body } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { covers } from "./areas.ts";

/** The active bodies, other than plane switchers, that have a pixel in a box, by id. */
export function findOverlapping(
  space: Space,
  x: number,
  y: number,
  width: number,
  height: number,
): Body[] {
  const { characters, found, triggers } = space;
  const characterCount = characters.gather(x, y, x + width, y + height, found, 0);
  const triggerCount = triggers.focus(x, y, width, height);
  const near: Body[] = [
    ...found.slice(0, characterCount),
    ...triggers.near.slice(0, triggerCount),
    ...space.solids,
    ...space.projectiles,
  ];
  return near
    .filter((body) => body.active && covers(body, x, y, width, height, true))
    .sort((a, b) => a.id - b.id);
}
