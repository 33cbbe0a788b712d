// The records of an LDtk 1.5.3 project, each with every field that the editor writes.
import { createHash } from "node:crypto";
import { CELL } from "./tiles.js";

/** An id that depends only on a name, so that saved games outlive the making of a new map. */
export function iidOf(...name) {
  const digits = createHash("sha1").update(name.join()).digest("hex");
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

export function tilesetDefinition(uid, identifier, relPath, { width, height }, more) {
  return {
    __cWid: Math.ceil(width / CELL),
    __cHei: Math.ceil(height / CELL),
    identifier,
    uid,
    relPath,
    embedAtlas: null,
    pxWid: width,
    pxHei: height,
    tileGridSize: CELL,
    spacing: 0,
    padding: 0,
    tags: [],
    tagsSourceEnumUid: null,
    enumTags: [],
    customData: [],
    savedSelections: [],
    cachedPixelData: null,
    ...more,
  };
}

export function enumDefinition(uid, identifier, names) {
  const values = names.map((id) => ({ id, tileRect: null, color: 0xffd964 }));
  return {
    identifier,
    uid,
    values,
    iconTilesetUid: null,
    externalRelPath: null,
    externalFileChecksum: null,
    tags: [],
  };
}

export function layerDefinition(uid, identifier, type, more) {
  return {
    __type: type,
    identifier,
    type,
    uid,
    doc: null,
    uiColor: null,
    gridSize: CELL,
    guideGridWid: 0,
    guideGridHei: 0,
    displayOpacity: 1,
    inactiveOpacity: 1,
    hideInList: false,
    hideFieldsWhenInactive: true,
    canSelectWhenInactive: true,
    renderInWorldView: true,
    pxOffsetX: 0,
    pxOffsetY: 0,
    parallaxFactorX: 0,
    parallaxFactorY: 0,
    parallaxScaling: true,
    requiredTags: [],
    excludedTags: [],
    autoTilesKilledByOtherLayerUid: null,
    uiFilterTags: [],
    useAsyncRender: false,
    intGridValues: [],
    intGridValuesGroups: [],
    autoRuleGroups: [],
    autoSourceLayerDefUid: null,
    tilesetDefUid: null,
    tilePivotX: 0,
    tilePivotY: 0,
    biomeFieldUid: null,
    ...more,
  };
}

/** A field that holds one of an enum's values or, without `choices`, lines of text. */
export function fieldDefinition(uid, identifier, choices) {
  return {
    identifier,
    doc: null,
    __type: choices ? `LocalEnum.${choices.identifier}` : "Multilines",
    uid,
    type: choices ? `F_Enum(${choices.uid})` : "F_Text",
    isArray: false,
    canBeNull: false,
    arrayMinLength: null,
    arrayMaxLength: null,
    editorDisplayMode: "ValueOnly",
    editorDisplayScale: 1,
    editorDisplayPos: "Above",
    editorLinkStyle: "StraightArrow",
    editorDisplayColor: null,
    editorAlwaysShow: false,
    editorShowInWorld: true,
    editorCutLongValues: true,
    editorTextSuffix: null,
    editorTextPrefix: null,
    useForSmartColor: false,
    exportToToc: false,
    searchable: false,
    min: null,
    max: null,
    regex: null,
    acceptFileTypes: null,
    defaultOverride: null,
    textLanguageMode: null,
    symmetricalRef: false,
    autoChainRef: true,
    allowOutOfLevelRef: true,
    allowedRefs: "OnlySame",
    allowedRefsEntityUid: null,
    allowedRefTags: [],
    tilesetUid: null,
  };
}

export function fieldInstance({ identifier, __type, uid }, value) {
  // The editor keeps a line break as a backslash and an n.
  const realEditorValues = [{ id: "V_String", params: [value.replaceAll("\n", "\\n")] }];
  return {
    __identifier: identifier,
    __type,
    __value: value,
    __tile: null,
    defUid: uid,
    realEditorValues,
  };
}

/** An entity that stands on its place. */
export function entityDefinition(uid, identifier, [width, height], tileRect, more) {
  return {
    identifier,
    uid,
    tags: [],
    exportToToc: false,
    allowOutOfBounds: false,
    doc: null,
    width,
    height,
    resizableX: false,
    resizableY: false,
    minWidth: null,
    maxWidth: null,
    minHeight: null,
    maxHeight: null,
    keepAspectRatio: false,
    tileOpacity: 1,
    fillOpacity: 0.08,
    lineOpacity: 0,
    hollow: false,
    color: "#ffd964",
    renderMode: "Tile",
    showName: false,
    tilesetId: tileRect.tilesetUid,
    tileRenderMode: "FullSizeUncropped",
    tileRect,
    uiTileRect: null,
    nineSliceBorders: [],
    maxCount: 0,
    limitScope: "PerLevel",
    limitBehavior: "MoveLastOne",
    pivotX: 0.5,
    pivotY: 1,
    fieldDefs: [],
    ...more,
  };
}

/** `values` are those of the definition's fields, in order. */
export function entityInstance(definition, iid, level, [column, row], values) {
  const { identifier, tags, tileRect, color, width, height, uid, fieldDefs } = definition;
  const px = [(column + 0.5) * CELL, (row + 1) * CELL];
  return {
    __identifier: identifier,
    __grid: [column, row],
    __pivot: [0.5, 1],
    __tags: tags,
    __tile: tileRect,
    __smartColor: color,
    iid,
    width,
    height,
    defUid: uid,
    px,
    fieldInstances: fieldDefs.map((field, at) => fieldInstance(field, values[at])),
    __worldX: level.worldX + px[0],
    __worldY: level.worldY + px[1],
  };
}

export function layerInstance(definition, level, tileset, more) {
  const isOverridden = tileset && tileset.uid !== definition.tilesetDefUid;
  return {
    __identifier: definition.identifier,
    __type: definition.type,
    __cWid: level.pxWid / CELL,
    __cHei: level.pxHei / CELL,
    __gridSize: CELL,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: tileset?.uid ?? null,
    __tilesetRelPath: tileset?.relPath ?? null,
    iid: iidOf(level.identifier, definition.identifier),
    levelId: level.uid,
    layerDefUid: definition.uid,
    pxOffsetX: 0,
    pxOffsetY: 0,
    visible: true,
    optionalRules: [],
    intGridCsv: [],
    autoLayerTiles: [],
    seed: level.uid,
    overrideTilesetUid: isOverridden ? tileset.uid : null,
    gridTiles: [],
    entityInstances: [],
    ...more,
  };
}

export function emptyLevel(uid, identifier, { x, y, width, height }, color) {
  return {
    identifier,
    iid: iidOf(identifier),
    uid,
    worldX: x,
    worldY: y,
    worldDepth: 0,
    pxWid: width,
    pxHei: height,
    __bgColor: color,
    bgColor: null,
    useAutoIdentifier: false,
    bgRelPath: null,
    bgPos: null,
    bgPivotX: 0.5,
    bgPivotY: 0.5,
    __smartColor: color,
    __bgPos: null,
    externalRelPath: null,
    fieldInstances: [],
    layerInstances: [],
    __neighbours: [],
  };
}

/** The levels that touch one, each with its compass direction. */
function neighboursOf(level, levels) {
  const gaps = (from, to) => [
    ["n", from.worldY - to.worldY - to.pxHei],
    ["s", to.worldY - from.worldY - from.pxHei],
    ["w", from.worldX - to.worldX - to.pxWid],
    ["e", to.worldX - from.worldX - from.pxWid],
  ];
  return levels
    .filter((other) => other !== level && gaps(level, other).every(([, gap]) => gap <= 0))
    .map((other) => {
      const sides = gaps(level, other).flatMap(([side, gap]) => (gap === 0 ? side : []));
      return { levelIid: other.iid, dir: sides.join("") };
    });
}

/** A world whose levels lie on a grid of screens. */
export function project({ name, screen, color, defs, levels, nextUid }) {
  return {
    __header__: {
      fileType: "LDtk Project JSON",
      app: "LDtk",
      doc: "https://ldtk.io/json",
      schema: "https://ldtk.io/files/JSON_SCHEMA.json",
      appAuthor: "Sebastien 'deepnight' Benard",
      appVersion: "1.5.3",
      url: "https://ldtk.io",
    },
    iid: iidOf(name),
    jsonVersion: "1.5.3",
    appBuildId: 473702,
    nextUid,
    identifierStyle: "Free",
    toc: [],
    worldLayout: "GridVania",
    worldGridWidth: screen.width,
    worldGridHeight: screen.height,
    defaultLevelWidth: screen.width,
    defaultLevelHeight: screen.height,
    defaultPivotX: 0.5,
    defaultPivotY: 1,
    defaultGridSize: CELL,
    defaultEntityWidth: CELL,
    defaultEntityHeight: CELL,
    bgColor: color,
    defaultLevelBgColor: color,
    minifyJson: true,
    externalLevels: false,
    exportTiled: false,
    simplifiedExport: false,
    imageExportMode: "None",
    exportLevelBg: true,
    pngFilePattern: null,
    backupOnSave: false,
    backupLimit: 10,
    backupRelPath: null,
    levelNamePattern: "Room_%idx",
    tutorialDesc: null,
    customCommands: [],
    flags: ["UseMultilinesType"],
    defs: { ...defs, externalEnums: [] },
    levels: levels.map((level) => ({ ...level, __neighbours: neighboursOf(level, levels) })),
    worlds: [],
    dummyWorldIid: iidOf(name, "world"),
  };
}
