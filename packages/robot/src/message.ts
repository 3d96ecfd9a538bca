/**
 * Reads a message from the web or from bytes: any common encoding, and of HTML the visible text.
 * This is the only entry that holds an HTML parser, so a page can load it when it needs it.
 * @module
 */
export { decodeMessage } from "./message/decode";
export { type FetchOptions, fetchMessage } from "./message/fetch";
export { MAX_MESSAGE_BYTES } from "./message/size";
