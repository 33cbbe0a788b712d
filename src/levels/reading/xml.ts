import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { LevelError, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { Budget } from "./budget.ts";

const TOO_DEEP = `nested more than ${limits.nesting} deep`;

/** One emoji makes the parser index every character, and so many then take a tag's memory. */
const CHARACTERS_A_PART = 16;

/** How many tags, attributes and entities a text can hold at most. */
function countParts(text: string): number {
  let count = /[\ud800-\udbff]/.test(text) ? Math.floor(text.length / CHARACTERS_A_PART) : 0;
  for (const mark of "<=&") {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  }
  return count;
}

/** Text is rewritten this much at a time, as a replacement keeps a list of all its matches. */
const PIECE = 2 ** 20;

/** The parser would copy the whole of a text for each carriage return in it. */
function withLineFeeds(text: string): string {
  if (!text.includes("\r")) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE + (text[start + PIECE] === "\n" ? 1 : 0);
    pieces.push(text.slice(start, end).split(/\r\n?/).join("\n"));
  }
  return pieces.join("");
}

/** The root of XML of bounded depth and size. Entities that it defines are never expanded. */
export function parseXmlRoot(file: string, text: string, budget: Budget): XmlElement {
  budget.claim("xmlParts", countParts(text));
  let root: XmlElement;
  try {
    // Space before the declaration is not XML, but pasting a file often leaves some.
    root = parseXml(withLineFeeds(text).replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")).root as XmlElement;
  } catch (error) {
    if (error instanceof XmlError) {
      const cause = error.message
        .split(" (line ")[0]
        .slice(0, 200)
        .replace(/\p{Cc}/gu, " ");
      throw new LevelError(file, `bad XML: ${cause}`, `line ${error.line}, column ${error.column}`);
    }
    throw new LevelError(file, error instanceof RangeError ? TOO_DEEP : reasonOf(error));
  }
  let generation = [root];
  for (let depth = 1; generation.length > 0; depth++) {
    if (depth > limits.nesting) throw new LevelError(file, TOO_DEEP);
    generation = generation.flatMap((element) => childrenOf(element));
  }
  return root;
}

/** The elements directly inside `parent`, or those of them with a given name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      child.type === "element" && (!name || (child as XmlElement).name === name),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}
