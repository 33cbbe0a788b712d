// Sprites for the scenes: a shaded box for each kind and size, all in one atlas of RGBA pixels.

const SIDE = 1024;
const COLORS = {
  ground: [110, 130, 110],
  building: [220, 190, 160],
  walkway: [150, 190, 230],
  fence: [150, 110, 70],
  car: [230, 70, 70],
  person: [250, 220, 80],
};

/** Gives each box a `sprite` that has a frame and no mask, and returns the boxes. */
export function withSprites(boxes) {
  const image = { width: SIDE, height: SIDE, data: new Uint8ClampedArray(SIDE * SIDE * 4) };
  const sprites = new Map();
  const shelf = { x: 0, y: 0, height: 0 };
  const spriteFor = (box) => {
    const { width, depth, height } = box;
    const size = { width: width + depth, height: height + Math.ceil((width + depth) / 2) };
    if (shelf.x + size.width > SIDE)
      Object.assign(shelf, { x: 0, y: shelf.y + shelf.height, height: 0 });
    const frame = { x: shelf.x, y: shelf.y, ...size };
    shelf.x += size.width;
    shelf.height = Math.max(shelf.height, size.height);
    if (shelf.y + shelf.height > SIDE) throw new Error("The atlas is full.");
    paint(image, frame, box);
    return { image, frame, pivotX: depth, pivotY: height };
  };
  for (const box of boxes) {
    const key = [box.kind, box.width, box.depth, box.height].join();
    if (!sprites.has(key)) sprites.set(key, spriteFor(box));
    box.sprite = sprites.get(key);
  }
  return boxes;
}

/** Widens the ground tiles' frames on every side. It serves ordering only, and paints nothing. */
export function withOverhang(boxes, pixels) {
  const tiles = boxes.filter(({ kind }) => kind === "ground");
  const { image, frame, pivotX, pivotY } = tiles[0].sprite;
  const wider = { ...frame, width: frame.width + 2 * pixels, height: frame.height + 2 * pixels };
  const sprite = { image, frame: wider, pivotX: pivotX + pixels, pivotY: pivotY + pixels };
  for (const tile of tiles) tile.sprite = sprite;
}

function paint({ data }, frame, { kind, width, depth, height }) {
  for (let row = 0; row < frame.height; row++) {
    for (let column = 0; column < frame.width; column++) {
      const x = row + 0.5 - height + (column + 0.5 - depth) / 2;
      const y = row + 0.5 - height - (column + 0.5 - depth) / 2;
      const entry = Math.min(width - x, depth - y, height);
      if (entry < Math.max(-x, -y, 0)) continue;
      const rim = Math.min(x + entry, y + entry) < 1 ? 0.8 : 1;
      const light = rim * (entry === height ? 1 : entry === width - x ? 0.6 : 0.8);
      const color = COLORS[kind].map((channel) => channel * light);
      data.set([...color, 255], ((frame.y + row) * SIDE + frame.x + column) * 4);
    }
  }
}
