import type { Rectangle } from "abut";
import type { Level, WorldLevel } from "abut/levels";
import type { Camera } from "abut/render";
import { extentOf, worldBoundsOf } from "../../levels/internal.ts";
import { byId, element } from "../page.ts";

const percent = (share: number) => `${share * 100}%`;

/** Outlines and names every room of a world, over the canvas, while the whole map is shown. */
export class RoomMap {
  /** The extent of the rooms, if there are any. */
  bounds?: Rectangle;

  /** Rooms at other depths than `current` are only outlines. */
  list(rooms: readonly WorldLevel[], current: Level, choose: (room: WorldLevel) => void): void {
    const corners = rooms
      .map(worldBoundsOf)
      .flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]);
    const all = rooms.length > 0 ? extentOf(corners) : undefined;
    this.bounds = all;
    byId("rooms").replaceChildren();
    if (!all) return;
    for (const room of rooms) {
      const { x, y, width, height } = worldBoundsOf(room);
      const button = element("button", room.name);
      button.title = `${room.name}, at depth ${room.worldDepth}`;
      button.addEventListener("click", () => choose(room));
      const outline = Object.assign(element("div", button), { className: "room" });
      outline.toggleAttribute("data-other-depth", room.worldDepth !== current.worldDepth);
      if (room === current) outline.setAttribute("aria-current", "true");
      Object.assign(outline.style, {
        left: percent((x - all.x) / all.width),
        top: percent((y - all.y) / all.height),
        width: percent(width / all.width),
        height: percent(height / all.height),
      });
      byId("rooms").append(outline);
    }
  }

  /** Lays the outlines over what a camera shows, or without one hides them. */
  show(camera?: Camera): void {
    const { bounds } = this;
    byId("map").hidden = !camera || !bounds;
    if (!camera || !bounds) return;
    const { x, y } = camera.toCanvas(bounds.x, bounds.y);
    Object.assign(byId("rooms").style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${bounds.width * camera.zoom}px`,
      height: `${bounds.height * camera.zoom}px`,
    });
  }
}
