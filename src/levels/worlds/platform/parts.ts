// The parts of a level that move or act: elevators, conveyors, floats, plane switchers, springs.
import type { Point } from "../../../core/geometry.ts";
import type { PlatformWorld, SolidOptions } from "../../../platformer/index.ts";
import { pathFinder, waypointsOf } from "../../markup/objects.ts";
import { mechanismOf, specialsOf } from "../../markup/words.ts";
import type {
  Layer,
  LevelObject,
  Properties,
  PropertyValue,
  Route,
  TileLayer,
} from "../../model/level.ts";
import { LevelError, quote } from "../../model/level-error.ts";
import { extentOf, outlineOf } from "../../model/outline.ts";
import type { Patch } from "../../pixels/masks.ts";
import { drawPatch } from "../../pixels/rasterize.ts";
import type { Survey } from "../survey.ts";
import { solidOrigins } from "./solid-origins.ts";
import { Extent, FOOTING, isMoving, isWorkingPart, planeOf, visitTiles } from "./terrain.ts";

type World = PlatformWorld<LevelObject | TileLayer>;
type Options = SolidOptions<LevelObject | TileLayer>;

const solidNames = [
  "mode",
  "speed",
  "wait",
  "running",
  "beltSpeed",
  "velocityX",
  "velocityY",
  "crush",
  "trigger",
];
const floatNames = ["sinkPerRider", "maxSink", "sinkSpeed", "riseSpeed"];
const springNames = ["velocityX", "velocityY", "lockTicks"];
const switcherNames = ["leftPlane", "rightPlane", "groundedOnly"];

/** Tiled's properties are text unless a type is chosen. A class or a list is shown as text too. */
function optionOf(value: PropertyValue): unknown {
  if (typeof value === "object") return JSON.stringify(value);
  if (value === "true" || value === "false") return value === "true";
  return typeof value === "string" && /^-?\d*\.?\d+$/.test(value) ? Number(value) : value;
}

/** The properties with some names, in any letter case, as options. The world checks their values. */
function pick(properties: Properties, names: string[]): object {
  const entries = Object.entries(properties).flatMap(([written, value]) => {
    const name = names.find((known) => known.toLowerCase() === written.toLowerCase());
    // An unset field is null in LDtk and empty in Tiled.
    return name && value !== null && value !== "" ? [[name, optionOf(value)]] : [];
  });
  return Object.fromEntries(entries);
}

export function addParts(survey: Survey, world: World): void {
  const pathOf = pathFinder(survey.level);
  for (const layer of survey.level.layers) {
    const attempt = (place: string, add: () => void): void => {
      try {
        add();
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        throw new LevelError(
          survey.level.file,
          error.message,
          `layer ${quote(layer.name)}${place}`,
        );
      }
    };
    if (isMoving(layer)) attempt("", () => addMovingLayer(survey, world, layer));
    for (const object of layer.kind === "objects" ? layer.objects.filter(isWorkingPart) : []) {
      attempt(`, object ${object.id}`, () => {
        const mechanism = mechanismOf(object);
        if (mechanism === "planeSwitcher") addPlaneSwitcher(world, object);
        else if (mechanism === "spring") addSpring(world, object);
        else addMovingObject(survey, world, layer, object, pathOf(object));
      });
    }
  }
}

function addSolid(world: World, options: Options): void {
  if (!options.width || !options.height) return;
  solidOrigins.set(world.addSolid(options), { x: options.x, y: options.y });
}

/** The options that make a solid at `corner` move as `anchor` does along a route. */
function following(
  { mode, points, running }: Route,
  anchor: Point,
  corner: Point,
): Partial<Options> {
  const path = points.map(({ x, y, ticks }) => ({
    x: x - anchor.x + corner.x,
    y: y - anchor.y + corner.y,
    ticks: Math.max(1, Math.round(ticks)),
  }));
  return { path, mode, running };
}

function addMovingObject(
  survey: Survey,
  world: World,
  layer: Layer,
  object: LevelObject,
  line: LevelObject | undefined,
): void {
  const { level, masks } = survey;
  const { properties, route } = object;
  const mechanism = mechanismOf(object);
  const owners = [object, layer, ...(layer.groups ?? [])];
  const materials = object.materials ?? owners.map(specialsOf).find(({ length }) => length) ?? [];
  const waypoints = level.format === "ldtk" && mechanism === "elevator" ? waypointsOf(object) : [];
  const center = { x: object.x + object.width / 2, y: object.y + object.height / 2 };
  const points = line ? outlineOf(line) : waypoints.length > 0 ? [center, ...waypoints] : [];
  let patch: Patch;
  if (line === object) {
    // A bare line is a path, along which a plain platform's top-left corner travels.
    const size = { width: level.tileWidth * 2, height: Math.ceil(level.tileHeight / 2) };
    patch = { ...points[0], ...size, ...pick(properties, ["width", "height"]) };
  } else patch = masks.ofObject(object, { materials: [], wholeCell: true });

  addSolid(world, {
    ...patch,
    oneWay: materials.includes("oneWay"),
    ice: materials.includes("ice"),
    plane: planeOf(level, layer, object),
    float: mechanism === "float" && pick(properties, floatNames),
    beltSpeed: mechanism === "conveyor" ? 1 : 0,
    mode: line?.shape === "polygon" ? "loop" : "pingPong",
    path: points.map(({ x, y }) => ({
      x: x - points[0].x + patch.x,
      y: y - points[0].y + patch.y,
    })),
    ...(route && following(route, object, patch)),
    ...(mechanism && pick(properties, solidNames)),
    data: object,
  });
}

/** A solid has one material, so a layer gives one for each that it holds. */
function addMovingLayer(survey: Survey, world: World, layer: TileLayer): void {
  for (const material of FOOTING) {
    const extent = new Extent();
    const pieces: Patch[] = [];
    visitTiles(survey, layer, (x, y, patch, materials) => {
      if (!materials.includes(material)) return;
      extent.add(x, y, patch);
      pieces.push({ ...patch, x, y });
    });
    if (pieces.length === 0) continue;
    const { box } = extent;
    const mask = survey.masks.blank(box);
    for (const piece of pieces) drawPatch(mask, box, piece);
    addSolid(world, {
      ...box,
      mask,
      oneWay: material === "oneWay",
      ice: material === "ice",
      ...following(layer.route as Route, layer.offset, box),
      data: layer,
    });
  }
}

/** A line's two ends, or a box's middle line along its length. */
function addPlaneSwitcher(world: World, object: LevelObject): void {
  const points = outlineOf(object);
  const { x, y, width, height } = extentOf(points);
  const from = points[0] ?? object;
  const to = points.at(-1) ?? object;
  let line = { x: from.x, y: from.y, dx: to.x - from.x, dy: to.y - from.y };
  if (object.shape !== "polyline") {
    line =
      width > height
        ? { x, y: y + height / 2, dx: width, dy: 0 }
        : { x: x + width / 2, y, dx: 0, dy: height };
  }
  world.addPlaneSwitcher({ ...line, ...pick(object.properties, switcherNames), data: object });
}

function addSpring(world: World, object: LevelObject): void {
  const spring = pick(object.properties, springNames);
  addSolid(world, { ...extentOf(outlineOf(object)), trigger: true, spring, data: object });
}
