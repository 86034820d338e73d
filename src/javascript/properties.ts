/** What `object[key] = value` does when the property is new. */
export function addProperty(object: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * An object cannot be assigned a property that it inherits from a frozen one, so `this.name = …` would throw in an
 * error. An inherited setter does the assigning instead. Each read then costs a call.
 */
export function allowOverriding(prototype: object, keys: readonly PropertyKey[]): void {
  for (const key of keys) {
    const own = Object.getOwnPropertyDescriptor(prototype, key);
    if (!own?.writable) continue;
    const { value } = own;
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, other: unknown) {
        addProperty(this, key, other);
      },
    });
  }
}
