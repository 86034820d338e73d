// Reads Tiled's XML and JSON files into one shape, that of its JSON.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { TiledMap, TiledProperty, TiledTileSet } from "./tiled-format.js";

type Fields = Record<string, unknown>;

const TEXT_ATTRIBUTES =
  /^(name|type|class|source|template|orientation|renderorder|mode|tintcolor|tilerendersize|objectalignment)$/;
const BOOLEAN_ATTRIBUTES = new Set(["visible", "infinite"]);

/** JSON has the same names for them, but calls the first "tilelayer". */
const LAYER_TYPES = new Set(["layer", "objectgroup", "imagelayer", "group"]);

/** Like `parseTileSet`, it goes by the text and not the file's name, and throws a `RangeError`. */
export function parseMap(text: string): TiledMap {
  return parsed(text, "map", (map) => ({
    ...fieldsOf(map),
    tilesets: children(map, "tileset").map(tileSetOf),
    layers: layersOf(map),
  }));
}

export function parseTileSet(text: string): TiledTileSet {
  return parsed(text, "tileset", tileSetOf);
}

function parsed(text: string, kind: string, fromXml: (root: XmlElement) => Fields): Fields {
  const wrongKind = new RangeError(`this is not a ${kind} of Tiled's`);
  try {
    if (text.trimStart().startsWith("<")) {
      const { root } = parseXml(text.trimStart());
      if (root?.name !== kind) throw wrongKind;
      return fromXml(root);
    }
    const fields = JSON.parse(text);
    if (typeof fields?.tilewidth !== "number" || (fields.type ?? kind) !== kind) throw wrongKind;
    return fields;
  } catch (error) {
    if (!(error instanceof XmlError || error instanceof SyntaxError)) throw error;
    throw new RangeError(
      `it is damaged or cut short: ${error.message.split("\n")[0]}. Save it again from Tiled`,
    );
  }
}

function children(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((node) => node instanceof XmlElement) ?? [];
  return elements.filter((element) => name === undefined || element.name === name);
}

function child(parent: XmlElement, name: string): XmlElement | undefined {
  return children(parent, name)[0];
}

/** An element's attributes, and its custom properties. */
function fieldsOf(element: XmlElement): Fields {
  const attributes = Object.entries(element.attributes).map(([name, text]) => [
    name,
    TEXT_ATTRIBUTES.test(name) ? text : BOOLEAN_ATTRIBUTES.has(name) ? text !== "0" : numberOr(text),
  ]);
  return { ...Object.fromEntries(attributes), properties: propertyList(element) };
}

/** What is no number stays text, so that a message can quote it. */
function numberOr(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function propertyList(owner: XmlElement): TiledProperty[] {
  return children(child(owner, "properties"), "property").map((property) => ({
    name: property.attributes.name,
    type: property.attributes.type,
    value: propertyValue(property),
  }));
}

function propertyValue(property: XmlElement): unknown {
  // A text of several lines is the element's content.
  const { type, value = property.text } = property.attributes;
  if (type === "class")
    return Object.fromEntries(propertyList(property).map(({ name, value }) => [name, value]));
  if (type === "bool") return value === "true";
  return ["int", "float", "object"].includes(type) ? numberOr(value) : value;
}

function imageOf(owner: XmlElement): Fields {
  const { source, trans } = child(owner, "image")?.attributes ?? {};
  return { image: source, transparentcolor: trans };
}

function tileSetOf(set: XmlElement): Fields {
  const offset = child(set, "tileoffset");
  return {
    ...fieldsOf(set),
    ...imageOf(set),
    tileoffset: offset && fieldsOf(offset),
    tiles: children(set, "tile").map((tile) => ({
      ...fieldsOf(tile),
      ...imageOf(tile),
      animation: child(tile, "animation"),
      objectgroup: child(tile, "objectgroup"),
    })),
  };
}

function layersOf(parent: XmlElement): Fields[] {
  return children(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...dataOf(child(layer, "data")),
      type: layer.name.replace(/^layer$/, "tilelayer"),
      objects: children(layer, "object").map(objectOf),
      layers: layersOf(layer),
    }));
}

function dataOf(data: XmlElement | undefined): Fields {
  const { encoding, compression } = data?.attributes ?? {};
  if (encoding === undefined)
    return { data: children(data, "tile").map(({ attributes }) => numberOr(attributes.gid ?? "0")) };
  return {
    encoding,
    compression,
    data: encoding === "csv" ? data?.text.split(",").map(numberOr) : data?.text,
  };
}

function objectOf(object: XmlElement): Fields {
  const pointsOf = (shape: string) =>
    child(object, shape)
      ?.attributes.points?.split(" ")
      .map((point) => point.split(",").map(numberOr))
      .map(([x, y]) => ({ x, y }));
  const text = child(object, "text");
  return {
    ...fieldsOf(object),
    polygon: pointsOf("polygon"),
    polyline: pointsOf("polyline"),
    text: text && { text: text.text },
  };
}
