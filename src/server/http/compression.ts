/**
 * How a socket's messages are compressed. Most are too small to gain by it: those that do hold the game, or newly explored
 * ground. Each socket keeps its compressor, so that is small.
 */
export const COMPRESSION = {
  threshold: 4096,
  serverNoContextTakeover: true,
  clientNoContextTakeover: true,
  serverMaxWindowBits: 13,
  zlibDeflateOptions: { memLevel: 5 },
};
