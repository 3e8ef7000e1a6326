// Pages, workers and Node all have these.
declare function atob(base64: string): string;
declare function btoa(characters: string): string;

/** Few enough bytes to be a call's arguments, and a multiple of 3, so that only the last run is padded. */
const BASE64_RUN = 3 * 8192;

/** Skips white space, and throws if the rest is not Base64. */
export function decodeBase64(base64: string): Uint8Array {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

export function encodeBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BASE64_RUN) {
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BASE64_RUN)));
  }
  return text;
}
