import { type Fail, failAt, LevelError, quote } from "../../model/level-error.ts";
import type { Budget } from "../../reading/budget.ts";
import { checkJson, parseJson } from "../../reading/json.ts";
import type { Reading } from "../../reading/reading.ts";
import { decodeText, headOf } from "../../reading/text.ts";
import { parseXmlRoot } from "../../reading/xml.ts";
import { fromXml } from "./from-xml.ts";
import { withCsvForPlainTiles } from "./plain-tiles.ts";
import type { Schema } from "./schemas.ts";

export type Document = Record<string, unknown>;

/** A place in a file, for errors and for the paths written there. */
export class Place {
  readonly file: string;
  readonly name: string;
  readonly fail: Fail;

  constructor(file: string, name = "") {
    this.file = file;
    this.name = name;
    this.fail = failAt(file, name);
  }

  /** A part of this one, such as an object of a layer, called by its `label` or else `index`. */
  within(kind: string, label: unknown, index = 0): Place {
    const called = typeof label === "string" && !/^\d+$/.test(label) ? quote(label) : label;
    const part = `${kind} ${typeof called === "string" || typeof called === "number" ? called : index + 1}`;
    return new Place(this.file, this.name ? `${this.name}, ${part}` : part);
  }

  check<Output>(schema: Schema<Output>, value: unknown): Output {
    return checkJson(this.file, schema, value, this.name);
  }
}

/** A field of something that has not been checked yet. */
export function peek(value: unknown, field: string): unknown {
  return typeof value === "object" ? (value as Document | null)?.[field] : undefined;
}

/** A map, tileset or template in either syntax, in the form that the JSON has. */
export function parseDocument(bytes: Uint8Array, file: string, budget: Budget): Document {
  const first = headOf(bytes)[0];
  if (first === "{") return parseJson(bytes, file, budget) as Document;
  if (first === "<") {
    const text = withCsvForPlainTiles(decodeText(bytes, budget));
    return fromXml(parseXmlRoot(file, text, budget));
  }
  throw new LevelError(file, first ? "it is neither XML nor JSON" : "the file is empty");
}

/** Old JSON files do not say what they are. */
export function kindOf(document: Document): unknown {
  if (document.type !== undefined) return document.type;
  if (document.layers && document.tilewidth) return "map";
  return document.tilewidth ? "tileset" : document.object && "template";
}

function parserOf(kind: string): typeof parseDocument {
  return (bytes, file, budget) => {
    const document = parseDocument(bytes, file, budget);
    if (kindOf(document) !== kind) throw new LevelError(file, `it is not a Tiled ${kind}`);
    return document;
  };
}

const parsers = { tileset: parserOf("tileset"), template: parserOf("template") };

/** Reads the tileset or template at `path`. An error also says which file asked for it. */
export async function loadDocument(
  reading: Reading,
  kind: "tileset" | "template",
  path: string,
  from: Place,
): Promise<Document> {
  if (path === from.file) from.fail(`the file refers to itself as a ${kind}`);
  try {
    return await reading.load(path, parsers[kind]);
  } catch (error) {
    reading.budget.check();
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError(error.file, `${error.reason} (a ${kind} of ${from.file})`, error.place);
  }
}

export function decodeBase64(text: string, fail: Fail): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    fail("the data is not valid base64");
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
