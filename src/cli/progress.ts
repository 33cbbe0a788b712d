import { printable } from "./terminal.ts";

/** Fewer files than this are done too soon for a log to need a count. */
const MANY = 10;
export const ERASE_LINE = "\r\x1b[K";

/** Whether a line on stderr can be written over. */
export function isLiveTerminal(): boolean {
  return process.stderr.isTTY === true && process.env.TERM !== "dumb";
}

/** Counts files on stderr: in place on a terminal, and ten times in all in a log. */
export class Progress {
  readonly #total: number;
  readonly #live: boolean;
  #done = 0;

  constructor(total: number) {
    this.#total = total;
    this.#live = total > 1 && isLiveTerminal();
  }

  /** Shows the file's name while `work` runs, and leaves the line clear for its result. */
  async during<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
    const line = `${this.#done + 1} of ${this.#total}: ${printable(file)}`;
    if (this.#live) process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
    try {
      return await work();
    } finally {
      if (this.#live) process.stderr.write(ERASE_LINE);
      else this.#log();
      this.#done++;
    }
  }

  #log(): void {
    const tenths = (count: number): number => Math.floor((count * 10) / this.#total);
    if (this.#total < MANY || tenths(this.#done + 1) === tenths(this.#done)) return;
    console.error(`Read ${this.#done + 1} of ${this.#total} files`);
  }
}
