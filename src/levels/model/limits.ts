/** What one load may ask for. Each is far above any real level, and checked before allocating. */
export const limits = {
  /** Bytes in one file, or unpacked from one stream. */
  bytes: 134_217_728,
  /** Files that one level names. */
  files: 20_000,
  /** Levels in a world map. All other limits hold for them together. */
  worldLevels: 4096,
  /** Bytes in all the files that are text. */
  textBytes: 268_435_456,
  /** Tags, attributes and entities in all XML files, but for a tile layer's cells. */
  xmlParts: 4_194_304,
  /** Lists and records in all JSON and SuperTux files. */
  lists: 12_582_912,
  /** The values in those. */
  values: 41_943_040,
  /** Different names of members in each JSON file, added up. An engine keeps a layout for each. */
  names: 2_097_152,
  /** Entries in one list of anything but cells or placed tiles. */
  entries: 1_048_576,
  /** Layers, groups and tilesets. */
  layers: 65_536,
  /** Objects, collision shapes, chunks of cells, tilesets' entries and properties with members. */
  objects: 1_048_576,
  /** Properties, points and animation frames, counted for each thing that has or inherits them. */
  details: 8_388_608,
  /** Cells on all layers together, empty ones too. */
  cells: 33_554_432,
  /** Kinds of tile in use. */
  tileKinds: 262_144,
  /** Pixels along a side of a tile or a cell. */
  tileSide: 8192,
  /** Pixels along a side of an image. */
  imageSide: 16_384,
  /** Pixels in one image. */
  imagePixels: 67_108_864,
  /** Pixels in all of a level's images together. */
  allImagePixels: 268_435_456,
  /** Pixels from the origin to anything that is placed, in either direction. */
  coordinate: 67_108_864,
  /** Pixels that a level's shapes and masks may cover, each distinct one counted once. */
  maskPixels: 536_870_912,
  /** Pixels of terrain that a level may fill, overlaps counted each time. */
  terrainPixels: 34_359_738_368,
  /** Squares of 1,024 pixels a side in which a part of a terrain begins. */
  terrainPages: 262_144,
  /** Different squares of 32 pixels a side in a terrain. */
  terrainVariety: 2_097_152,
  /** Colliders in a collision world, with outlines and masks counted by their size. */
  colliders: 4_194_304,
  /** Tiles and objects in an isometric scene. */
  sceneBoxes: 1_048_576,
  /** Levels of lists, elements, groups or classes within each other. */
  nesting: 128,
  /** Warnings that are listed; the rest are counted. */
  warnings: 200,
} as const;
