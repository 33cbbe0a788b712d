import type { Labels, Properties, PropertyValue } from "../../model/level.ts";
import { quote, reasonOf } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import type { Budget } from "../../reading/budget.ts";
import { newProperties, toProperty } from "../../reading/defaults.ts";
import { parseJson } from "../../reading/json.ts";
import type { Reading } from "../../reading/reading.ts";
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
  readonly #budget: Budget;

  constructor(
    budget: Budget,
    project: Place = new Place(""),
    types: { name: string; members: RawProperty[] }[] = [],
  ) {
    this.#project = project;
    this.#budget = budget;
    for (const { name, members } of types) this.#members.set(name, members);
    for (const { name } of types) this.defaultsOf(name);
  }

  /** The project's path; empty if there is none. */
  get file(): string {
    return this.#project.file;
  }

  /** `stated` over `defaults`, member by member within classes. */
  merged(defaults: Properties | undefined, stated: Properties): Properties {
    const result = newProperties(defaults);
    for (const [name, value] of Object.entries(stated)) {
      const under = result[name];
      const mixes = under !== value && isGroup(under) && isGroup(value);
      result[name] = mixes ? this.merged(under, value) : value;
    }
    this.#budget.claim("details", Object.keys(result).length);
    return result;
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
      : Object.entries(isGroup(properties) ? properties : {}).map(([name, value]) => {
          const type = peek(propertytypes, name);
          return { name, value, type: typeof type === "string" ? type : undefined };
        });
    const result = newProperties();
    for (const property of list) result[property.name] = this.#valueOf(property, place);
    return result;
  }

  /** The labels of a map, a layer or a tile, given its class. */
  labelsOf(raw: RawLabels, className: string | undefined, place: Place): Labels {
    const properties = this.merged(this.defaultsOf(className ?? ""), this.stated(raw, place));
    return { name: raw.name ?? "", class: className ?? "", properties };
  }

  #valueOf(property: RawProperty, place: Place): PropertyValue {
    const { name, type, value } = property;
    if (type === "class") {
      this.#budget.claim("objects");
      const defaults = this.defaultsOf(property.propertytype ?? property.propertyType ?? "");
      return this.merged(defaults, this.stated({ properties: value }, place));
    }
    if (type === "list") {
      const items = place.check(propertiesSchema, value ?? []);
      this.#budget.claim("details", items.length);
      return items.map((item) => this.#valueOf(item, place));
    }
    // JSON does not give the types of a class's members, but does give those of a list's items.
    if (isTypedList(value)) return this.#valueOf({ name, type: "list", value }, place);
    if (isGroup(value)) return this.#valueOf({ ...property, type: "class" }, place);
    if (typeof value !== "string") return toProperty(value, this.#budget);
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

function isTypedList(value: unknown): boolean {
  const isItem = (item: unknown): boolean =>
    isGroup(item) && typeof item.type === "string" && "value" in item;
  return Array.isArray(value) && value.every(isItem);
}

function parseProject(bytes: Uint8Array, file: string, budget: Budget): Classes {
  const place = new Place(file);
  const { propertyTypes } = place.check(projectSchema, parseJson(bytes, file, budget));
  return new Classes(budget, place, propertyTypes);
}

/** The classes of the project that the caller names, or else of the nearest one above the map. */
export async function loadClasses(reading: Reading): Promise<Classes> {
  const { project } = reading.options;
  if (project !== undefined) return reading.load(project, parseProject);
  for (let depth = 0; depth <= PROJECT_DEPTH; depth++) {
    const folder = `./${"../".repeat(depth)}`;
    const names = await reading.list(reading.resolve(reading.file, folder));
    const name = names?.find((candidate) => candidate.endsWith(".tiled-project"));
    if (!name) continue;
    return reading
      .load(reading.resolve(reading.file, folder + name), parseProject)
      .catch((error) => {
        reading.warn(`The classes of ${quote(name)} are left out: ${reasonOf(error)}.`);
        return new Classes(reading.budget);
      });
  }
  return new Classes(reading.budget);
}
