// The console's own effects, which any game may play too.
import { effect } from "../sound/effect.js";

export const CURSOR_SOUND = effect(1, 660, 25);
export const ACCEPT_SOUND = effect(1, 660, 40, 990, 60);
export const WIN_SOUND = effect(9, 523, 110, 659, 110, 784, 110, 1047, 160, 784, 90, 1047, 320);
export const LOSS_SOUND = effect(9, 392, 170, 330, 170, 262, 170, 196, 420);
