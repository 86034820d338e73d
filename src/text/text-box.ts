import { passedMs, wholeOption } from "../engine/given.js";
import { Colour } from "../graphics/palette.js";
import { Character, type Scene } from "../graphics/scene.js";
import { MAX_ZOOM } from "../graphics/scene-format.js";
import { wrapText } from "./wrap.js";

/** Between two lines, in screen pixels at zoom 1. */
const LINE_GAP = 4;

export interface TextBoxOptions {
  /** The room for the text, in screen pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** White, unless it is given. */
  readonly colour?: Colour;
  readonly zoom?: number;
  /** Reveals each page letter by letter, as `advance` is called. Without it, a page shows at once. */
  readonly lettersPerSecond?: number;
}

/** Text that wraps by words in a box, and is read page by page. */
export class TextBox {
  x: number;
  y: number;
  colour: Colour;
  readonly #zoom: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #lettersPerSecond: number;
  /** Those of this page, and of the later ones. */
  #lines: string[] = [];
  /** Of each line of this page. On XS, reading a string's length makes garbage. */
  #lengths: number[] = [];
  #pageLetters = 0;
  /** In thousandths, so that whole milliseconds add up exactly. */
  #shownLetters = 0;

  constructor(options: TextBoxOptions) {
    const { x, y, width, height, colour = Colour.White, zoom = 1, lettersPerSecond = Infinity } = options;
    this.x = x;
    this.y = y;
    this.colour = colour;
    this.#zoom = wholeOption("zoom", zoom, 1, MAX_ZOOM);
    this.#columns = Math.floor(width / (Character.Width * zoom));
    this.#rows = Math.floor((height / zoom + LINE_GAP) / (Character.Height + LINE_GAP));
    this.#lettersPerSecond = lettersPerSecond;
    if (!(this.#columns >= 1 && this.#rows >= 1))
      throw new RangeError(
        `a text box of ${width}×${height} has no room for a letter of ${Character.Width * zoom}×${Character.Height * zoom}`,
      );
    if (!(lettersPerSecond > 0))
      throw new RangeError(`lettersPerSecond must be above 0, not ${lettersPerSecond}`);
  }

  /** There is a page to read. */
  get open(): boolean {
    return this.#lines.length > 0;
  }

  /** Some of this page's letters are still to come. */
  get typing(): boolean {
    return this.#shownLetters < this.#pageLetters * 1000;
  }

  /** No page follows this one. */
  get lastPage(): boolean {
    return this.#lines.length <= this.#rows;
  }

  /** Opens the box at the first page of `text`, in which "\n" starts a line. An empty text closes it. */
  say(text: string): void {
    this.#open(wrapText(`${text}`.trimEnd(), this.#columns));
  }

  advance(ms: number): void {
    if (this.typing) this.#shownLetters += passedMs(ms) * this.#lettersPerSecond;
  }

  /** For a button: finishes the page, or else turns it, and closes the box after the last. */
  next(): void {
    if (this.typing) this.#shownLetters = Infinity;
    else this.#open(this.#lines.slice(this.#rows));
  }

  /** Adds the letters that are revealed to the scene. Draw a `box` first, for a background. */
  draw(scene: Scene): void {
    const zoom = this.#zoom;
    let letters = Math.floor(this.#shownLetters / 1000);
    for (let row = 0; row < this.#lengths.length; row++) {
      const line = this.#lines[row];
      const length = this.#lengths[row];
      const shown = letters >= length ? line : letters > 0 ? line.slice(0, letters) : "";
      // Each line has its full length from the start, so a new letter repaints only itself.
      scene.text(
        this.x,
        this.y + row * (Character.Height + LINE_GAP) * zoom,
        shown,
        this.colour,
        zoom,
        length,
      );
      letters -= length;
    }
  }

  #open(lines: string[]): void {
    const first = lines.findIndex((line) => line !== "");
    this.#lines = first < 0 ? [] : lines.slice(first);
    this.#lengths = this.#lines.slice(0, this.#rows).map((line) => line.length);
    this.#pageLetters = this.#lengths.reduce((sum, length) => sum + length, 0);
    this.#shownLetters = this.#lettersPerSecond === Infinity ? Infinity : 0;
  }
}
