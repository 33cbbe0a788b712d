// In a browser this is the native decoder. Node's own reads Windows-1252 as Latin-1.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { LevelError } from "../model/level-error.ts";
import type { Budget } from "./budget.ts";

function encodingOf([first, second]: Uint8Array): string {
  // Every text format here begins with an ASCII character, which gives away unmarked UTF-16.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array, budget: Budget): string {
  budget.claim("textBytes", bytes.length);
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb;
    return new TextDecoder(marked ? "utf-8" : "windows-1252").decode(bytes);
  }
}

/** The first characters of a file, without leading space, which is enough to tell its format. */
export function headOf(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 1 << 16)).trimStart();
}

/** An error at the line and column of `text[index]`. */
export function errorInText(file: string, text: string, index: number, reason: string): LevelError {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < index; at++) {
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) {
      line++;
      lineStart = at + 1;
    }
  }
  return new LevelError(file, reason, `line ${line}, column ${index - lineStart + 1}`);
}
