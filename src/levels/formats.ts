import type { Format } from "./reading/format.ts";

/** The readers. The first that matches a file's content reads it. */
export const formats: Format[] = [];
