import type { Player } from "../../../src/console/buttons.js";
import type { Language } from "../../../src/console/language.js";
import { SCREEN_WIDTH } from "../../../src/graphics/scene-format.js";
import type { ButtonInput, Comparison, Condition, Figures } from "../../../src/link/messages.js";
import { savedPath } from "../../files/files.js";
import { encodePng } from "../../files/png.js";
import { TargetLost } from "../../link/line.js";
import type { Link } from "../../link/link.js";
import { gameFolderOf } from "../../packing/folder/game-folder.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { UserError } from "../../user-error.js";
import { visibleLines } from "../../wording.js";
import { formatCommand } from "../format/format.js";
import { parseScenario } from "../format/parse.js";
import type { Command, Step } from "../format/steps.js";
import { Failure } from "../run/failure.js";
import { explained, type TargetContents } from "../run/game-fault.js";
import { gameNames, withOwnGame } from "../run/jobs.js";
import { writeScreenshot } from "../run/picture-files.js";
import { placeIn } from "../run/result.js";
import { readScenario } from "../run/scenario-files.js";
import type { Setup } from "../run/setup.js";
import { HEARTBEAT_MS, StepPlayer } from "../run/step-player.js";
import { ScenarioError } from "./scenario-error.js";
import type { ButtonName, Key, OpenOptions, Picture, State, TestBoard } from "./types.js";

/** The `TestBoard` at the end of a link. */
export class LinkedBoard implements TestBoard {
  log: string[] = [];
  #states: State[] = [];
  /** Settles when every call so far has. */
  #queue: Promise<unknown> = Promise.resolve();
  #pending = 0;
  /** The scenario that `runFile` is running. */
  #file: string | undefined;
  #closed: Promise<void> | undefined;
  readonly #heartbeat: NodeJS.Timeout | undefined;
  readonly #link: Link;
  readonly #player: StepPlayer;
  readonly #contents: TargetContents;

  constructor(
    link: Link,
    { resource, width, gamut }: Setup,
    games: readonly PackedGame[],
    options: OpenOptions,
  ) {
    const { xsOnly, onLog } = options;
    this.#link = link;
    this.#contents = { resource, games, xsOnly };
    this.#player = new StepPlayer(link, {
      ...options,
      width,
      gamut,
      games,
      onState: (json) => this.#states.push(JSON.parse(json)),
      onScreenshot: (file, png) => writeScreenshot(file, png, this.#file, xsOnly),
    });
    link.onLog = (line) => {
      this.log.push(line);
      onLog?.(line);
    };
    if (link.line.lossy) this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  }

  get name(): string {
    return this.#link.hello.name;
  }

  get timeMs(): number {
    return this.#player.timeMs;
  }

  run(lines: string | readonly string[]): Promise<State[]> {
    return this.#inTurn(() => this.#runText([lines].flat().join("\n"), (line) => `line ${line}`));
  }

  runFile(path: string): Promise<State[]> {
    return this.#inTurn(async () => {
      const steps = await this.#stepsOf(path);
      await this.#begin();
      this.#file = path;
      const states = await this.#runSteps(steps, (line) => placeIn(path, line)).finally(() => {
        this.#file = undefined;
      });
      await this.#player.finish();
      return states;
    });
  }

  begin(): Promise<void> {
    return this.#inTurn(() => this.#begin());
  }

  state<Value>(path?: string): Promise<Value> {
    return this.#inTurn(() => this.#player.state(path) as Promise<Value>);
  }

  picture(width: 320 | 640 = SCREEN_WIDTH): Promise<Picture> {
    return this.#inTurn(async () => {
      if (width !== 320 && width !== 640) throw new UserError("a picture is 320 or 640 wide");
      const frame = await this.#player.picture(width);
      const copy = { width, height: frame.height, pixels: frame.pixels.slice(), palette: [...frame.palette] };
      return {
        ...copy,
        checksum: frame.checksum(),
        colourAt: (x, y) => copy.pixels[Math.floor(y) * width + Math.floor(x)],
        png: () => encodePng(copy),
      };
    });
  }

  figures(): Promise<Figures> {
    return this.#inTurn(() => this.#player.figures());
  }

  press = (button: ButtonName, player?: Player) => this.#edge("press", button, player);
  release = (button: ButtonName, player?: Player) => this.#edge("release", button, player);
  tap = (button: ButtonName, player?: Player) => this.#edge("tap", button, player);
  key = (key: Key) => this.#do({ kind: "key", key });
  click = (x: number, y: number) => this.#do({ kind: "click", x, y });
  wait = (ms: number) => this.#do({ kind: "wait", ms });
  game = (name: string) => this.#do({ kind: "game", name });
  seed = (seed: number) => this.#do({ kind: "seed", seed });
  language = (language: Language) => this.#do({ kind: "language", language });
  menu = () => this.#do({ kind: "menu" });
  powerCycle = () => this.#do({ kind: "power-cycle" });
  expectFrame = (checksum: string) => this.#do({ kind: "expect-frame", checksum });
  expect = (path: string, ...wanted: unknown[]) => this.#do({ kind: "expect", ...conditionOf(path, wanted) });
  until = (path: string, ...rest: unknown[]) =>
    this.#do({ kind: "until", ...conditionOf(path, rest.slice(0, -1)), ms: rest.at(-1) as number });

  close(): Promise<void> {
    if (this.#closed) return this.#closed;
    const closed = new TargetLost(`${this.#link.line.label} has been closed`);
    clearInterval(this.#heartbeat);
    if (this.#pending > 0) this.#link.abandon(closed);
    this.#closed = this.#queue.then(() => this.#link.close()).then(() => this.#link.abandon(closed));
    this.#queue = this.#closed;
    return this.#closed;
  }

  async #begin(): Promise<void> {
    this.log = [];
    await this.#player.begin();
  }

  async #stepsOf(path: string): Promise<readonly Step[]> {
    const { games } = this.#contents;
    const folder = gameFolderOf(path);
    const own = folder === undefined ? undefined : (await withOwnGame(games, folder)).own;
    const { steps, faults } = await readScenario(savedPath(path), gameNames(games), own);
    if (faults.length > 0) throw new UserError(faults.join("\n"));
    const needsOwn = steps.some((step) => step.kind === "game" && step.name === own);
    if (!needsOwn || games.some(({ name }) => name === own)) return steps;
    throw new UserError(
      visibleLines(`${path} tests the game in ${folder}. Give that folder to open, as \`with\`.`),
    );
  }

  /** By way of its line, so that a call is held to the same rules, and a fault shows the line. */
  #edge(kind: ButtonInput["kind"], button: ButtonName, player: Player = 1): Promise<void> {
    return this.#doLine([kind, button, ...(player === 1 ? [] : [player])].join(" "));
  }

  async #do(command: Command): Promise<void> {
    await this.#doLine(formatCommand(command));
  }

  async #doLine(line: string): Promise<void> {
    const text = line.replace(/[\r\n]/g, " ");
    await this.#inTurn(() => this.#runText(text, () => text));
  }

  #runText(text: string, placeOf: (line: number) => string): Promise<State[]> {
    const { steps, faults } = parseScenario(text, gameNames(this.#contents.games));
    if (faults.length === 0) return this.#runSteps(steps, placeOf);
    const messages = faults.map(({ line, message }) => `${placeOf(line)}: ${message}`);
    throw new ScenarioError(visibleLines(messages.join("\n")), { line: faults[0].line });
  }

  async #runSteps(steps: readonly Step[], placeOf: (line: number) => string): Promise<State[]> {
    this.#states = [];
    for (const step of steps) {
      try {
        await this.#player.run(step);
      } catch (thrown) {
        const error = await explained(thrown, this.#player, this.#contents);
        const values = error instanceof Failure ? { expected: error.expected, actual: error.actual } : {};
        const message = visibleLines(`${placeOf(step.line)}: ${error.message}`);
        throw new ScenarioError(message, { line: step.line, ...values });
      }
    }
    return this.#states;
  }

  /** The link takes one request at a time. */
  async #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(action).catch(async (error) => {
      throw await explained(error, this.#player, this.#contents);
    });
    this.#queue = result.catch(() => {});
    this.#pending++;
    try {
      return await result;
    } catch (error) {
      // From here, the stack leads to the caller's own line.
      if (error instanceof ScenarioError) Error.captureStackTrace(error);
      throw error;
    } finally {
      this.#pending--;
    }
  }

  /** For the time between two calls, or two tests. */
  #beat(): void {
    this.#queue = this.#queue.then(() => this.#player.beat());
  }
}

/** From `[value]` or `[comparison, value]`. */
function conditionOf(path: string, wanted: readonly unknown[]): Condition {
  const value = wanted.at(-1);
  const test = wanted.length > 1 ? (wanted[0] as Comparison) : undefined;
  if (value === undefined && test === undefined) return { path, test: "absent" };
  return value === undefined && test === "!=" ? { path, test: "present" } : { path, test, value };
}
