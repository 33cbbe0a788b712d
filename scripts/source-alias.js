import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Lets examples and tests import `abut/...` as a user does, and get the source. */
export const sourceAlias = [
  { find: /^abut$/, replacement: `${root}src/core/index.ts` },
  { find: /^abut\/(\w+)$/, replacement: `${root}src/$1/index.ts` },
];
