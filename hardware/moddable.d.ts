// The Moddable SDK's modules that the firmware uses: from @moddable/typings where it has them right, else below.

/// <reference types="@moddable/typings/embedded_io/_common.d.ts" />
/// <reference types="@moddable/typings/embedded_io/analog.d.ts" />
/// <reference types="@moddable/typings/embedded_io/digital.d.ts" />
/// <reference types="@moddable/typings/time.d.ts" />
/// <reference types="@moddable/typings/timer.d.ts" />

/** The base of a class whose instances hold C data. Only XS's compiler knows it, and takes only a literal. */
declare function Native(destructor: string): new () => object;

/** A C function. Only XS's compiler knows it, and takes only a literal. */
declare function native<Result = void>(name: string): (this: unknown, ...values: unknown[]) => Result;

/** Where Poco sends its pixels: a panel, a monitor or a window. */
interface PixelsOut {
  readonly width: number;
  readonly height: number;
}

declare module "commodetto/Poco" {
  export default class Poco {
    constructor(pixelsOut: PixelsOut, options: { pixels: number; displayListLength: number });
  }
}

declare module "Resource" {
  /** Read-only bytes that stay in flash. */
  const Resource: new (name: string) => ArrayBuffer;
  export default Resource;
}

/** The SDK's touch drivers from before ECMA-419. */
interface OlderTouchDriver {
  read(points: { state: number; x: number; y: number }[]): void;
}

/** A chip on I2C, through `embedded:io/smbus`. Each method throws if the chip does not answer. */
interface SMBus {
  readUint8(register: number): number;
  writeUint8(register: number, value: number): void;
  readBuffer(register: number, into: Uint8Array): void;
  close(): void;
}

/** What the SDK's M5Stack targets put in the global scope. Other boards have none. */
declare const device: {
  readonly I2C: { readonly internal: object };
  readonly io: { readonly SMBus: new (options: object) => SMBus };
  readonly peripheral: { readonly Power: new () => { readonly speaker: { enable: boolean } } };
};

declare module "mc/config" {
  type Board = import("./boards/board.js").Board;
  const config: {
    readonly board: Board;
    /** See `LinkHost.build`. */
    readonly build: string;
    /** What `flash --language` was given. */
    readonly language?: import("../src/console/language.js").Language;
    /** The default export of the module that the manifest names as `config.screen`. Only panels have the extras. */
    readonly Screen: new (
      display: Board["display"],
    ) => PixelsOut & { rotation: number; command(code: number): void };
    /** The same for `config.touch`: drivers/xpt2046.ts, or an older SDK target's driver. Absent on other boards. */
    readonly Touch: new <Driver>() => Driver;
  };
  export default config;
}

declare module "embedded:storage/flash" {
  export interface Partition {
    status(): { size: number; blockLength: number; blocks: number };
    eraseBlock(block: number): void;
    read(byteLength: number, byteOffset: number): ArrayBuffer;
    write(bytes: Uint8Array, byteOffset: number): void;
  }
  const flash: { open(options: { path: string }): Partition };
  export default flash;
}
