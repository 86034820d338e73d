/** What only C can tell of the chip and the build: see system.c. */
export const system = Object.freeze({
  /** 31 bits from the chip's random number generator, which the boot loader stirs with noise at each start. */
  seed(): number {
    return native<number>("quadcade_seed").call(this);
  },

  /** What ESP-IDF's heap has left, outside the XS machine's own block. */
  freeBytes(): number {
    return native<number>("quadcade_free_bytes").call(this);
  },

  /** A debug or instrumented build talks to xsbug over UART0. */
  debuggerOwnsUart(): boolean {
    return native<boolean>("quadcade_debugger_owns_uart").call(this);
  },
});
