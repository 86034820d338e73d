/** Runs `use`, which fails where a browser is set to deny sites any storage, or its storage is full. */
export function ifStorageWorks<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
