import type { Point } from "abut";
import type { Level, WorldLevel, WorldMap } from "abut/levels";
import { overlapOf, worldBoundsOf } from "../levels/internal.ts";
import type { Contents } from "./files/contents.ts";
import { type Corrections, hasAny, viewsOf } from "./markup/corrections.ts";
import { recall, remember } from "./markup/remembered.ts";
import { byId, notify, offer, showProblem } from "./page.ts";
import { Details } from "./panels/details.ts";
import { Tuning } from "./panels/tuning.ts";
import { originOf, prepare, type Showing } from "./showing.ts";
import type { Feet, Player } from "./stages/stage.ts";
import type { Viewer } from "./viewer.ts";
import { Areas, roomAt } from "./world/areas.ts";
import { type Door, doorsOf } from "./world/doors.ts";
import { startIn } from "./world/room-start.ts";

/** A character this many heights below its room, and in no other, has fallen out of the world. */
const FALLEN = 2;

/** One open file: which of its levels is played, and by what markup. */
export class Session {
  /** The level that the character is in, or was in last. */
  room?: Level;
  /** Hears that `room` has changed, and whether by choice rather than by walking. */
  onRoom?: (isChosen: boolean) => void;
  /** Hears that there is a new stage, or that its character was tuned. */
  onChange?: () => void;
  readonly #viewer: Viewer;
  readonly #tuning = new Tuning(() => this.onChange?.());
  readonly #details = new Details((corrections) => this.#correct(corrections));
  #showing?: Showing;
  #doors: Door[] = [];
  /** The one that the character stands at. */
  #door?: Door;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    viewer.onMove = () => this.#travel();
    viewer.onEnter = () => this.#passDoor();
    byId("door").addEventListener("click", () => this.#passDoor());
  }

  get map(): WorldMap | undefined {
    return this.#showing?.areas.contents.map;
  }

  /**
   * Plays what was read. In the same file the corrections, the tuning and the hidden layers stay,
   * and in the same level the character's place too. If it throws, nothing has changed.
   */
  open(contents: Contents, isSameFile: boolean): void {
    const before = isSameFile ? this.#showing : undefined;
    const areas = new Areas(contents);
    // The character may have walked on to another room while the file was being read.
    const isCurrent = (level: Level) => isSameLevel(level, this.room as Level);
    const room = (before && this.map && contents.map?.levels.find(isCurrent)) ?? areas.first;
    const corrections = before?.corrections ?? firstCorrections(contents);
    const next = prepare(areas, room, corrections, this.#viewer.painter);
    if (!before) {
      this.#tuning.reset();
      this.#details.layers.reset();
    }
    const isReload = before !== undefined && isCurrent(room);
    this.#show(next, room, isReload);
    if (isReload) notify("Reloaded");
    // Dropped files have no full path, so these may have been made for another of the same name.
    else if (!before && next.stage.player && hasAny(recall(contents.file))) {
      notify("Your earlier corrections apply. Details can take them back.");
    }
  }

  /** Goes to a level of the map: to its start, or to a point in its own pixels. */
  goTo(room: Level, point?: Point): void {
    if (!this.#showing) return;
    const { areas, area, corrections } = this.#showing;
    if (point && areas.around(room).level === area.level) this.#enter(room);
    else if (!this.#restage(room, corrections, false)) return void this.onRoom?.(false);
    const origin = originOf(this.#showing, room);
    if (point) this.#viewer.place({ x: origin.x + point.x, y: origin.y + point.y });
    this.onRoom?.(true);
  }

  /** Goes to the same place in the nearest room that is over this one (1) or under it (-1). */
  changeDepth(direction: number): void {
    const { area, stage } = this.#showing ?? {};
    const depth = area?.level.worldDepth ?? 0;
    if (!area || !stage?.player || area.rooms.length === 0) return;
    const { x, y } = stage.player.feet;
    const room = [...new Set(area.rooms.map(({ worldDepth }) => worldDepth))]
      .filter((other) => (other - depth) * direction > 0)
      .sort((a, b) => (a - b) * direction)
      .map((other) => roomAt(area, x, y - 1, other))
      .find((found) => found !== undefined);
    if (room) this.goTo(room, { x: x - room.worldPosition.x, y: y - room.worldPosition.y });
    else notify(`There is no room ${direction > 0 ? "over" : "under"} this place`);
  }

  switchView(): void {
    if (!this.#showing) return;
    const { area, markup, corrections } = this.#showing;
    const view = viewsOf(area.level).find((other) => other !== markup.view);
    this.#correct({ ...corrections, view });
  }

  #correct(corrections: Corrections): void {
    if (!this.#showing || !this.#restage(this.room as Level, corrections, true)) return;
    const isKept = remember(this.#showing.areas.contents.file, corrections);
    if (!isKept) notify("This browser does not let the page remember that");
  }

  /** Whether it worked. If not, the page says why, and the old stage goes on. */
  #restage(room: Level, corrections: Corrections, keepPlace: boolean): boolean {
    const showing = this.#showing as Showing;
    try {
      this.#show(prepare(showing.areas, room, corrections, this.#viewer.painter), room, keepPlace);
      showProblem();
      return true;
    } catch (error) {
      showProblem((error as Error).message);
      this.#details.show(showing);
      return false;
    }
  }

  #show(next: Showing, room: Level, keepPlace: boolean): void {
    const { stage, area, markup } = next;
    const { player, tunable, features, leftOut } = stage;
    if (tunable) this.#tuning.attach(tunable);
    const feet = keepPlace ? this.#placeOn(next, room) : undefined;
    const sameView = this.#showing?.markup.view === markup.view;
    this.#showing = next;
    offer({ level: true, character: !!player, tuning: !!tunable, ...features });
    this.#details.show(next);
    this.#viewer.present(stage, area.level, { feet, keepCamera: keepPlace && sameView });
    this.#enter(room);
    this.onChange?.();
    if (!player) notify("There is nothing to stand on here. Try the other view, or see Details.");
    else if (leftOut?.length) notify("Parts of this map are not shown. Details lists them.");
  }

  /** The character's place on a new stage, where its room may have been moved. */
  #placeOn(next: Showing, room: Level): Feet | undefined {
    const before = this.#showing as Showing;
    const feet = before.stage.player?.feet;
    // From above one may stand over a pit, so a new side view begins at its start.
    if (!feet || (next.markup.view === "side" && before.markup.view !== "side")) return undefined;
    const [from, to] = [originOf(before, this.room as Level), originOf(next, room)];
    return { ...feet, x: feet.x + to.x - from.x, y: feet.y + to.y - from.y };
  }

  #enter(room: Level): void {
    const showing = this.#showing as Showing;
    this.room = room;
    this.#doors = this.map ? doorsOf(this.map, room, originOf(showing, room)) : [];
    this.#viewer.roomMap.list(showing.area.rooms, room, (chosen) => this.goTo(chosen));
    this.#offerDoor(undefined);
  }

  /** Keeps up with the room and the door that the character is at. */
  #travel(): void {
    const player = this.#showing?.stage.player;
    if (!player) return;
    this.#followRooms(player);
    const { feet, size } = player;
    const body = { x: feet.x - size / 2, y: feet.y - size, width: size, height: size };
    this.#offerDoor(this.#doors.find(({ box }) => overlapOf(box, body)));
  }

  #followRooms(player: Player): void {
    const { area, markup, corrections } = this.#showing as Showing;
    if (area.rooms.length === 0) return;
    const { feet, size } = player;
    const last = this.room as WorldLevel;
    const room = roomAt(area, feet.x, feet.y - 1, area.level.worldDepth);
    const { y, height } = worldBoundsOf(last);
    // An errand that falls through a gap between rooms is known to land somewhere.
    const isPlayed = !player.rewinding && !player.isOnErrand;
    if (room && room !== last) {
      this.#enter(room);
      this.onRoom?.(false);
    } else if (!room && isPlayed && feet.y > y + height + FALLEN * size) {
      player.place(startIn(last, markup, corrections));
    }
  }

  #offerDoor(door: Door | undefined): void {
    if (door === this.#door) return;
    this.#door = door;
    byId("door").hidden = !door;
    byId("door").textContent = door ? `Go to ${door.to.name} (E)` : "";
  }

  #passDoor(): void {
    if (this.#door) this.goTo(this.#door.to, this.#door.exit);
  }
}

/** The command line has the last word over what was remembered. */
function firstCorrections({ file, known }: Contents): Corrections {
  const { view, leavesFloor, layers, values } = recall(file);
  const flagged = known?.layers ?? {};
  const others = Object.entries(values).filter(([layer]) => !Object.hasOwn(flagged, layer));
  return {
    view: known?.view ?? view,
    leavesFloor,
    layers: { ...layers, ...flagged },
    values: Object.fromEntries(others),
  };
}

function isSameLevel(one: Level, other: Level): boolean {
  const isSame = one.iid && other.iid ? one.iid === other.iid : one.name === other.name;
  return isSame && one.orientation === other.orientation;
}
