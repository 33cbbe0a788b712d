import type { Point } from "../../../core/geometry.ts";
import { Mask } from "../../../core/mask.ts";
import type { Material } from "../../../platformer/index.ts";
import type { LevelObject, Route } from "../../model/level.ts";
import { objectDefaults, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import type { DataFolder } from "./data-folder.ts";
import { crop, loadSprite, looksOf, type Sprite } from "./pictures.ts";
import type { Routes } from "./routes.ts";
import type { List } from "./s-expression.ts";
import { readProperties, TICKS_PER_SECOND, TILE } from "./values.ts";

/** Pixels a second at which a trampoline throws Tux, who holds the jump key. */
const TRAMPOLINE_SPEED = 900;

interface Kind {
  /** Its usual sprite in `images/objects`, or "" if it must name one. Others are not drawn. */
  sprite?: string;
  material?: Material;
  spring?: boolean;
  /** It moves or hurts Tux in the game, so a warning says that here it does not. */
  inert?: boolean;
}

const KINDS = new Map<string, Kind>(
  Object.entries({
    invisible_wall: { material: "solid" },
    invisible_block: { material: "solid" },
    climbable: { material: "ladder" },
    platform: { sprite: "flying_platform/flying_platform", material: "solid" },
    bonusblock: { sprite: "bonus_block/bonusblock", material: "solid" },
    brick: { sprite: "bonus_block/brick", material: "solid" },
    infoblock: { sprite: "bonus_block/infoblock", material: "solid" },
    magicblock: { sprite: "magicblock/magicblock", material: "solid" },
    unstable_tile: { sprite: "unstable_tile/snow", material: "solid" },
    weak_block: { sprite: "weak_block/strawbox", material: "solid" },
    trampoline: { sprite: "trampoline/trampoline", spring: true },
    rustytrampoline: { sprite: "rusty-trampoline/rusty-trampoline", spring: true },
    coin: { sprite: "coin/coin" },
    decal: { sprite: "" },
    door: { sprite: "door/door", inert: true },
    hurting_platform: { sprite: "sawblade/sawblade", inert: true },
    wind: { inert: true },
  }),
);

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

  async read(list: List, id: number): Promise<LevelObject> {
    const kind = KINDS.get(list.key) ?? {};
    if (kind.inert) this.inert.add(list.key);
    const route = this.#routeOf(list);
    const placed = route !== undefined || list.list("x") !== undefined;
    const size = (key: string): number => (placed ? Math.max(0, list.number(key) ?? TILE) : 0);
    const object: LevelObject = {
      ...objectDefaults(id),
      name: list.string("name") ?? "",
      class: list.key,
      properties: readProperties(list, ["name", "x", "y", "path"]),
      shape: placed ? "rectangle" : "point",
      x: route?.points[0].x ?? list.number("x") ?? 0,
      y: route?.points[0].y ?? list.number("y") ?? 0,
      width: size("width"),
      height: size("height"),
      visible: placed,
    };
    if (!placed) return object;
    if (kind.material) object.materials = [kind.material];
    if (route && list.key === "platform") object.route = route;
    if (route && list.key === "path") return { ...object, ...polylineOf(route) };
    if (kind.spring) {
      object.name ||= list.key;
      object.class = "spring";
      object.properties.velocityY = -TRAMPOLINE_SPEED / TICKS_PER_SECOND;
    }
    const usual = kind.sprite && `images/objects/${kind.sprite}.sprite`;
    const name = kind.sprite === undefined ? undefined : (list.string("sprite") ?? usual);
    if (name) this.#dress(object, kind, name, await this.#sprite(name));
    return object;
  }

  #routeOf(list: List): Route | undefined {
    const route = this.#routes.of(list, list.boolean("running") ?? true);
    // Such a platform comes to Tux and carries him across, so here it shuttles without waiting.
    const waitsForTux = route?.running === false && !list.string("name");
    return waitsForTux ? { ...route, mode: "pingPong", running: true } : route;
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
  #dress(object: LevelObject, kind: Kind, name: string, sprite: Sprite): void {
    const { pictures, action, hitbox } = sprite;
    // A spring's whole box launches, so it shows only what is within its hitbox.
    const cropped = kind.spring && hitbox && crop(pictures[0], hitbox);
    object.tile = this.#kinds.indexOf(`${Boolean(cropped)} ${name}`, () => ({
      ...tileDefaults(0, TILE, TILE),
      ...looksOf(cropped ? [cropped] : pictures, action),
      tileset: name,
    }));
    const { width, height } = this.#kinds.tiles[object.tile];
    Object.assign(object, { width, height });
    if (!hitbox || cropped) return;

    const shifted = <Place extends Point>(place: Place): Place => {
      return { ...place, x: place.x - hitbox.x, y: place.y - hitbox.y };
    };
    Object.assign(object, shifted(object));
    object.route &&= { ...object.route, points: object.route.points.map(shifted) };
    if (!kind.material) return;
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
  }
}

function polylineOf({ points }: Route): Partial<LevelObject> {
  const [first] = points;
  const relative = points.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
  return { shape: "polyline", width: 0, height: 0, points: relative };
}
