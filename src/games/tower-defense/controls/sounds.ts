import { effect } from "../../../index.js";

export const SHOT_SOUND = effect(0, 1320, 12);
export const POP_SOUND = effect(1, 520, 20, 780, 30);
export const RAILGUN_SOUND = effect(2, 2000, 20, 1400, 20, 900, 20, 500, 30);
export const CRASH_SOUND = effect(3, 180, 40, 110, 40, 150, 40, 80, 90);
export const BASE_HIT_SOUND = effect(4, 220, 60, 165, 110);
export const BUILD_SOUND = effect(5, 392, 45, 523, 45, 784, 70);
export const REFUSAL_SOUND = effect(5, 147, 80, 0, 30, 147, 110);
export const MERCHANT_SOUND = effect(6, 988, 70, 1319, 70, 988, 70, 1319, 180);
export const WAVE_SOUND = effect(6, 392, 90, 0, 20, 392, 90, 523, 200);
