import { describe, expect, it } from "vitest";
import { City } from "../../examples/room/rules/city.ts";
import { LOFT } from "../../examples/room/rules/house.ts";
import { Room, STARS } from "../../examples/room/rules/room.ts";

const IDLE = { x: 0, y: 0, jump: false };
const find = ({ scene }, name, at = 0) =>
  [...scene.objects()].filter(({ data }) => data.name === name)[at];
const isSolid = ({ trigger }) => !trigger;
/** The controls that lead in a direction of the world. */
const toward = (x, y, jump = false) => ({ x: x - y, y: x + y, jump });

/** Without their pictures, the near walls are not cut away, and would keep the hand out. */
function openRoom(turn = 0) {
  const room = new Room();
  const near = [
    ["south", "east"],
    ["north", "east"],
    ["north", "west"],
    ["south", "west"],
  ][turn];
  for (const side of near) find(room, `${side}Wall`).set({ visible: false });
  room.scene.turn = turn;
  return room;
}

function run(place, ticks, controls = IDLE) {
  for (let tick = 0; tick < ticks; tick++) place.tick(controls);
}

/** Walks until her corner is at a point, jumping first if asked, and waits for her to land. */
function go(room, x, y, jump = false) {
  const { item } = room.child;
  for (let tick = 0; tick < 400 && (tick === 0 || Math.hypot(x - item.x, y - item.y) > 1); tick++) {
    room.tick(toward(x - item.x, y - item.y, jump && tick === 0));
  }
  run(room, 40);
}

/** Drags a thing by the near corner of its top, through places for its corner. */
function drag(room, item, ...places) {
  const top = item.z + item.height;
  const pointAt = (x, y) => room.scene.toScreen(x + item.width - 2, y + item.depth - 2, top);
  room.hand.grab(pointAt(item.x, item.y));
  expect(room.hand.held).toBe(item);
  for (const [x, y] of places) {
    room.hand.moveTo(pointAt(x, y));
    run(room, 60);
  }
  room.hand.release();
}

function expectNothingIntersects({ scene, movers }) {
  const inside = movers
    .filter(isSolid)
    .filter((item) => scene.overlapping(item, { filter: isSolid }).length > 0);
  expect(inside.map(({ data }) => data.name)).toEqual([]);
}

describe("the room", () => {
  it("has separate tiles, and a TV that rests on its cabinet", () => {
    const room = openRoom();
    expect([...room.scene.objects()].filter(({ data }) => data.name === "tile")).toHaveLength(81);
    const before = room.movers.map(({ bounds }) => bounds);
    run(room, 30);
    expect(room.movers.map(({ bounds }) => bounds)).toEqual(before);
    expect(find(room, "tv").z).toBe(find(room, "cabinet").height);
    expectNothingIntersects(room);
  });

  it("has beams that cannot be drawn without a cut", () => {
    const names = openRoom()
      .scene.drawList()
      .map(({ object }) => object.data.name);
    expect(names.filter((name) => name.endsWith("Beam"))).toHaveLength(4);
  });

  it("lets her push the cabinet, which carries the TV", () => {
    const room = openRoom();
    const [cabinet, tv] = [find(room, "cabinet"), find(room, "tv")];
    const [start, gap] = [cabinet.x, tv.x - cabinet.x];
    room.child.item.setPosition(start + cabinet.width + 2, 6);
    run(room, 15, toward(-1, 0));
    expect(cabinet.x).toBeLessThan(start - 5);
    expect(tv.x - cabinet.x).toBeCloseTo(gap);
  });

  it("does not let her push what is heavy", () => {
    const room = openRoom();
    const chest = find(room, "chest");
    const { x, y } = chest;
    room.child.item.setPosition(x + 10, y - 14);
    run(room, 30, toward(0, 1));
    expect([chest.y, room.child.item.y]).toEqual([y, y - 12]);
  });

  it("sends the ball rolling", () => {
    const room = openRoom();
    const ball = find(room, "ball");
    const { x, y } = ball;
    room.child.item.setPosition(x - 13, y);
    run(room, 3, toward(1, 0));
    run(room, 20);
    expect(ball.x).toBeGreaterThan(x + 20);
  });

  it("drops the TV when it is dragged off, and stacks one crate on another", () => {
    const room = openRoom();
    const tv = find(room, "tv");
    drag(room, tv, [tv.x, 36]);
    expect([Math.round(tv.y), tv.z]).toEqual([36, 0]);

    const [lower, upper] = [find(room, "crate"), find(room, "crate", 1)];
    lower.setPosition(upper.x, upper.y - 36);
    drag(room, upper, [lower.x, lower.y]);
    expect(upper.z).toBe(20);
  });

  it("does not let the hand take the floor or a wall", () => {
    const { scene, hand } = openRoom();
    for (const point of [scene.toScreen(205, 140), scene.toScreen(130, 0, 60)]) {
      hand.grab(point);
      expect(hand.held).toBeUndefined();
    }
  });

  it("can be won with the keys and the mouse alone", () => {
    const room = openRoom();
    const [first, second] = [find(room, "crate"), find(room, "crate", 1)];
    const left = () => room.stars.size;
    expect(left()).toBe(STARS.length);

    // The table, and from the sofa the shelf.
    go(room, 90, 80);
    go(room, 64, 78, true);
    expect(left()).toBe(7);
    go(room, 36, 70);
    go(room, 16, 70, true);
    go(room, 0, 70, true);
    go(room, 0, 108);
    go(room, 0, 136, true);
    expect(left()).toBe(6);

    // The beams are a staircase.
    go(room, 40, 140);
    go(room, 96, 150);
    go(room, 186, 110);
    go(room, 186, 83, true);
    go(room, 160, 94, true);
    go(room, 169, 71, true);
    expect(left()).toBe(5);

    // From the cabinet and the TV to the bookcase, after moving them closer.
    go(room, 150, 50);
    drag(room, find(room, "cabinet"), [46, 2]);
    go(room, 108, 30);
    go(room, 91, 10, true);
    go(room, 62, 6, true);
    go(room, 20, 3, true);
    expect(left()).toBe(4);

    // A crate under the star in the corner.
    drag(room, first, [96, 150], [108, 100], [120, 60], [174, 40], [174, 6]);
    go(room, 60, 30);
    go(room, 150, 12);
    go(room, 180, 8, true);
    go(room, 198, 8, true);
    expect(left()).toBe(3);

    // The glass under the highest star, and a crate as a step.
    drag(room, find(room, "glass"), [124, 104]);
    drag(room, second, [128, 180], [128, 132]);
    go(room, 204, 50);
    go(room, 204, 180);
    go(room, 132, 170);
    go(room, 132, 136, true);
    go(room, 133, 111, true);
    go(room, 133, 111, true);
    expect(left()).toBe(2);

    // Up the stairs and onto the bed, and then down and under the loft.
    go(room, 110, 150);
    go(room, 210, 160);
    go(room, 270, 150);
    go(room, 270, 40);
    go(room, 258, 10, true);
    expect(left()).toBe(1);
    go(room, 270, 40);
    go(room, 270, 150);
    go(room, 204, 110);
    go(room, 204, 40);
    go(room, 236, 16);
    expect(left()).toBe(0);
  });

  it("lets her walk up the stairs to the loft and down again, without a hop", () => {
    const room = openRoom();
    const { child } = room;
    child.item.setPosition(270, 150);
    for (const [way, level] of [
      [-1, LOFT],
      [1, 0],
    ]) {
      for (let tick = 0; tick < 80; tick++) {
        room.tick(toward(0, way));
        expect(child.grounded).toBe(true);
      }
      expect(child.item.z).toBe(level);
    }
  });

  it("has a lift that takes her and a stack up to the loft", () => {
    const room = openRoom();
    const [{ item: lift }, { item: child }] = [room.lift, room.child];
    const [books, cat] = [find(room, "books"), find(room, "cat")];
    books.setPosition(lift.x + 16, lift.y + 8, lift.height);
    cat.setPosition(lift.x + 14, lift.y + 6, lift.height + books.height);
    child.setPosition(lift.x, lift.y + 34);
    run(room, 20, toward(0, -1));
    run(room, 150);
    expect([child.z, books.z, cat.z]).toEqual([LOFT, LOFT, LOFT + books.height]);
    run(room, 30, toward(0, -1));
    run(room, 130);
    expect([child.z, lift.z, books.z]).toEqual([LOFT, 0, lift.height]);
  });

  it("sends the lift back up when she is under it", () => {
    const room = openRoom();
    const { item: lift } = room.lift;
    run(room, 170);
    room.child.item.setPosition(lift.x + 8, lift.y + 8);
    const levels = Array.from({ length: 240 }, () => {
      room.tick(IDLE);
      return lift.z;
    });
    expect([Math.min(...levels), levels.at(-1)]).toEqual([room.child.item.height, 40]);
  });

  it.each([0, 1, 2, 3])("walks and drags by the screen in turn %i", (turn) => {
    const room = openRoom(turn);
    const { child } = room;
    child.item.setPosition(120, 130);
    const { screenX, screenY } = child.item;
    run(room, 8, { x: 1, y: 0, jump: false });
    expect(child.item.screenX - screenX).toBeGreaterThan(10);
    expect(child.item.screenY).toBeCloseTo(screenY, 1);

    const glass = find(room, "glass");
    drag(room, glass, [glass.x, 156]);
    expect(glass.y).toBeCloseTo(156);
  });

  it("keeps everything inside and apart, whatever is done", () => {
    const room = openRoom();
    for (let tick = 0; tick < 1500; tick++) {
      const turn = Math.floor(tick / 50);
      if (tick % 50 === 0) {
        const { x, y, z, height } = room.movers[turn % room.movers.length];
        room.hand.release();
        room.hand.grab(room.scene.toScreen(x + 6, y + 6, z + height));
        room.hand.moveTo({ x: Math.sin(turn * turn) * 260, y: 100 + Math.cos(turn * 7) * 160 });
        expectNothingIntersects(room);
      }
      room.tick({ x: Math.sin(turn * 5), y: Math.cos(turn * turn), jump: tick % 37 === 0 });
    }
    for (const { x, y, z, width, depth } of room.movers) {
      expect(Math.min(x, y, z, room.width - x - width, room.depth - y - depth)).toBeGreaterThan(
        -0.01,
      );
    }
  });
});

describe("the city", () => {
  it("has 10,000 objects, and traffic that flows without a crash", () => {
    const city = new City(1);
    expect(city.scene.size).toBe(10_000);
    run(city, 100);
    const before = city.vehicles.map(({ item }) => item.x + item.y);
    run(city, 420);
    const moved = city.vehicles.filter(({ item }, at) => item.x + item.y !== before[at]);
    expect(moved.length / city.vehicles.length).toBeGreaterThan(0.95);
    expectNothingIntersects(city);
  });
});

describe("a click", () => {
  const click = (place, x, y, z) => place.child.walkTo(place.scene.toScreen(x, y, z));
  const middleOf = ({ child: { item } }) => [item.x + 6, item.y + 6, item.z].map(Math.round);

  it.each([0, 3])("leads round the furniture and up the stairs, and back, in turn %i", (turn) => {
    const room = openRoom(turn);
    const places = () => room.movers.slice(2).map(({ x, y }) => [x, y]);
    const before = places();
    click(room, 270, 56, LOFT);
    run(room, 450);
    expect(middleOf(room)).toEqual([270, 56, LOFT]);
    click(room, 120, 130, 0);
    run(room, 450);
    expect(middleOf(room)).toEqual([120, 130, 0]);
    expect(places()).toEqual(before);
  });

  it("on what she cannot climb leads up to it", () => {
    const room = openRoom();
    const glass = find(room, "glass");
    const end = click(room, glass.x + 13, glass.y + 13, glass.height);
    run(room, 200);
    const { x, y } = room.child.item;
    expect(Math.hypot(x - end.x, y - end.y)).toBeLessThan(0.01);
    expect(Math.hypot(x + 6 - glass.x - 13, y + 6 - glass.y - 13)).toBeLessThan(30);
  });

  it("is forgotten when a key is pressed", () => {
    const room = openRoom();
    click(room, 270, 56, LOFT);
    run(room, 10);
    room.tick(toward(0, 1));
    const stopped = middleOf(room);
    run(room, 30);
    expect(middleOf(room)).toEqual(stopped);
  });

  it("leads along a street of the city", () => {
    const city = new City(1);
    const [x, y] = middleOf(city);
    const end = click(city, x + 60, y, 0);
    run(city, 200);
    expect(end.x).toBeGreaterThan(x + 20);
    expect(city.child.item.x).toBeCloseTo(end.x);
  });
});
