/** Runs `use`, which fails where a browser is set to deny sites any storage, or its storage is full. */
export function ifStorageWorks<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Writes an item or, with no `text`, removes it. Returns whether that worked. */
export function store(
  area: "localStorage" | "sessionStorage",
  key: string,
  text: string | undefined,
): boolean {
  const write = () => {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  };
  return ifStorageWorks(write) ?? false;
}
