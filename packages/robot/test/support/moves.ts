import { plan, type Vocabulary } from "@labs/robot";
import { expect } from "vitest";

/** The moves of a text, as pairs of direction and seconds. */
export const movesOf = (text: string, vocabulary?: Vocabulary) =>
  [...plan(text, vocabulary)].filter((step) => step.direction).map((step) => [step.direction, step.seconds]);

/** Matches a RobotError by its code and a part of its message. */
export const failure = (code: string, message: string | RegExp = "") =>
  expect.objectContaining({
    name: "RobotError",
    code,
    message: typeof message === "string" ? expect.stringContaining(message) : expect.stringMatching(message),
  });
