/** A file that cannot be read. The message names the file, the place in it and the cause. */
export class LevelError extends Error {
  override name = "LevelError";
  /** The path or URL of the file at fault, which may be a tileset rather than the level. */
  readonly file: string;
  /** Such as `line 3, column 7` or `layer "Ground"`. Empty when the whole file is at fault. */
  readonly place: string;
  /** The cause alone. */
  readonly reason: string;

  constructor(file: string, reason: string, place = "") {
    super(`${file}: ${place && `${place}: `}${reason}`);
    this.file = file;
    this.place = place;
    this.reason = reason;
  }
}

/** Throws a `LevelError` for a file and a place that the caller knows. */
export type Fail = (reason: string) => never;

export function failAt(file: string, place = ""): Fail {
  return (reason) => {
    throw new LevelError(file, reason, place);
  };
}

/** The cause that anything thrown gives, without its file. */
export function reasonOf(error: unknown): string {
  if (error instanceof LevelError) return `${error.place && `${error.place}: `}${error.reason}`;
  return error instanceof Error ? error.message : String(error);
}

/** Text from a file as it appears in a message: quoted, short, and without control characters. */
export function quote(text: string): string {
  const short = text.length > 200 ? `${text.slice(0, 80)}…${text.slice(-120)}` : text;
  return JSON.stringify(short).replace(/\p{Cc}/gu, "\ufffd");
}
