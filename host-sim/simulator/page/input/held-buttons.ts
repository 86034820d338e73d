/** The buttons, each of which any number of keys, fingers and gamepads can hold down at once. */
export class HeldButtons {
  /** `Button` bits. */
  held = 0;
  readonly #bySource = new Map<string, number>();

  constructor(private readonly onChange: (held: number) => void) {}

  /** `source` now holds these `Button` bits and no others. */
  set(source: string, buttons: number): void {
    if (buttons) this.#bySource.set(source, buttons);
    else this.#bySource.delete(source);
    const held = [...this.#bySource.values()].reduce((all, bits) => all | bits, 0);
    if (held === this.held) return;
    this.held = held;
    this.onChange(held);
  }

  /** Lets go for each source whose name starts with `kind`. */
  release(kind = ""): void {
    for (const source of this.#bySource.keys()) if (source.startsWith(kind)) this.#bySource.delete(source);
    this.set("", 0);
  }
}
