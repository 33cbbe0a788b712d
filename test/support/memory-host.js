// Loads levels from files that a test holds in memory.
import { posix } from "node:path";
import { loadLevel } from "abut/levels";
import { decodeImage } from "../../src/node/decode-image.ts";

/** A file's content, which is bytes, text, or else anything to be written as JSON. */
export function bytesOf(content) {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === "string" ? content : JSON.stringify(content, null, 1));
}

/** `files` maps paths to contents. */
export function memoryHost(files) {
  return {
    resolve: (from, relative) => posix.join(posix.dirname(from), relative),
    async read(path) {
      if (!Object.hasOwn(files, path)) throw new Error("there is no such file");
      return bytesOf(files[path]);
    },
    decodeImage,
  };
}

export function loadFrom(files, entry, options = {}) {
  return loadLevel(entry, { host: memoryHost(files), ...options });
}
