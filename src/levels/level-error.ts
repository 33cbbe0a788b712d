/** A file that cannot be read. The message names the file, the place in it and the cause. */
export class LevelError extends Error {
  override name = "LevelError";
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
