// A projectile's own state as words of a snapshot.

import type { ProjectileBody } from "../state/projectile-body.ts";

/** The ids of those whom it has pierced follow these. */
const FIXED_WORDS = 5;

export function projectileOwnWords({ piercedIds }: ProjectileBody): number {
  return FIXED_WORDS + piercedIds.length;
}

export function writeProjectile(
  projectile: ProjectileBody,
  words: Int32Array,
  start: number,
): void {
  let at = start;
  words[at++] = projectile.age;
  words[at++] = projectile.shooterId;
  words[at++] = +projectile.resting;
  words[at++] = projectile.supportId;
  words[at++] = projectile.piercedIds.length;
  for (const id of projectile.piercedIds) words[at++] = id;
}

export function readProjectile(projectile: ProjectileBody, words: Int32Array, start: number): void {
  let at = start;
  projectile.age = words[at++];
  projectile.shooterId = words[at++];
  projectile.resting = words[at++] > 0;
  projectile.supportId = words[at++];
  projectile.piercedIds.length = 0;
  for (let left = words[at++]; left > 0; left--) projectile.piercedIds.push(words[at++]);
}
