// Maps as Tiled saves them, with art of the tests' own.
import { png } from "./png.js";

export const [FLIP_X, FLIP_Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** A picture with no symmetry and a few holes, in `colours` colours. */
export function pattern(width, height, colours = 40) {
  return png(width, height, (x, y) => {
    const shade = (x * 7 + y * 13 + x * y) % (colours + 1);
    return shade === colours ? 0 : (((shade * 0x3d5b17) & 0xffffff) * 256 + 255) >>> 0;
  });
}

export function tileLayer(name, cells, { size = [4, 3], attributes = "", inside = "", data } = {}) {
  return `<layer name="${name}" width="${size[0]}" height="${size[1]}" ${attributes}>${inside}
    ${data ?? `<data encoding="csv">\n${cells.join()}\n</data>`}</layer>`;
}

export function tileSet(attributes, inside = "", image = "tiles.png") {
  return `<tileset name="set" ${attributes}><image source="${image}"/>${inside}</tileset>`;
}

export function properties(...list) {
  const each = list.map(
    ([name, value, type = "string"]) => `<property name="${name}" type="${type}" value="${value}"/>`,
  );
  return `<properties>${each.join("")}</properties>`;
}

export function tmx(inside, { size = [4, 3], cell = [8, 8], attributes = 'orientation="orthogonal"' } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${attributes} width="${size[0]}" height="${size[1]}" tilewidth="${cell[0]}" tileheight="${cell[1]}">
${inside}
</map>
`;
}
