// Rewrites Tiled's XML in the form of its JSON, so that one reader serves both. Attributes stay
// strings; the schemas convert them.
import type { XmlElement } from "@rgrove/parse-xml";
import { childOf, childrenOf } from "../../reading/xml.ts";

type Fields = Record<string, unknown>;

const layerTypes = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

export function fromXml(root: XmlElement): Fields {
  if (root.name === "tileset") return { ...tileset(root), type: "tileset" };
  const tilesets = childrenOf(root, "tileset").map(tileset);
  if (root.name === "template") {
    return { type: "template", tileset: tilesets[0], object: objects(root)[0] };
  }
  return { ...common(root), type: root.name, tilesets, layers: layers(root) };
}

function common(element: XmlElement): Fields {
  return { ...element.attributes, properties: properties(element) };
}

function attributesOf(parent: XmlElement | undefined, name?: string): Fields[] {
  return childrenOf(parent, name).map(({ attributes }) => attributes);
}

function properties(owner: XmlElement): Fields[] {
  return childrenOf(owner, "properties").flatMap((list) => childrenOf(list).map(property));
}

function property(element: XmlElement): Fields {
  const { type, value = element.text } = element.attributes;
  if (type === "class") return { ...element.attributes, value: properties(element) };
  if (type === "list") return { ...element.attributes, value: childrenOf(element).map(property) };
  return { ...element.attributes, value };
}

function image(owner: XmlElement): Fields {
  const element = childOf(owner, "image");
  if (!element) return {};
  const { source, width, height, trans } = element.attributes;
  const embedded = childOf(element, "data")?.text;
  return {
    image: embedded === undefined ? source : `data:;base64,${embedded}`,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

function tileset(element: XmlElement): Fields {
  return {
    ...common(element),
    ...image(element),
    tileoffset: childOf(element, "tileoffset")?.attributes,
    grid: childOf(element, "grid")?.attributes,
    terrains: attributesOf(childOf(element, "terraintypes"), "terrain"),
    wangsets: childrenOf(childOf(element, "wangsets")).map((set) => ({
      ...set.attributes,
      colors: attributesOf(set, "wangcolor"),
      cornercolors: attributesOf(set, "wangcornercolor"),
      edgecolors: attributesOf(set, "wangedgecolor"),
      wangtiles: attributesOf(set, "wangtile"),
    })),
    tiles: childrenOf(element, "tile").map((tile) => ({
      ...common(tile),
      ...image(tile),
      objectgroup: { objects: objects(childOf(tile, "objectgroup")) },
      animation: attributesOf(childOf(tile, "animation")),
    })),
  };
}

function layers(parent: XmlElement): Fields[] {
  return childrenOf(parent)
    .filter(({ name }) => layerTypes.has(name))
    .map((element) => ({
      ...common(element),
      ...image(element),
      ...cells(childOf(element, "data")),
      type: layerTypes.get(element.name),
      objects: objects(element),
      layers: layers(element),
    }));
}

function cells(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const content = (element: XmlElement): unknown =>
    encoding ? element.text : childrenOf(element).map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...chunk.attributes,
    data: content(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

function objects(group: XmlElement | undefined): Fields[] {
  return childrenOf(group, "object").map((element) => {
    const object = common(element);
    for (const child of childrenOf(element)) {
      const { name, attributes } = child;
      if (name === "ellipse" || name === "capsule" || name === "point") object[name] = true;
      if (name === "polygon" || name === "polyline") object[name] = attributes.points ?? "";
      if (name === "text") object.text = { ...attributes, text: child.text };
    }
    return object;
  });
}
