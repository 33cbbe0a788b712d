import { stat, writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { reasonOf } from "../levels/internal.ts";

const REASONS: Record<string, string> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Writes a file so that it is either complete or as it was before. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A pipe or a device is written to, never replaced.
    if (existing && !existing.isFile()) await writeFile(path, bytes);
    else await writeFileAtomic(path, Buffer.from(bytes));
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? reasonOf(error);
    throw new Error(`${path}: cannot write it: ${reason}`);
  }
}
