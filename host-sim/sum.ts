export function sum<Item>(items: readonly Item[], measure: (item: Item) => number = Number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
