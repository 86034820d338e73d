/** The kernels take places in 256ths of a screen pixel, as the chip has no hardware for doubles. See map-boxes.c. */
export const enum Fixed {
  One = 256,
  /** From pixels of art. */
  ArtShift = 9,
  Most = 1 << 29,
  /** In screen pixels. No map comes near it, and it leaves room within `Most` for a layer's offset. */
  Far = 1 << 20,
}
