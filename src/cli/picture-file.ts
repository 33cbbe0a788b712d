// Where a command may write its picture.
import { realpath } from "node:fs/promises";
import { InvalidArgumentError } from "commander";

export function parseOutput(path: string): string {
  if (path !== "" && !/\.(jpe?g|gif|webp|bmp|svg)$/i.test(path)) return path;
  throw new InvalidArgumentError("The picture is a PNG file, so name it such as level.png.");
}

/** Whether writing to `output` would replace one of the files. */
export async function isAmong(output: string, files: string[]): Promise<boolean> {
  const [target, ...others] = await Promise.all(
    [output, ...files].map((path) => realpath(path).catch(() => undefined)),
  );
  return target !== undefined && others.includes(target);
}
