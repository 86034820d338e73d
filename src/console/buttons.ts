/** One bit each, so that a set of held buttons is a number. */
export const enum Button {
  Up = 1,
  Down = 2,
  Restart = 4,
  Reset = 8,
}

/** The buttons by the names that scenarios and board files use. */
export const BUTTONS = Object.freeze({
  up: Button.Up,
  down: Button.Down,
  restart: Button.Restart,
  reset: Button.Reset,
});

export type ButtonName = keyof typeof BUTTONS;

export const BUTTON_NAMES = Object.freeze(Object.keys(BUTTONS) as ButtonName[]);
