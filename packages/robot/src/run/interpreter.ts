import { demand, isPositive } from "../checks/arguments";
import { type Span, type Step, scan } from "../words/plan";
import { compose } from "../words/spelling";
import { lexiconOf } from "../words/vocabulary";
import { busy, claimOn } from "./claims";
import { realClock } from "./clocks";
import type { Move, RunEvent, RunOptions, RunResult } from "./contracts";
import { makeMove } from "./move";
import { demandRunOptions } from "./options";
import { DEADLINE, stopAfter } from "./stopping";
import { attempt, ignore, nextTurn, untilAborted } from "./waiting";

/** Words in a row after which a run with nothing to wait for lets Ctrl-C or a click through. */
const WORDS_A_TURN = 512;

type Cue = readonly [step: Step, span?: Span];

/**
 * Speaks every word of a message and makes its moves, each until its time is up or the robot stalls.
 * However the run ends, the motors are told to stop. The driver stays open.
 * @example
 * ```ts
 * const { moves } = await run("Go forward, then two left.", { driver: createSimulator() });
 * ```
 * @throws {@link RobotError} `stop-unconfirmed` if the robot may still be moving, `busy` if another run
 * has the driver, or `no-reply`. Otherwise the signal's reason, or what the driver, voice or listener threw.
 */
export async function run(text: string, options: RunOptions): Promise<RunResult> {
  demand(typeof text === "string", "run: text", "a string", text);
  demandRunOptions("run", options);
  const cues = scan(text, lexiconOf(options.vocabulary), (step, start, end): Cue => [step, { start, end }]);
  return { moves: await performAlone(cues, options) };
}

/**
 * Speaks one word and, if it is a move word, moves for that many seconds or until a stall.
 * @param word - As {@link modifyWord} gives it.
 * @param seconds - Above 0.
 * @returns The move, or null for any other word.
 * @example
 * ```ts
 * await executeCommand("left", 3, { driver: createSimulator() });
 * ```
 * @throws As {@link run} does.
 */
export async function executeCommand(
  word: string,
  seconds: number,
  options: RunOptions,
): Promise<Move | null> {
  demand(typeof word === "string", "executeCommand: word", "a string", word);
  demand(isPositive(seconds), "executeCommand: seconds", "a number above 0", seconds);
  demandRunOptions("executeCommand", options);
  const meaning = lexiconOf(options.vocabulary).meanings.get(compose(word));
  const direction = typeof meaning === "string" ? meaning : undefined;
  const [move = null] = await performAlone(word ? [[{ word, direction, seconds }]] : [], options);
  return move;
}

async function performAlone(cues: Iterable<Cue>, options: RunOptions): Promise<Move[]> {
  const claim = claimOn(options.driver);
  if (claim.run) throw busy();
  let release = ignore;
  claim.run = new Promise<void>((resolve) => {
    release = resolve;
  });
  claim.clock = options.clock;
  const ending = new AbortController();
  // The owner's signal counts even when a program forgets to pass it on.
  const signals = [options.signal, claim.owner].filter((signal) => signal !== undefined);
  const passOn = (): void => {
    for (const signal of signals) if (signal.aborted) ending.abort(signal.reason);
  };
  for (const signal of signals) signal.addEventListener("abort", passOn);
  passOn();
  try {
    return await perform(cues, options, ending);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", passOn);
    claim.run = undefined;
    claim.clock = undefined;
    release();
  }
}

async function perform(cues: Iterable<Cue>, options: RunOptions, ending: AbortController): Promise<Move[]> {
  const { driver, voice, onEvent, clock = driver.clock ?? realClock, deadline = DEADLINE } = options;
  const { signal } = ending;
  const moves: Move[] = [];
  const listening = new Set<Promise<unknown>>();
  let stopSent = false;
  let words = 0;

  function emit(event: RunEvent): void {
    const result: unknown = onEvent?.(event);
    if (!(result instanceof Promise)) return;
    // An async listener does not hold up the robot, but its failure is the run's.
    const heard = result.catch((error) => ending.abort(error)).finally(() => listening.delete(heard));
    listening.add(heard);
  }

  try {
    for (const [{ word, direction, seconds }, span] of cues) {
      if (++words % WORDS_A_TURN === 0) await nextTurn();
      signal.throwIfAborted();
      emit(span ? { type: "word", word, span } : { type: "word", word });
      if (voice)
        await untilAborted(
          attempt(() => voice.say(word, signal)),
          signal,
        );
      if (!direction) continue;
      // A listener that blocks, as a write to a full pipe does, must not do so while the wheels turn.
      emit({ type: "move", direction, seconds });
      // A write to a closed pipe fails a moment later, and that is better heard before the robot sets off.
      if (onEvent) await nextTurn();
      stopSent = true;
      const move = await makeMove({ driver, clock, signal, deadline }, direction, seconds);
      stopSent = false;
      moves.push(move);
      emit({ type: "stop", move });
    }
    await untilAborted(Promise.all(listening), signal);
    signal.throwIfAborted();
    return moves;
  } catch (error) {
    throw stopSent ? error : await stopAfter(error, driver, deadline);
  }
}
