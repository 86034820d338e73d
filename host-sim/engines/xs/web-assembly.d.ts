// What we use of it. TypeScript has these only in its library for browsers.
declare namespace WebAssembly {
  function compile(bytes: Uint8Array): Promise<Module>;

  class Module {}

  class Instance {
    constructor(module: Module, imports: object);
    readonly exports: Record<string, unknown>;
  }

  interface Memory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }

  interface Table {
    /** Gives the length before. */
    grow(count: number, value: unknown): number;
  }
}
