/**
 * Bulls and Cows and Mastermind, with a solver that plays the proven optimum.
 * @module
 */
export { BullsError, type BullsErrorCode } from "./error";
