import { type Button, PLAIN_BUTTONS } from "../../src/console/buttons.js";
import { MAX_BACKLOG_MS } from "../../src/console/clock.js";
import { FrameRate } from "../../src/console/frame-rate.js";
import { Scene } from "../../src/graphics/scene.js";
import type { LinkHost, TestHardware } from "../../src/link/link-host.js";
import { LinkServer } from "../../src/link/link-server.js";
import { type Figures, HOST_TIMEOUT_MS } from "../../src/link/messages.js";
import type { LinkService } from "../../src/link/service.js";
import type { Control } from "../input/control.js";
import type { TouchSink } from "../input/touch-pad.js";
import type { TouchScreen } from "../input/touch-screen.js";
import { InstallService } from "../installing/install-service.js";
import { languageService } from "../installing/language-service.js";
import { savesService } from "../installing/saves-service.js";
import { Debouncer, STEADY_MS } from "./debouncer.js";
import type { Devices } from "./devices.js";
import { DoctorService } from "./doctor-service.js";
import { FrameMeter } from "./frame-meter.js";
import { Jumpers } from "./jumpers.js";
import { NormalPlay } from "./normal-play.js";
import { Peripherals } from "./peripherals.js";
import { RestartLog } from "./restart-log.js";
import { SerialWriter } from "./serial-writer.js";

/** How soon to poll again while bytes wait to go out, or a button's or a jumper's edge is under way. */
const BUSY_POLL_MS = 2;
const SLOW_FRAME_MS = 20;
/** A board that has run for this many frames has started well. */
const STARTING_FRAMES = 300;

/**
 * The board's main loop, on real or emulated devices. It plays at 60 frames a second, and lends the console to
 * a host that opens a session on the serial port, for as long as that host keeps talking.
 */
export class Firmware implements TestHardware, TouchSink {
  readonly #restartLog: RestartLog;
  readonly #peripherals: Peripherals;
  readonly #normalPlay: NormalPlay;
  readonly #scene = new Scene();
  readonly #rate = new FrameRate();
  #polledAt: number;
  #frameAt: number;
  #confirming = false;
  #startingFrames = STARTING_FRAMES;
  readonly #debouncers: readonly Debouncer[];
  readonly #touch: Pick<TouchScreen, "poll" | "show"> | undefined;
  readonly #doctor: DoctorService;
  readonly #installer: InstallService | undefined;
  readonly #server: LinkServer;
  readonly #writer: SerialWriter;
  #heardAt = 0;
  readonly #jumpers: Jumpers;
  /** Only for a scenario in real time: its frame times, and the wait that it is in. */
  #meter: FrameMeter | undefined;
  #pace: ((ms: number) => boolean) | undefined;

  constructor(private readonly devices: Devices) {
    this.#restartLog = new RestartLog(devices.chip);
    const peripherals = new Peripherals(devices, this.#restartLog);
    this.#peripherals = peripherals;
    this.#touch = peripherals.attempt("touch", () => devices.openTouch?.(this, peripherals.store));
    this.#normalPlay = new NormalPlay(devices, peripherals, this.#restartLog, this.#scene);
    this.#polledAt = this.#frameAt = this.now();
    this.#debouncers = peripherals.buttons.map((pin) => {
      const debouncer = new Debouncer(pin, (control, down) => this.edge(control, down));
      pin.watch(() => debouncer.changed(this.now()));
      return debouncer;
    });
    this.#jumpers = new Jumpers(this.#debouncers);
    this.#doctor = new DoctorService(this.#normalPlay, peripherals, this.#scene);
    this.#writer = new SerialWriter(devices.serial);
    this.#installer = peripherals.cartridges && new InstallService(peripherals.cartridges, this.#normalPlay);
    this.#server = new LinkServer(this.linkHost(), (bytes) => this.#writer.queue(bytes), this.#scene, this);
    try {
      this.#normalPlay.resumeIfDue();
    } catch (error) {
      this.#restartLog.crash(error);
    }
  }

  /**
   * Does what is due, and returns the milliseconds, 1 or more, until it should be called again. Call it also when
   * the serial port has bytes, and after a button's news. An early call costs little and does no harm.
   */
  poll(): number {
    try {
      return this.turn();
    } catch (error) {
      this.#restartLog.crash(error);
      return 1;
    }
  }

  get wired(): boolean {
    return this.#jumpers.present;
  }

  begin(realtime: boolean): void {
    this.#normalPlay.stop();
    this.leaveScenario();
    this.#peripherals.silence();
    if (realtime) this.#meter = new FrameMeter();
  }

  /** Play goes on from `poll`, and not from deep in the link, to leave the games most of a board's small stack. */
  end(): void {
    this.leaveScenario();
    this.#normalPlay.mayResume = true;
  }

  sendEdge(button: Button, down: boolean, done: (fault?: string) => void): void {
    this.#jumpers.send(button, down, this.now(), done);
  }

  pace(play: (ms: number) => boolean): void {
    this.#pace = play;
  }

  figures(): Figures {
    const freeBytes = this.devices.freeBytes?.();
    const frames = this.#meter?.figures();
    this.#meter &&= new FrameMeter();
    return freeBytes === undefined ? { ...frames } : { ...frames, freeBytes };
  }

  takesClicks(): boolean {
    return this.#normalPlay.live?.console.takesClicks ?? false;
  }

  buttons(): number {
    return this.#normalPlay.live?.console.buttons ?? PLAIN_BUTTONS;
  }

  /** It may be called from the event loop, outside `poll`. */
  edge(control: Control, down: boolean): void {
    const play = this.#normalPlay.live;
    const restartLog = this.#restartLog;
    restartLog.settle();
    try {
      if (play) play.edge(control, down, this.now());
      else if (this.#server.open) this.sessionEdge(control, down);
      // Safe mode tries again. It waits for the release, since a button on BOOT would start the boot loader.
      else if (!down) this.devices.chip.restart();
    } catch (error) {
      restartLog.crash(error);
    }
  }

  click(x: number, y: number): void {
    this.#restartLog.settle();
    this.#normalPlay.live?.click(x, y, this.now());
  }

  private linkHost(): LinkHost {
    const { name, build } = this.devices;
    const [normalPlay, peripherals] = [this.#normalPlay, this.#peripherals];
    const stop = () => normalPlay.stop();
    const services: LinkService[] = [
      this.#doctor,
      languageService(normalPlay, stop),
      savesService(peripherals.store, stop),
    ];
    if (this.#installer) services.push(this.#installer);
    return {
      name,
      build,
      get games() {
        return normalPlay.games;
      },
      speaker: peripherals.speaker,
      display: peripherals,
      onStart: normalPlay.onStart,
      services,
    };
  }

  private leaveScenario(): void {
    this.#meter = this.#pace = undefined;
    this.#jumpers.release();
  }

  private now(): number {
    return this.devices.ticks() | 0;
  }

  private turn(): number {
    this.listen();
    this.#installer?.commitIfDue();
    this.#normalPlay.resumeIfDue();
    const now = this.now();
    const debouncers = this.#debouncers;
    let isUnsure = false;
    for (let at = 0; at < debouncers.length; at++) if (debouncers[at].poll(now)) isUnsure = true;
    this.#jumpers.poll(now);
    // A new level must be seen twice. Between slow frames that is done first, or a tap could end in the next one.
    this.#confirming = isUnsure && !this.#confirming && (now - this.#polledAt) >>> 0 > SLOW_FRAME_MS;
    if (this.#confirming) return STEADY_MS;
    if (this.#rate.pass((now - this.#polledAt) >>> 0)) this.frame(now);
    this.#polledAt = now;
    const isSending = this.#writer.transmit();

    const dueMs = this.#rate.msToFrame - ((this.now() - now) | 0);
    if (dueMs < 1) return 1;
    return dueMs > BUSY_POLL_MS && (isUnsure || isSending || this.#jumpers.busy) ? BUSY_POLL_MS : dueMs;
  }

  private frame(now: number): void {
    const play = this.#normalPlay.live;
    const touch = this.#touch;
    if (touch && (play || !this.#server.open || this.#doctor.watchesButtons)) touch.poll(now);
    if (play) {
      const scene = this.#scene;
      play.catchUp(touch ? this.now() : now);
      play.console.draw(scene);
      if (touch) touch.show(scene, this.#peripherals, play.console.language);
      else this.#peripherals.show(scene);
      if (--this.#startingFrames === 0) this.#restartLog.settle();
    } else if (this.#pace) {
      const ms = (now - this.#frameAt) >>> 0;
      if (this.#pace(ms > MAX_BACKLOG_MS ? 0 : ms)) this.#pace = undefined;
      this.#meter?.add(ms, (this.now() - now) >>> 0);
    }
    this.#frameAt = now;
  }

  private sessionEdge(control: Control, down: boolean): void {
    if (down) this.#doctor.onPress(control);
    this.#jumpers.onEdge(control, down, this.now());
  }

  private listen(): void {
    const bytes = this.devices.serial?.read();
    const server = this.#server;
    if (bytes && server.receive(bytes)) this.#heardAt = this.now();
    else if (server.open && (this.now() - this.#heardAt) >>> 0 > HOST_TIMEOUT_MS) server.close();
  }
}
