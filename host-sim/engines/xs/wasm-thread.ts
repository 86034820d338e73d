// The thread of a `WasmGuest`. The imports below are all that the engine, and so a game, can reach: see runner/host.h.
import { fstatSync, readSync, writeSync } from "node:fs";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { type Report, Signal, type ThreadData } from "./wasm-thread-data.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(bytes: number): number;
  runner_load(): void;
  runner_start(...settings: number[]): void;
  runner_turn(): number;
}

const PAGE_BYTES = 65536;
const STDOUT = 1;
/** WASI's error for a call that does not exist. */
const NOT_IMPLEMENTED = 52;

const { module, launch, signals, input, preloaded }: ThreadData = workerData;
const report = (message: Report) => parentPort?.postMessage(message);
const bytesAt = (address: number, length?: number) => new Uint8Array(engine.memory.buffer, address, length);

/** Null at the end of the input. */
let unread: Uint8Array | null = new Uint8Array();

function receive(timeoutMs: number): void {
  const endMs = timeoutMs < 0 ? Number.POSITIVE_INFINITY : performance.now() + timeoutMs;
  Atomics.store(signals, Signal.Waiting, 1);
  while (unread?.length === 0) {
    const sent = Atomics.load(signals, Signal.Sent);
    const next = receiveMessageOnPort(input);
    if (next) unread = next.message;
    else if (Atomics.wait(signals, Signal.Sent, sent, endMs - performance.now()) === "timed-out") break;
  }
  Atomics.store(signals, Signal.Waiting, 0);
}

const host = {
  load(number: number, lengthAddress: number): number {
    const given = launch.inputs[number];
    const length = typeof given === "number" ? fstatSync(given).size : given.length;
    const address = engine.malloc(length + 1);
    const bytes = bytesAt(address, length + 1).fill(0, length);
    if (typeof given === "number") readSync(given, bytes, 0, length, 0);
    else bytes.set(given);
    new DataView(engine.memory.buffer).setUint32(lengthAddress, length, true);
    return address;
  },
  save(number: number, offset: number, address: number, length: number): void {
    const file = launch.inputs[number];
    if (typeof file === "number") writeSync(file, bytesAt(address, length), 0, length, offset);
  },
  read(address: number, length: number, timeoutMs: number): number {
    receive(timeoutMs);
    if (!unread) return -1;
    const bytes = unread.subarray(0, length);
    bytesAt(address).set(bytes);
    unread = unread.subarray(length);
    return bytes.length;
  },
  write(stream: number, address: number, length: number): void {
    report({ kind: stream === STDOUT ? "stdout" : "stderr", bytes: bytesAt(address, length).slice() });
  },
  now: () => performance.now(),
  find(address: number): number {
    const name = bytesAt(address);
    return natives.get(String.fromCharCode(...name.subarray(0, name.indexOf(0)))) ?? 0;
  },
  beat: () => void signals[Signal.Beats]++,
  exit: (status: number) => process.exit(status),
};

// The C library asks for files and clocks, and gets none.
const wasi = new Proxy({}, { get: () => () => NOT_IMPLEMENTED });
const { exports } = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: wasi });
const engine = exports as unknown as Exports;

/** A pointer to a function is its place in the table. */
const natives = new Map(
  Object.entries(exports)
    .filter(([name]) => name.startsWith("quadcade_"))
    .map(([name, native]) => [name, engine.__indirect_function_table.grow(1, native)]),
);

if (preloaded) {
  engine.memory.grow((preloaded.length - engine.memory.buffer.byteLength) / PAGE_BYTES);
  bytesAt(0).set(preloaded);
} else {
  engine._initialize();
  engine.runner_load();
  report({ kind: "preloaded", bytes: bytesAt(0).slice() });
}
if (launch.settings) {
  engine.runner_start(...launch.settings);
  while (engine.runner_turn());
}
