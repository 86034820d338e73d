export type Rows = readonly string[];

/** Cuts drawings that stand side by side into their rows, so shorter ones must come last. */
export function drawings(sheet: string): Rows[] {
  const lines = sheet
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
  return lines[0].map((_, index) => lines.filter((line) => index < line.length).map((line) => line[index]));
}

/** A square image, from the letter of each pixel. */
export function square(side: number, letterAt: (x: number, y: number) => string): Rows {
  const places = [...new Array(side).keys()];
  return places.map((y) => places.map((x) => letterAt(x, y)).join(""));
}

/** A square drawing with a black line around it, which sets it off from any tile. It is two pixels larger. */
export function outlined(rows: Rows): Rows {
  const at = (x: number, y: number) => rows[y - 1]?.[x - 1] ?? ".";
  return square(rows.length + 2, (x, y) => {
    const letter = at(x, y);
    if (letter !== ".") return letter;
    return at(x - 1, y) !== "." || at(x + 1, y) !== "." || at(x, y - 1) !== "." || at(x, y + 1) !== "."
      ? "K"
      : ".";
  });
}
