import type { Labels, Properties, PropertyValue } from "../../model/level.ts";
import { quote, reasonOf } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { newProperties } from "../../reading/defaults.ts";
import { parseJson } from "../../reading/json.ts";
import type { Reading } from "../../reading/reading.ts";
import { decodeText } from "../../reading/text.ts";
import { Place, peek } from "./documents.ts";
import { projectSchema, propertiesSchema, type RawLabels, type RawProperty } from "./schemas.ts";

/** How many folders above a map's own are searched for its project. */
const PROJECT_DEPTH = 4;

/** Reads custom properties, filling in what a project's classes give by default. */
export class Classes {
  readonly #defaults = new Map<string, Properties>();
  readonly #members = new Map<string, RawProperty[]>();
  readonly #open = new Set<string>();
  readonly #project: Place;

  constructor(
    project: Place = new Place(""),
    types: { name: string; members: RawProperty[] }[] = [],
  ) {
    this.#project = project;
    for (const { name, members } of types) this.#members.set(name, members);
    for (const { name } of types) this.defaultsOf(name);
  }

  /** The properties that something of a class has unless it states them. */
  defaultsOf(name: string): Properties | undefined {
    const members = this.#members.get(name);
    if (!members || this.#defaults.has(name)) return this.#defaults.get(name);
    const place = this.#project.within("class", name);
    if (this.#open.has(name)) place.fail("the class contains itself");
    if (this.#open.size > limits.nesting) place.fail(`nested more than ${limits.nesting} deep`);
    this.#open.add(name);
    this.#defaults.set(name, this.stated({ properties: members }, place));
    this.#open.delete(name);
    return this.#defaults.get(name);
  }

  /** The properties that are written on something. */
  stated({ properties, propertytypes }: RawLabels, place: Place): Properties {
    const list = Array.isArray(properties)
      ? place.check(propertiesSchema, properties)
      : Object.entries(properties ?? {}).map(([name, value]) => {
          const type = peek(propertytypes, name);
          return { name, value, type: typeof type === "string" ? type : undefined };
        });
    const result = newProperties();
    for (const property of list) result[property.name] = this.#valueOf(property, place);
    return result;
  }

  /** The labels of a map, a layer or a tile, given its class. */
  labelsOf(raw: RawLabels, className: string | undefined, place: Place): Labels {
    const properties = merged(this.defaultsOf(className ?? ""), this.stated(raw, place));
    return { name: raw.name ?? "", class: className ?? "", properties };
  }

  #valueOf(property: RawProperty, place: Place): PropertyValue {
    const { name, type, value } = property;
    if (type === "class") {
      const defaults = this.defaultsOf(property.propertytype ?? property.propertyType ?? "");
      return merged(defaults, this.stated({ properties: value }, place));
    }
    if (type === "list") {
      return place.check(propertiesSchema, value ?? []).map((item) => this.#valueOf(item, place));
    }
    if (typeof value !== "string") return plain(value);
    if (type === "bool") return value === "true" || value === "1";
    if (type !== "int" && type !== "float" && type !== "object") return value;
    const number = Number(value.replace(/^(-?)inf$/, "$1Infinity"));
    if (!Number.isNaN(number)) return number;
    return place.within("property", name).fail(`expected a number but found ${quote(value)}`);
  }
}

function isGroup(value: unknown): value is Properties {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Parsed JSON as a property's value. */
function plain(value: unknown): PropertyValue {
  if (Array.isArray(value)) return value.map(plain);
  if (!isGroup(value)) return (value ?? null) as PropertyValue;
  const group = newProperties();
  for (const name of Object.keys(value)) group[name] = plain(value[name]);
  return group;
}

/** `stated` over `defaults`, member by member within classes. */
export function merged(defaults: Properties | undefined, stated: Properties): Properties {
  const result = newProperties(defaults);
  for (const [name, value] of Object.entries(stated)) {
    const under = result[name];
    result[name] =
      under !== value && isGroup(under) && isGroup(value) ? merged(under, value) : value;
  }
  return result;
}

function parseProject(bytes: Uint8Array, file: string): Classes {
  const place = new Place(file);
  const { propertyTypes } = place.check(projectSchema, parseJson(file, decodeText(bytes)));
  return new Classes(place, propertyTypes);
}

/** The classes of the project that the caller names, or else of the nearest one above the map. */
export async function loadClasses(reading: Reading): Promise<Classes> {
  const { project } = reading.options;
  if (project !== undefined) return reading.load(project, parseProject);
  for (let depth = 0; depth <= PROJECT_DEPTH; depth++) {
    const folder = `./${"../".repeat(depth)}`;
    const names = await reading.list(reading.resolve(reading.file, folder));
    const name = names.sort().find((candidate) => candidate.endsWith(".tiled-project"));
    if (!name) continue;
    return reading
      .load(reading.resolve(reading.file, folder + name), parseProject)
      .catch((error) => {
        reading.warn(`The classes of ${quote(name)} are left out: ${reasonOf(error)}.`);
        return new Classes();
      });
  }
  return new Classes();
}
