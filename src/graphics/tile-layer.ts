import { numberAt } from "../bytes/little-endian.js";
import { Cell, layoutOf, overhangOf } from "./art-format.js";
import { encodeLayer } from "./encode-layer.js";
import { kernels } from "./kernels.js";
import { LayerLimit, LayerPart, Run } from "./layer-format.js";

/** What `scene.map` shows. */
export interface Layered {
  readonly layers: readonly TileLayer[];
}

/** A grid of `Cell`s. It reads its bytes where they lie, and takes heap only for the runs of cells that are changed. */
export class TileLayer {
  readonly columns: number;
  readonly rows: number;
  /** In pixels of art, as the offsets are. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  offsetX = 0;
  offsetY = 0;
  visible = true;
  /** @internal This and the next two are what a kernel takes for a layer. */
  readonly stored: Uint8Array;
  /** @internal For each run of cells: 0, or its place among those in `changed`, from 1. */
  runs: Uint16Array | undefined;
  /** @internal */
  changed: Uint16Array | undefined;
  #runCount = 0;
  #overhang: number;
  /** Each different cell that was set. The first `#measured` count in `#overhang`. */
  #newCells: number[] | undefined;
  #measured = 0;

  /** `stored` comes from `encodeLayer`. */
  constructor(stored: Uint8Array) {
    this.stored = stored;
    this.columns = numberAt(stored, LayerPart.Columns, 2);
    this.rows = numberAt(stored, LayerPart.Rows, 2);
    this.cellWidth = stored[LayerPart.CellWidth];
    this.cellHeight = stored[LayerPart.CellHeight];
    this.#overhang = numberAt(stored, LayerPart.Overhang, 2);
    if (this.#overhang !== LayerLimit.Unmeasured) return;
    this.#overhang = 0;
    this.#newCells = Array.from({ length: numberAt(stored, LayerPart.TableLength, 2) }, (_, place) =>
      numberAt(stored, LayerPart.Table + 2 * place, 2),
    );
  }

  static empty(columns: number, rows: number, cellWidth: number, cellHeight: number): TileLayer {
    return new TileLayer(encodeLayer({ columns, rows, cellWidth, cellHeight }, []));
  }

  /** 0 outside the layer. */
  get(column: number, row: number): Cell {
    return kernels.readCell(this.stored, this.runs, this.changed, column, row);
  }

  set(column: number, row: number, cell: number): void {
    const { columns, rows } = this;
    if (!(column >= 0 && column < columns && row >= 0 && row < rows))
      throw new RangeError(`column ${column}, row ${row} is outside this map of ${columns}×${rows} cells`);
    if (cell !== (cell & 0xffff)) throw new RangeError(`${cell} is not a tile`);
    if (this.get(column, row) === cell) return;
    const at = row * columns + column;
    const run = this.runs?.[at >> Run.Shift] || this.#copyRun(at >> Run.Shift);
    (this.changed as Uint16Array)[(run - 1) * Run.Cells + (at % Run.Cells)] = cell;
    this.#newCells ??= [];
    if (!this.#newCells.includes(cell)) this.#newCells.push(cell);
  }

  /** Undoes every `set`. */
  reset(): void {
    this.runs = this.changed = undefined;
    this.#runCount = 0;
  }

  /** Copies a block of cells, row by row, with 0 for those outside. */
  read(column: number, row: number, columns: number, rows: number, into: Uint16Array, start = 0): void {
    kernels.readCells(this.stored, this.runs, this.changed, column, row, columns, rows, into, start);
  }

  /** @internal The most that a tile sticks out of its cell, in pixels of art. */
  overhangIn(art: Uint8Array): number {
    const cells = this.#newCells;
    for (; cells && this.#measured < cells.length; this.#measured++) {
      const cell = cells[this.#measured];
      if (cell === 0) continue;
      const image = (cell & Cell.Image) - 1;
      const tile = layoutOf(art, image);
      if (!tile)
        throw new RangeError(`a cell of this map is set to image ${image}, which the game does not have`);
      this.#overhang = Math.max(this.#overhang, overhangOf(tile, cell, this.cellWidth, this.cellHeight));
    }
    return this.#overhang;
  }

  #copyRun(run: number): number {
    const { columns } = this;
    const start = this.#runCount * Run.Cells;
    let changed = this.changed;
    if (!changed || start === changed.length) {
      changed = new Uint16Array(start + (2 + (this.#runCount >> 1)) * Run.Cells);
      if (this.changed) changed.set(this.changed);
      this.changed = changed;
    }
    // A run may go on into the next rows.
    for (let done = 0, length = 0; done < Run.Cells; done += length) {
      const at = run * Run.Cells + done;
      length = Math.min(Run.Cells - done, columns - (at % columns));
      this.read(at % columns, Math.floor(at / columns), length, 1, changed, start + done);
    }
    this.runs ??= new Uint16Array(Math.ceil((columns * this.rows) / Run.Cells));
    this.runs[run] = ++this.#runCount;
    return this.#runCount;
  }
}
