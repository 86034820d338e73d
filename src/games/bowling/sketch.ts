// For art that is drawn by code. All of this runs once, as the module loads or is preloaded.

/** The rows of an image, from the letter that `pixel` gives each place. */
export function sketch(width: number, height: number, pixel: (x: number, y: number) => string): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) row += pixel(x, y);
    return row;
  });
}

/** The cosine and sine of a part of a full turn. Engines differ in the last digits, so those are dropped. */
export function direction(turns: number): [cosine: number, sine: number] {
  const rounded = (value: number) => Math.round(value * 1024) / 1024;
  return [rounded(Math.cos(2 * Math.PI * turns)), rounded(Math.sin(2 * Math.PI * turns))];
}
