/**
 * A perfect opponent and a coach: hints, conflicts, reviews, an evil host and whole strategy trees.
 * @module
 */
export { candidates } from "./coach/candidates";
export { findConflict } from "./coach/conflict";
export { evilGuess } from "./coach/evil";
export { parseReply, type ReadReply, type RefusedReply, type ReplyResult } from "./coach/parse-reply";
export { type Alternative, type Reviewable, type ReviewedGuess, review } from "./coach/review";
export { type Suggestion, type SuggestOptions, suggest } from "./coach/suggest";
export { STRATEGIES, type Strategy } from "./search/strategy";
export { buildTree, type Tree, type TreeNode, type TreeOptions, type TreeProgress } from "./search/tree";
