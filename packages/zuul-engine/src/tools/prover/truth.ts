import type { Test } from "../../world/logic";

/** True, false, or undefined for "it depends". */
export type Truth = boolean | undefined;

/** What can be said of a test when only some of its questions have an answer. */
export function truthOf(test: Test, answer: (atom: Test) => Truth): Truth {
  if (test.kind === "not") {
    const inner = truthOf(test.test, answer);
    return inner === undefined ? undefined : !inner;
  }
  if (!("tests" in test)) return answer(test);
  const decisive = test.kind === "any";
  let result: Truth = !decisive;
  for (const part of test.tests) {
    const truth = truthOf(part, answer);
    if (truth === decisive) return decisive;
    if (truth === undefined) result = undefined;
  }
  return result;
}
