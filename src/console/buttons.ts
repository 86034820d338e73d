/** One bit each, so that a set of held buttons is a number. */
export const enum Button {
  Up = 1,
  Down = 2,
  Restart = 4,
  Reset = 8,
  /** These three reach only a game with `pad: true`. */
  Left = 16,
  Right = 32,
  B = 64,
  /** The pad's name for Restart. */
  A = Restart,
}

export type Player = 1 | 2;

/** Outside a game, the second player's buttons are the same bits, shifted left. */
export const enum Players {
  Shift = 8,
  Mask = (1 << Shift) - 1,
}

const FIRST_PLAYER = Object.freeze({
  up: Button.Up,
  down: Button.Down,
  restart: Button.Restart,
  reset: Button.Reset,
  left: Button.Left,
  right: Button.Right,
  b: Button.B,
} satisfies Record<Lowercase<Exclude<keyof typeof Button, "A">>, Button>);

type PlayerButtonName = Exclude<keyof typeof FIRST_PLAYER, "reset">;

/** Every button, by its name in board files and on the link. The second player's end in 2. */
export const BUTTONS = Object.freeze({
  ...FIRST_PLAYER,
  ...(Object.fromEntries(
    Object.entries(FIRST_PLAYER)
      .filter(([name]) => name !== "reset")
      .map(([name, button]) => [`${name}2`, button << Players.Shift]),
  ) as Record<`${PlayerButtonName}2`, Button>),
});

export type AnyButtonName = keyof typeof BUTTONS;

export const ALL_BUTTON_NAMES = Object.freeze(Object.keys(BUTTONS) as AnyButtonName[]);

/** The four that every console has. */
export const BUTTON_NAMES = Object.freeze(["up", "down", "restart", "reset"] as const);

export type ButtonName = (typeof BUTTON_NAMES)[number];

/** What a game may ask for beyond Up, Down and Restart. */
export interface ButtonNeeds {
  /** Gives the game Left, Right and B too. */
  readonly pad?: boolean;
  /** With 2, a second player has the same buttons as the first. */
  readonly players?: Player;
}

/** The bits of `BUTTONS` that reach such a game. */
export function buttonsFor({ pad, players }: ButtonNeeds): number {
  const own = Button.Up | Button.Down | Button.Restart | (pad ? Button.Left | Button.Right | Button.B : 0);
  return players === 2 ? own | (own << Players.Shift) : own;
}

/** The bits that reach a game which asks for nothing more, and the menu. */
export const PLAIN_BUTTONS = buttonsFor({});
