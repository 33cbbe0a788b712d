/** An XML element as lines, without its `undefined` attributes and falsy children. */
export function element(tag, attributes, ...children) {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = `<${tag}${pairs.map(([name, value]) => ` ${name}="${value}"`).join("")}`;
  const lines = children.flat(2).filter(Boolean);
  return lines.length === 0
    ? [`${opening}/>`]
    : [`${opening}>`, ...lines.map((line) => ` ${line}`), `</${tag}>`];
}

export function xmlFile(lines) {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join("\n")}\n`;
}

/** Tiled's custom properties. A value with an `id` refers to that object. */
export function propertiesElement(properties) {
  const typeOf = (value) => {
    if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
    return { boolean: "bool", object: "object" }[typeof value];
  };
  const property = ([name, value]) =>
    element("property", { name, type: typeOf(value), value: value.id ?? value });
  return properties && element("properties", {}, Object.entries(properties).map(property));
}
