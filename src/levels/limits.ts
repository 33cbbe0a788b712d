/** What one load may ask for. Each is far above any real level, and checked before allocating. */
export const limits = {
  /** Bytes in one file, or unpacked from one stream. */
  bytes: 2 ** 27,
  /** Files that one level names. */
  files: 20_000,
  /** Cells on all layers together, empty ones too. */
  cells: 2 ** 25,
  /** Kinds of tile in use. */
  tileKinds: 2 ** 18,
  /** Pixels along a side of a tile or a cell. */
  tileSide: 8192,
  /** Pixels along a side of an image. */
  imageSide: 16_384,
  /** Pixels in one image. */
  imagePixels: 2 ** 26,
  /** Pixels in all of a level's images together. */
  allImagePixels: 2 ** 28,
  /** Pixels from the origin to anything that is placed, in either direction. */
  coordinate: 2 ** 26,
  /** Pixels that a level's shapes and masks may cover, each distinct one counted once. */
  maskPixels: 2 ** 30,
  /** Pixels of terrain that a level may fill, overlaps counted each time. */
  terrainPixels: 2 ** 35,
  /** Levels of lists, elements, groups or classes within each other. */
  nesting: 128,
  /** Warnings that are listed; the rest are counted. */
  warnings: 200,
} as const;
