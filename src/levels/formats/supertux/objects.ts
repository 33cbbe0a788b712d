import type { Point } from "../../../core/geometry.ts";
import { Mask } from "../../../core/mask.ts";
import { Flip, type LevelObject, type Route } from "../../model/level.ts";
import { newObject, tileDefaults } from "../../reading/defaults.ts";
import { colorsOf, paint } from "../../reading/paint.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import type { DataFolder } from "./data-folder.ts";
import { facesLeft, KINDS, type Kind } from "./object-kinds.ts";
import { crop, loadSprite, looksOf, type Sprite } from "./pictures.ts";
import { circleOf, heldByHandle, type Routes } from "./routes.ts";
import type { List } from "./s-expression.ts";
import { readProperties, TILE } from "./values.ts";

/** Speeds are radians a second. The game's bicycle has none of its own. */
const CIRCLE = { radius: 100, speed: 2 };
const BICYCLE = { radius: 128, speed: 0.5, platforms: 2, mostPlatforms: 64 };

/** Reads the objects of one sector. */
export class Objects {
  /** The kinds that were met and have no effect here. */
  readonly inert: Set<string> = new Set();
  readonly #kinds: TileKinds;
  readonly #routes: Routes;
  readonly #folder: DataFolder;
  readonly #reading: Reading;
  readonly #sprites = new Map<string, Sprite>();
  readonly #hitboxes = new Map<Sprite, Mask>();

  constructor(kinds: TileKinds, routes: Routes, folder: DataFolder, reading: Reading) {
    this.#kinds = kinds;
    this.#routes = routes;
    this.#folder = folder;
    this.#reading = reading;
  }

  /** One object, or one for each platform of a machine that has several. */
  async read(list: List, id: number): Promise<LevelObject[]> {
    this.#reading.budget.claim("objects");
    const kind = KINDS.get(list.key) ?? {};
    if (kind.inert) this.inert.add(list.key);
    const route = this.#routeOf(list);
    const placed = route !== undefined || list.list("x") !== undefined;
    const size = (key: string): number => (placed ? Math.max(0, list.number(key) ?? TILE) : 0);
    const object = newObject(id, {
      name: list.string("name") ?? "",
      class: list.key,
      properties: readProperties(list, ["name", "x", "y", "path"]),
      shape: placed ? "rectangle" : "point",
      x: route?.points[0].x ?? list.number("x") ?? 0,
      y: route?.points[0].y ?? list.number("y") ?? 0,
      width: size("width"),
      height: size("height"),
      visible: placed,
    });
    if (!placed) return [object];
    if (route && list.key === "path") return [{ ...object, ...polylineOf(route) }];
    this.#equip(object, kind, list);

    const usual = kind.sprite && `images/objects/${kind.sprite}`;
    const name = kind.sprite === undefined ? undefined : (list.string("sprite") ?? usual);
    if (!name) return [object];
    const sprite = await this.#spriteOf(list, name);
    return this.#arrange(object, list, route, sprite).map((piece, index) => {
      if (index > 0) this.#reading.budget.claim("objects");
      return this.#dress({ ...piece, id: index === 0 ? id : `${id}.${index}` }, name, sprite);
    });
  }

  #routeOf(list: List): Route | undefined {
    const running = list.boolean("running") ?? true;
    // Such a platform comes to Tux and carries him across, so here it shuttles without waiting.
    const waitsForTux = !running && !list.string("name");
    return waitsForTux ? this.#routes.of(list, true, "pingPong") : this.#routes.of(list, running);
  }

  /** Gives an object what it is made of and what it does. */
  #equip(object: LevelObject, { material, solid, part, caveat }: Kind, list: List): void {
    const { properties } = object;
    if (list.key === "scriptedobject") object.visible = properties.visible !== false;
    if (solid !== undefined && (properties.solid ?? solid) !== true) return;
    if (material) object.materials = [material];
    if (caveat) this.#reading.warn(caveat);
    if (!part) return;
    object.name ||= list.key;
    object.class = part.class;
    Object.assign(properties, part.propertiesOf(list));
    if (list.key === "bumper" && facesLeft(list)) object.flips = Flip.horizontal;
  }

  /** The places and routes of an object's hitboxes. */
  #arrange(
    object: LevelObject,
    list: List,
    path: Route | undefined,
    sprite: Sprite,
  ): LevelObject[] {
    const box = sprite.hitbox ?? sprite.pictures[0].frame;
    const following = (route: Route): LevelObject => {
      this.#reading.budget.claim("details", route.points.length);
      return { ...object, x: route.points[0].x, y: route.points[0].y, route };
    };
    switch (list.key) {
      case "platform":
        return [path ? following(heldByHandle(path, list, box)) : object];
      case "pneumatic-platform":
        return [object, { ...object, x: object.x + box.width }];
      case "circleplatform": {
        const speed = list.number("speed") ?? CIRCLE.speed;
        // The game holds it back for a time, by which it then lags for good.
        const angle = -speed * (list.number("time") ?? 0);
        return [following(circleOf(object, list.number("radius") ?? CIRCLE.radius, speed, angle))];
      }
      case "bicycle-platform": {
        const stated = Math.floor(list.number("platforms") ?? BICYCLE.platforms);
        const length = Math.min(Math.max(stated, 1), BICYCLE.mostPlatforms);
        const center = { x: object.x - box.width / 2, y: object.y - box.height / 2 };
        const radius = list.number("radius") ?? BICYCLE.radius;
        return Array.from({ length }, (_, index) =>
          following(circleOf(center, radius, BICYCLE.speed, (2 * Math.PI * index) / length)),
        );
      }
      default:
        return [object];
    }
  }

  /** An object's sprite, which for a belt is repeated to its length. */
  async #spriteOf(list: List, name: string): Promise<Sprite> {
    const sprite = await this.#sprite(name);
    const copies = list.key === "conveyor-belt" ? Math.floor(list.number("length") ?? 1) : 1;
    if (copies <= 1) return sprite;
    const key = `${copies} copies of ${name}`;
    const row = this.#sprites.get(key) ?? this.#rowOf(sprite, copies, list);
    this.#sprites.set(key, row);
    return row;
  }

  #rowOf({ pictures: [picture], hitbox }: Sprite, copies: number, list: List): Sprite {
    const part = (hitbox && crop(picture, hitbox)) ?? picture;
    const { width, height } = part.frame;
    if (!this.#reading.budget.affordsPicture({ width: width * copies, height })) {
      list.fail(`a belt of ${copies} pieces is too long to draw`);
    }
    const colorAt = colorsOf(part);
    const row = paint(picture.image.path, width * copies, height, (x, y) => colorAt(x % width, y));
    return { pictures: [row] };
  }

  async #sprite(name: string): Promise<Sprite> {
    const sprite = this.#sprites.get(name) ?? (await loadSprite(name, this.#folder));
    if (sprite.pictures.length === 0) {
      const frame = { x: 0, y: 0, width: TILE, height: TILE };
      sprite.pictures.push({ image: this.#reading.placeholder(name, frame), frame });
    }
    this.#sprites.set(name, sprite);
    return sprite;
  }

  /** Makes an object's box that of its picture. Until now its corner was its hitbox's. */
  #dress(object: LevelObject, name: string, sprite: Sprite): LevelObject {
    const { pictures, action, hitbox } = sprite;
    // A spring's whole box launches, so it shows only what is within its hitbox.
    const cropped = object.class === "spring" && hitbox && crop(pictures[0], hitbox);
    const key = `${Boolean(cropped)} ${pictures[0].frame.width} ${name}`;
    object.tile = this.#kinds.indexOf(key, () => ({
      ...tileDefaults(0, TILE, TILE),
      ...looksOf(cropped ? [cropped] : pictures, action),
      tileset: name,
    }));
    const { width, height } = this.#kinds.tiles[object.tile];
    Object.assign(object, { width, height });
    if (!hitbox || cropped) return object;

    const shifted = <Place extends Point>(place: Place): Place => {
      return { ...place, x: place.x - hitbox.x, y: place.y - hitbox.y };
    };
    Object.assign(object, shifted(object));
    object.route &&= { ...object.route, points: object.route.points.map(shifted) };
    if (!object.materials) return object;
    const within = (at: number, start: number, length: number) =>
      at >= start && at < start + length;
    object.mask =
      this.#hitboxes.get(sprite) ??
      Mask.from(
        width,
        height,
        (x, y) => within(x, hitbox.x, hitbox.width) && within(y, hitbox.y, hitbox.height),
      );
    this.#hitboxes.set(sprite, object.mask);
    return object;
  }
}

function polylineOf({ points }: Route): Partial<LevelObject> {
  const [first] = points;
  const relative = points.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
  return { shape: "polyline", width: 0, height: 0, points: relative };
}
