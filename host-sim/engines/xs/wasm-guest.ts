import { EventEmitter } from "node:events";
import { PassThrough, Writable } from "node:stream";
import { MessageChannel, Worker } from "node:worker_threads";
import type { GuestProcess, Launch } from "./guest-process.js";
import type { Preloaded } from "./preloaded.js";
import { type Report, Signal, type ThreadData } from "./wasm-thread-data.js";

/** A loop in C gives no beat. It counts as endless after this much processor time, which is a chip's limit too. */
const STUCK_MS = 5000;
const LOOK_MS = 250;
/** The collector takes a frame for each link of a chain. */
const THREAD_STACK_MIB = 8;

/** The runner as WebAssembly, in a thread of its own. Its `close` event gives a status, or a signal such as `stuck`. */
export class WasmGuest extends EventEmitter implements GuestProcess {
  readonly stdin: Writable;
  readonly stdout = new PassThrough();
  readonly stderr = new PassThrough();
  readonly #worker: Worker;
  readonly #signals = new Int32Array(new SharedArrayBuffer(Signal.Count * Int32Array.BYTES_PER_ELEMENT));
  #signal: string | null = null;

  constructor(module: WebAssembly.Module, launch: Launch, preloaded: Preloaded) {
    super();
    const { port1: input, port2 } = new MessageChannel();
    const signals = this.#signals;
    const workerData: ThreadData = { module, launch, signals, input: port2, preloaded: preloaded.memory };
    this.#worker = new Worker(new URL("wasm-thread.js", import.meta.url), {
      workerData,
      transferList: [port2],
      resourceLimits: { stackSizeMb: THREAD_STACK_MIB },
      // A caller's options, such as --test or --input-type, are not for this thread.
      execArgv: [],
    });
    const send = (bytes: Uint8Array | null, done: () => void) => {
      // A copy, since a message takes the whole buffer that a view lies in.
      input.postMessage(bytes && new Uint8Array(bytes));
      Atomics.add(signals, Signal.Sent, 1);
      Atomics.notify(signals, Signal.Sent);
      done();
    };
    this.stdin = new Writable({
      write: (bytes, _, done) => send(bytes, done),
      final: (done) => send(null, done),
    });

    const watch = this.#watch();
    this.#worker.on("message", (report: Report) => {
      if (report.kind === "preloaded") preloaded.keep(report.bytes);
      else this[report.kind].write(report.bytes);
    });
    this.#worker.on("error", (error) => {
      this.#signal ??= "crashed";
      this.stderr.write(`${error.stack}\n`);
    });
    this.#worker.on("exit", (status) => {
      clearInterval(watch);
      input.close();
      this.stdout.end();
      this.stderr.end();
      setImmediate(() => this.emit("close", this.#signal ? null : status, this.#signal));
    });
  }

  kill(): void {
    this.#end("SIGTERM");
  }

  #end(signal: string): void {
    this.#signal ??= signal;
    this.#worker.terminate();
  }

  /** By the whole process's time, but no faster than the clock, so neither a busy computer nor other threads count. */
  #watch(): NodeJS.Timeout {
    let [beats, stuckMs, usage] = [0, 0, process.cpuUsage()];
    return setInterval(() => {
      const { user, system } = process.cpuUsage(usage);
      const latest = Atomics.load(this.#signals, Signal.Beats);
      const isAlive = latest === 0 || latest !== beats || Atomics.load(this.#signals, Signal.Waiting);
      stuckMs = isAlive ? 0 : stuckMs + Math.min(LOOK_MS, (user + system) / 1000);
      [beats, usage] = [latest, process.cpuUsage()];
      if (stuckMs < STUCK_MS || this.#signal) return;
      this.stderr.write("The program is stuck in an endless loop.\n");
      this.#end("stuck");
    }, LOOK_MS);
  }
}
