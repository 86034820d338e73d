/** A list in a game's state whose items are made one by one as they are read. As JSON it is an array. */
export class LazyList<Item> {
  readonly length: number;
  readonly #make: (index: number) => Item;

  constructor(length: number, make: (index: number) => Item) {
    this.length = length;
    this.#make = make;
  }

  at(index: number): Item | undefined {
    return index >= 0 && index < this.length ? this.#make(index) : undefined;
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let index = 0; index < this.length; index++) yield this.#make(index);
  }

  toJSON(): Item[] {
    return [...this];
  }
}

/** For a list that would not fit a board's heap all at once. Game time stands still while it is read. */
export function lazyList<Item>(length: number, make: (index: number) => Item): LazyList<Item> {
  return new LazyList(length, make);
}

/** What JSON writes in square brackets. */
export type List = Pick<LazyList<unknown>, "length" | "at">;

export function isList(value: unknown): value is List {
  return Array.isArray(value) || value instanceof LazyList;
}
