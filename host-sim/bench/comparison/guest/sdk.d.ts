// What the comparison uses of the Moddable SDK beyond the firmware's needs. The published typings for these
// modules declare globals and a Poco that clash with hardware/moddable.d.ts.

/// <reference path="../../../../hardware/moddable.d.ts" />

declare module "commodetto/Bitmap" {
  export default class Bitmap {
    static readonly Default: number;
    static readonly Gray16: number;
    constructor(width: number, height: number, format: number, pixels: ArrayBuffer, offset: number);
  }
}

declare module "piu/MC" {
  import type Bitmap from "commodetto/Bitmap";

  export class Texture {
    constructor(path: null, mask: Bitmap | undefined, colours: Bitmap);
  }

  export class Skin {
    constructor(options: { fill: string } | { texture: Texture; width: number; height: number });
  }

  interface Layout {
    readonly left?: number;
    readonly top?: number;
    readonly width?: number;
    readonly height?: number;
    readonly skin?: Skin;
    readonly contents?: readonly Content[];
  }

  export class Content {
    constructor(data: null, layout: Layout);
    x: number;
    y: number;
    width: number;
    moveBy(dx: number, dy: number): void;
  }

  export class Container extends Content {}

  export class Application extends Container {
    constructor(data: null, layout: Layout & Record<string, unknown>);
  }
}
