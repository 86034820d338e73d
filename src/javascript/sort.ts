// A comparison that contradicts itself, such as `a > b ? -1 : 1` on a tie, shows the order in which items are compared,
// and each engine has its own. This is Tim Peters's merge sort, asking the same questions as V8's, so every target
// gives Node's result.

const enum Limit {
  /** Fewer items are sorted by insertion alone. */
  Insertion = 64,
  /** A side that wins this often in a row is searched, not stepped through. */
  Streak = 7,
}

/** An array or a typed array. */
export interface Items<Item> {
  [index: number]: Item;
  readonly length: number;
  slice(start?: number, end?: number): Items<Item>;
}

export type Compare<Item> = (one: Item, other: Item) => number;

/** What is left of a sorted run, from `next` on in the direction of the merge. */
interface Side<Item> {
  readonly items: Items<Item>;
  next: number;
  left: number;
}

export function sortItems<Item>(items: Items<Item>, compare: Compare<Item>): void {
  if (items.length >= Limit.Insertion) new MergeSort(items, compare).sort();
  else if (items.length > 1) makeRun(items, compare, 0, items.length);
}

/** Sorts from `start` to `least`, or further if the items are in order already. Gives where the run ends. */
function makeRun<Item>(items: Items<Item>, compare: Compare<Item>, start: number, least: number): number {
  let end = start + 1;
  if (end === items.length) return end;
  const isFalling = compare(items[end], items[start]) < 0;
  for (end++; end < items.length && compare(items[end], items[end - 1]) < 0 === isFalling; ) end++;
  for (let low = start, high = end - 1; isFalling && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  for (; end < least; end++) {
    const item = items[end];
    let low = start;
    for (let high = end; low < high; ) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = end; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
  return end;
}

/** How many of `length` items pass a test that the first ones pass. It searches outwards from one end. */
function gallop(length: number, fromEnd: boolean, passes: (at: number) => boolean): number {
  const isBeyond = (offset: number) => (fromEnd ? !passes(length - 1 - offset) : passes(offset));
  if (!isBeyond(0)) return fromEnd ? length : 0;
  let near = 0;
  let far = 1;
  for (; far < length && isBeyond(far); far = 2 * far + 1) near = far;
  far = Math.min(far, length);
  let low = fromEnd ? length - far : near + 1;
  for (let high = fromEnd ? length - 1 - near : far; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

class MergeSort<Item> {
  /** Where each run starts, and where the last one ends. */
  readonly #bounds = [0];
  #streak: number = Limit.Streak;

  constructor(
    private readonly items: Items<Item>,
    private readonly compare: Compare<Item>,
  ) {}

  sort(): void {
    const { length } = this.items;
    let shortest = length;
    let odd = 0;
    for (; shortest >= Limit.Insertion; shortest >>= 1) odd |= shortest & 1;
    for (let start = 0; start < length; ) {
      start = makeRun(this.items, this.compare, start, Math.min(length, start + shortest + odd));
      this.#bounds.push(start);
      this.#collapse(false);
    }
    this.#collapse(true);
  }

  /** Merges the last runs until each is longer than the two after it, or until one is left. */
  #collapse(toOne: boolean): void {
    const bounds = this.#bounds;
    const size = (run: number) => (run < 0 ? Number.POSITIVE_INFINITY : bounds[run + 1] - bounds[run]);
    const isLong = (run: number) => run < 0 || size(run) > size(run + 1) + size(run + 2);
    while (bounds.length > 2) {
      let run = bounds.length - 3;
      if (toOne || !isLong(run - 1) || !isLong(run - 2)) run -= size(run - 1) < size(run + 1) ? 1 : 0;
      else if (size(run) > size(run + 1)) return;
      this.#merge(bounds[run], bounds[run + 1], bounds[run + 2]);
      bounds.splice(run + 1, 1);
    }
  }

  #merge(from: number, middle: number, to: number): void {
    const items = this.items;
    const compare = this.compare;
    const start =
      from + gallop(middle - from, false, (at) => !(compare(items[middle], items[from + at]) < 0));
    if (start === middle) return;
    const end =
      middle + gallop(to - middle, true, (at) => compare(items[middle + at], items[middle - 1]) < 0);
    if (end > middle) this.#interleave(start, middle, end);
  }

  /** Sets the shorter run aside, and fills the gap from that run's end of it. */
  #interleave(start: number, middle: number, end: number): void {
    const items = this.items;
    const compare = this.compare;
    const isDown = middle - start > end - middle;
    const first: Side<Item> = isDown
      ? { items, next: middle - 1, left: middle - start }
      : { items: items.slice(start, middle), next: 0, left: middle - start };
    const second: Side<Item> = isDown
      ? { items: items.slice(middle, end), next: end - middle - 1, left: end - middle }
      : { items, next: middle, left: end - middle };
    const [aside, inPlace] = isDown ? [second, first] : [first, second];
    const step = isDown ? -1 : 1;
    let target = isDown ? end - 1 : start;

    /** False once the rest needs no comparing: the last item set aside is known to go last. */
    const take = (side: Side<Item>, count: number): boolean => {
      side.left -= count;
      for (let left = count; left > 0; left--, target += step, side.next += step)
        items[target] = side.items[side.next];
      return aside.left > 1 && inPlace.left > 0;
    };
    const winsOf = (side: Side<Item>, isEarlier: (item: Item) => boolean): number => {
      const base = isDown ? side.next - side.left + 1 : side.next;
      const earlier = gallop(side.left, isDown, (at) => isEarlier(side.items[base + at]));
      return isDown ? side.left - earlier : earlier;
    };
    const stepThrough = (): boolean => {
      for (let wins = 0, last: unknown; wins < this.#streak; ) {
        const winner = compare(second.items[second.next], first.items[first.next]) < 0 ? inPlace : aside;
        wins = winner === last ? wins + 1 : 1;
        last = winner;
        if (!take(winner, 1)) return false;
      }
      return true;
    };
    const search = (): boolean => {
      this.#streak++;
      for (let wins: number = Limit.Streak; wins >= Limit.Streak; ) {
        this.#streak = Math.max(1, this.#streak - 1);
        const firstWins = winsOf(first, (item) => !(compare(second.items[second.next], item) < 0));
        if (!take(first, firstWins) || !take(second, 1)) return false;
        const secondWins = winsOf(second, (item) => compare(item, first.items[first.next]) < 0);
        if (!take(second, secondWins) || !take(first, 1)) return false;
        wins = Math.max(firstWins, secondWins);
      }
      this.#streak++;
      return true;
    };

    for (let goesOn = take(inPlace, 1); goesOn; ) goesOn = stepThrough() && search();
    take(inPlace, inPlace.left);
    take(aside, aside.left);
  }
}
