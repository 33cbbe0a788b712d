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
  const near: Body[] = [
    ...found.slice(0, characters.gather(x, y, x + width, y + height, found, 0)),
    ...triggers.near.slice(0, triggers.focus(x, y, width, height)),
    ...space.solids,
    ...space.projectiles,
  ];
  return near
    .filter((body) => body.active && covers(body, x, y, width, height, true))
    .sort((a, b) => a.id - b.id);
}
