import * as machines from "./machines.js";

const TILE = 32;

/** Adds everything that moves or that the game's rules know about. Places are in tiles. */
export function addThings(map, props) {
  const placer = (add) => (column, row, object) =>
    add({ ...object, x: Math.round(column * TILE), y: Math.round(row * TILE) });
  const place = placer(map.objectLayer("things", { properties: { solid: false } }));
  const placeMachine = placer(map.objectLayer("machines"));

  /** Places a machine by its top-left corner, with a path to `travel` tiles from there. */
  function machine(type, tile, column, row, properties, travel) {
    const polyline = travel && [[0, 0], travel.map((tiles) => tiles * TILE)];
    const path = travel && { path: place(column, row, { polyline }) };
    const { width, height } = tile.picture;
    const object = { type, tile, properties: { ...properties, ...path } };
    return placeMachine(column + width / 2 / TILE, row + height / TILE, object);
  }

  for (const [column, row, width, beltSpeed] of [
    [23, 26, 3, 1.5], // It hands back a crate that was pushed into the corner.
    [41, 23, 5, 1.5],
    [48, 22, 5, -1.5],
    [55, 23, 5, 1.5],
  ]) {
    const belt = props.add(machines.conveyor(width * TILE, beltSpeed), { milliseconds: 33 });
    machine("conveyor", belt, column, row, { beltSpeed });
  }

  const lift = props.add(machines.elevator(), { milliseconds: 300 });
  machine("elevator", lift, 68, 23, { speed: 3, wait: 60, oneWay: true }, [0, -12]);
  machine("elevator", lift, 166, 22, { speed: 1.5, wait: 50, oneWay: true }, [0, -6]);
  const ferry = { speed: 1.25, wait: 50, running: false };
  const starts = machine("elevator", lift, 101, 11, ferry, [8, 0]);
  place(100, 11, {
    tile: props.add(machines.lever(false), { type: "lever" }),
    properties: { starts },
  });

  const press = props.add(machines.press());
  machine("elevator", press, 79, 4.25, { speed: 3, wait: 40 }, [0, 2.75]);
  machine("elevator", press, 84, 7, { speed: 3, wait: 40 }, [0, -2.75]);

  const float = props.add(machines.float());
  for (const column of [135.5, 140, 145, 150]) {
    machine("float", float, column, 21.75, { sinkPerRider: 44, maxSink: 44, sinkSpeed: 0.3 });
  }

  const placeAll = (object, places) => {
    for (const [column, row] of places) place(column, row, object);
  };
  place(4.5, 26, { name: "start" });
  place(174.5, 16, { tile: props.add(machines.generator(), { type: "goal", milliseconds: 90 }) });
  const beacon = props.add(machines.beacon(false), { type: "checkpoint" });
  placeAll({ tile: beacon }, [
    [39, 23],
    [74.5, 11],
    [87, 11],
    [113, 11],
    [132, 22],
  ]);
  placeAll({ tile: props.add(machines.crate(), { type: "crate" }) }, [
    [29.5, 26],
    [160, 22],
    [160, 21],
  ]);
  placeAll({ type: "crawler" }, [
    [18, 25],
    [50, 26],
    [65, 23],
    [76, 11],
    [120, 12.5],
    [127, 18],
    [163, 22],
  ]);
  // biome-ignore format: a line for each part of the level
  placeAll({ tile: props.add(machines.battery(), { type: "battery", milliseconds: 110 }) }, [
    [10.5, 25.6], [14, 25], [18.5, 21.7], [25, 22.5], [33.5, 22.4],
    [43.5, 22.6], [47, 20.2], [50.5, 21.6], [56, 19.7], [61, 21], [56.5, 25.7],
    [69.5, 17], [64.5, 11.7], [80, 10.7], [85, 10.7],
    [90.5, 16.7], [91.5, 10.6], [95.5, 9.6], [106.5, 10.4], [109, 8.4],
    [128.5, 13.7], [127.5, 17.7],
    [136.5, 21.2], [141, 21.2], [146, 21.2], [151, 21.2], [152.5, 25.7], [161, 18.4], [167.5, 18], [161, 13.7],
  ]);
}
