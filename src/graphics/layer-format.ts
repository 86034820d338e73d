// A map's layer as it lies in flash. hardware/engine/cells.h reads the same.

/** Numbers have their lowest byte first. */
export const enum LayerPart {
  Columns = 0,
  Rows = 2,
  /** In pixels of art. */
  CellWidth = 4,
  CellHeight,
  /** Two bytes: the most that a tile sticks out of its cell, in pixels of art. */
  Overhang,
  /** 0, 1, 2, 4, 8 or 16. */
  Bits = 8,
  /** Two bytes. */
  TableLength,
  /** Each different `Cell`, in two bytes. Then, row by row, each cell's place in that table, from a byte's lowest bit. */
  Table = 11,
}

export const enum LayerLimit {
  Side = 4096,
  Cells = 1 << 19,
  /** In place of an overhang that is not known yet. */
  Unmeasured = 0xffff,
}

/** A game's changes are kept for runs of this many cells, counted row by row. */
export const enum Run {
  Shift = 4,
  Cells = 1 << Shift,
}
