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
