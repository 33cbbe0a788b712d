import { Flip } from "abut/levels";
import { PlatformWorld, Terrain } from "abut/platformer";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import { layerOf, objectOf, pictureOf, show, tileLayer, tileOf } from "./levels.js";

const [R, G, B, W] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const _ = null;

/** Where a frame asks the painter to draw. */
function placesDrawn({ painter, renderer }) {
  const places = [];
  painter.drawImage = (_image, _frame, x, y) => places.push([x, y]);
  renderer.render();
  return places;
}

describe("culling", () => {
  it("keeps a 70 px tile on a 32 px grid while any of it is on screen", () => {
    // Cell (0, 3), so the tile's bottom is at 128; the view sees only its top right pixel.
    const stage = show({ tiles: [tileOf([[R]], 70, 70)], layers: [tileLayer([[0, 58]])] });
    Object.assign(stage.renderer.camera, { x: 69, y: 51 });
    stage.renderer.render();
    expect([stage.row(6, 2), stage.row(7, 2)]).toEqual([
      [_, _],
      [R, _],
    ]);
    stage.renderer.camera.x = 70;
    expect(placesDrawn(stage)).toEqual([]);
  });

  it("draws exactly the tiles that reach into view, in order", () => {
    const random = seededRandom(1);
    const tiles = [tileOf([[R]], 16, 16), tileOf([[G]], 200, 9), tileOf([[B]], 3, 70)];
    const placed = Array.from({ length: 5000 }, (_, index) => {
      return [random.whole(-900, 900), (index >> 2) - 600, random.whole(0, 2), random.whole(0, 7)];
    });
    const stage = show({ tiles, layers: [tileLayer(placed)] }, 120, 80);
    for (let round = 0; round < 50; round++) {
      const view = { x: random.whole(-1000, 1000), y: random.whole(-700, 700) };
      Object.assign(stage.renderer.camera, view);
      const expected = placed.filter(([x, y, tile, flips]) => {
        const size = [tiles[tile].width, tiles[tile].height];
        const [width, height] = flips & Flip.diagonal ? size.reverse() : size;
        return x < view.x + 120 && x + width > view.x && y < view.y + 80 && y + height > view.y;
      });
      expect(placesDrawn(stage)).toEqual(expected.map(([x, y]) => [x, y]));
    }
  });

  it.each([
    ["a million tiles", 1_000_000, (index) => [(index % 1000) * 32, Math.floor(index / 1000) * 32]],
    [
      "two chunks 100,000 cells apart",
      20_000,
      (index) => [
        ((index % 200) + (index % 200 < 100 ? 0 : 1e5)) * 32,
        Math.floor(index / 200) * 32,
      ],
    ],
  ])("looks only at what is near the view among %s", (_, count, place) => {
    const layer = tileLayer([], { count, tile: new Uint32Array(count) });
    [layer.x, layer.y] = [new Float64Array(count), new Float64Array(count)];
    for (let index = 0; index < count; index++) [layer.x[index], layer.y[index]] = place(index);
    layer.flips = new Uint8Array(count);
    const stage = show({ tiles: [tileOf([[R]], 32, 32)], layers: [layer] }, 320, 320);
    Object.assign(stage.renderer.camera, { x: 1600, y: 1600 });
    stage.renderer.render();
    let looks = 0;
    layer.tile = new Proxy(layer.tile, { get: (target, key) => ++looks && target[key] });
    expect(placesDrawn(stage)).toHaveLength(100);
    expect(looks).toBeLessThan(1000);
  });
});

describe("tiles", () => {
  const corner = tileOf([
    [R, G],
    [B, W],
    [B, B],
  ]);

  it("swaps the axes first, and then mirrors", () => {
    const clockwise = Flip.diagonal | Flip.horizontal;
    const { renderer, row } = show({
      tiles: [corner],
      layers: [tileLayer([[0, 0, 0, clockwise]])],
    });
    renderer.render();
    expect([row(0, 4), row(1, 4)]).toEqual([
      [B, B, R, _],
      [B, W, G, _],
    ]);
  });

  it("applies a frame's own flips before the tile's", () => {
    const flipped = { ...corner, animation: [{ ...corner, ticks: 1, flips: Flip.horizontal }] };
    const layers = [tileLayer([[0, 0, 0, Flip.diagonal]])];
    const { renderer, row } = show({ tiles: [flipped], layers });
    renderer.render();
    expect(row(0, 3)).toEqual([G, W, B]);
  });

  it("turns hexagonal tiles about their centre", () => {
    const layers = [tileLayer([[0, 0, 0, Flip.turn60 | Flip.turn120]])];
    const { renderer, row } = show({ tiles: [corner], layers });
    renderer.render();
    expect(row(2, 2)).toEqual([G, R]);
  });

  it("animates by the clock that it is given, also backward", () => {
    const animation = [
      { picture: pictureOf([[G]]), ticks: 2 },
      { picture: pictureOf([[B]]), ticks: 1 },
      { ticks: 1 },
    ];
    const tiles = [{ ...tileOf([[R]]), animation }];
    const { renderer, colorAt } = show({ tiles, layers: [tileLayer([[0, 0]])] });
    const shown = [0, 1.9, 2, 3, 4, -2].map((time) => renderer.render({ time }) ?? colorAt(0, 0));
    expect(shown).toEqual([G, G, B, _, G, B]);
  });

  it("multiplies the layer's tint and opacity with the tile's", () => {
    const fields = { opacity: 0.8, tint: { rgb: 0xff0000, alpha: 0.5 }, alpha: [0.5] };
    const stage = show({ tiles: [tileOf([[W]])], layers: [tileLayer([[0, 0]], fields)] });
    stage.renderer.render();
    expect(stage.bytesAt(0, 0)).toEqual([255, 0, 0, 51]);
  });
});

describe("layers", () => {
  const distant = () => ({
    background: { rgb: B, alpha: 1 },
    tiles: [tileOf([[R]])],
    layers: [
      tileLayer([[4, 0]], { parallax: { x: 0.5, y: 1 } }),
      layerOf({ kind: "objects", objects: [objectOf({ x: 9, y: 0, width: 1, height: 1 })] }),
    ],
  });

  it("move with parallax by the view's centre", () => {
    const { renderer, row } = show(distant());
    renderer.camera.x = 2;
    renderer.render();
    expect(row(0)).toEqual([B, B, B, B, B, R, B, R]);
  });

  it("lose parallax, objects and background with tilesOnly", () => {
    const { renderer, row } = show(distant());
    renderer.camera.x = 2;
    renderer.render({ tilesOnly: true });
    expect(row(0)).toEqual([_, _, R, _, _, _, _, _]);
  });

  it("repeat and drift", () => {
    const repeat = { x: 3, y: 0 };
    const bounds = { x: 1, y: 1, width: 2, height: 1 };
    const layers = [
      tileLayer([[0, 0]], { repeat, drift: { x: 0.5, y: 0 } }),
      layerOf({ kind: "image", picture: pictureOf([[G, B]]), bounds, repeat }),
    ];
    const { renderer, row } = show({ tiles: [tileOf([[R]])], layers });
    renderer.camera.x = -3001;
    renderer.render({ time: 2 });
    expect([row(0), row(1), row(2, 2)]).toEqual([
      [_, _, R, _, _, R, _, _],
      [B, _, G, B, _, G, B, _],
      [_, _],
    ]);
  });

  it("repeat across a view a thousand copies wide", () => {
    const layers = [tileLayer([[0, 0]], { repeat: { x: 1, y: 0 } })];
    const { renderer, colorAt } = show({ tiles: [tileOf([[R]])], layers }, 1023, 1);
    renderer.render();
    expect(colorAt(1022, 0)).toBe(R);
  });

  it("let a game draw behind them, in a view of its own", () => {
    const layers = [tileLayer([[1, 0]])];
    const { renderer, painter, row } = show({ tiles: [tileOf([[R]])], layers });
    const beforeLayers = () => {
      painter.setView(0, 0, 3);
      painter.fillRectangle(0, 0, 1, 1, G);
    };
    renderer.render({ beforeLayers });
    expect(row(0, 4)).toEqual([G, R, G, _]);
  });

  it("let a game draw between them", () => {
    const layers = [0, 1].map((x) => tileLayer([[x, 0]]));
    const { renderer, painter, row } = show({ tiles: [tileOf([[R]])], layers });
    const afterLayer = (layer) => layer === layers[0] && painter.fillRectangle(0, 0, 3, 1, G);
    renderer.render({ afterLayer });
    expect(row(0, 4)).toEqual([G, R, G, _]);
  });
});

describe("objects", () => {
  const showObject = (object, size) => {
    const layers = [layerOf({ kind: "objects", objects: [object] })];
    return show({ tiles: [tileOf([[R, G]])], layers }, size, size);
  };

  it("are stretched over their box and turned about its corner", () => {
    const stage = showObject(objectOf({ x: 3, y: 1, width: 4, height: 2, angle: Math.PI / 2 }));
    stage.renderer.render();
    expect([stage.row(1, 4), stage.row(4, 4)]).toEqual([
      [_, R, R, _],
      [_, G, G, _],
    ]);
  });

  it("are carried, as whole layers are, by the solid whose data they are", () => {
    const object = objectOf({ x: 1, y: 0, width: 1, height: 1 });
    const layers = [layerOf({ kind: "objects", objects: [object] }), tileLayer([[0, 1]])];
    const { renderer, row } = show({ tiles: [tileOf([[R]])], layers });
    const world = new PlatformWorld({ terrain: new Terrain({ width: 8, height: 8 }) });
    world.addSolid({ ...object, velocityX: 4, data: object });
    world.addSolid({ x: 0, y: 0, width: 1, height: 2, velocityX: 2, data: layers[1] });
    world.step();
    renderer.render({ world, alpha: 0.5 });
    expect([row(0, 4), row(1, 4)]).toEqual([
      [_, _, _, R],
      [_, R, _, _],
    ]);
  });

  it("can be hidden and shown again", () => {
    const object = objectOf({ x: 0, y: 0, width: 2, height: 1 });
    const { renderer, colorAt } = showObject(object);
    renderer.hidden.add(object);
    renderer.render();
    expect(colorAt(0, 0)).toBe(_);
    renderer.hidden.delete(object);
    renderer.render();
    expect(colorAt(0, 0)).toBe(R);
  });

  it("show text in their colour, wrapped to their box", () => {
    const text = { shape: "text", tile: undefined, text: "T T", color: { rgb: G, alpha: 1 } };
    const { renderer, row } = showObject(
      objectOf({ ...text, x: 0, y: 0, width: 8, height: 20 }),
      20,
    );
    renderer.render();
    const bar = [G, G, G, G, G, _];
    expect([row(1, 6), row(11, 6)]).toEqual([bar, bar]);
  });
});
