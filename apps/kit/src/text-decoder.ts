/** A decoder for text that starts with these bytes: UTF-16 if they say so, else UTF-8. It drops a BOM. */
export function decoderFor([first, second]: Uint8Array): InstanceType<typeof TextDecoder> {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le");
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be");
  return new TextDecoder();
}
