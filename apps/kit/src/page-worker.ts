import { type Job, work } from "./job";

/** The body of a browser worker script that the page's `runJob` starts. */
export function answerJob<Input, Result, Progress = never>(job: Job<Input, Result, Progress>): void {
  addEventListener("message", ({ data }) => work(job, data, (message) => postMessage(message)));
}
