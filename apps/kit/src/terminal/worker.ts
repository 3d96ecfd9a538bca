import { parentPort, Worker, workerData } from "node:worker_threads";
import { dispatch, type Job, work } from "../job";

/** Runs the job of a worker script, so that Ctrl-C and a progress bar work during a long search. */
export function runJob<Result, Progress = never>(
  script: URL,
  input: unknown,
  onProgress?: (progress: Progress) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    new Worker(script, { workerData: input })
      .on("message", dispatch(resolve, reject, onProgress))
      .on("error", reject);
  });
}

/** The body of a worker script that `runJob` starts. */
export function answerJob<Input, Result, Progress = never>(job: Job<Input, Result, Progress>): void {
  work(job, workerData, (message) => parentPort?.postMessage(message));
}
