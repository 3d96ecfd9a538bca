import { answerJob } from "@labs/app-kit/terminal";
import { buildTree, type Tree } from "@labs/bulls-core/solver";
import type { TreeJob } from "./tree";

answerJob<TreeJob, Tree, number>(({ rules, strategy, timeLimit }, report) =>
  buildTree(rules, { strategy, timeLimit, onProgress: ({ done }) => report(done) }),
);
