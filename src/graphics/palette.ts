export const enum Colour {
  Black,
  Slate,
  Grey,
  White,
  Navy,
  Blue,
  Sky,
  Ice,
  Forest,
  Green,
  Maroon,
  Red,
  Brown,
  Sand,
  Yellow,
  Purple,
}

/** 0xRRGGBB by colour. Each channel is 00, 55, aa or ff, which six resistors on a VGA port show exactly. */
export const PALETTE: readonly number[] = Object.freeze([
  0x000000, 0x555555, 0xaaaaaa, 0xffffff, 0x000055, 0x0000ff, 0x55aaff, 0xaaffff, 0x00aa00, 0x00ff00,
  0xaa0000, 0xff0000, 0xaa5500, 0xffaa55, 0xffff00, 0xaa55ff,
]);

/** The number of steps that take every colour to black. */
export const FULL_DIM = 4;

/** By colour, the next one on its way to black. A fade stays within the palette. */
export const DARKER: readonly Colour[] = Object.freeze([
  Colour.Black,
  Colour.Navy,
  Colour.Slate,
  Colour.Grey,
  Colour.Black,
  Colour.Navy,
  Colour.Blue,
  Colour.Sky,
  Colour.Slate,
  Colour.Forest,
  Colour.Navy,
  Colour.Maroon,
  Colour.Maroon,
  Colour.Brown,
  Colour.Brown,
  Colour.Blue,
]);

export const CONSOLE_COLOURS = 16;
export const MAX_COLOURS = 256;

/** Added to 0xRRGGBB, it tells a colour of the game's own from one of the console's. */
export const OWN_COLOUR = 0x1000000;

/** A colour of your own: `rgb(255, 136, 0)`, with each part from 0 to 255, or `rgb("#ff8800")`. */
export function rgb(hex: string): Colour;
export function rgb(red: number, green: number, blue: number): Colour;
export function rgb(red: number | string, green?: number, blue?: number): Colour {
  const value = typeof red === "string" ? hexValue(red) : (part(red) << 16) | (part(green) << 8) | part(blue);
  const colour = PALETTE.indexOf(value);
  return colour >= 0 ? colour : OWN_COLOUR | value;
}

function part(value: number | undefined): number {
  if (typeof value === "number" && value >= 0 && value < 256) return value;
  throw new RangeError(`rgb takes red, green and blue, each from 0 to 255, not ${value}`);
}

function hexValue(text: string): number {
  const digits =
    text.length === 4 ? text[1] + text[1] + text[2] + text[2] + text[3] + text[3] : text.slice(1);
  const value = Number(`0x${digits}0`) / 16;
  if (text[0] === "#" && digits.length === 6 && value >= 0) return value;
  throw new RangeError(`rgb takes a colour such as "#ff8800", not ${JSON.stringify(text)}`);
}
