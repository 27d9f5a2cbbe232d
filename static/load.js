// Downloads and compiles a wasm program.

/**
 * @param {string} name of a gzipped program among the assets
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name, onProgress = () => {}) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const size = Number(response.headers.get("Content-Length")) || 3e6;
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      onProgress(Math.min(received / size, 1));
      out.enqueue(chunk);
    },
  });
  let bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  // Some hosts label a .gz file so that the browser has already unpacked it.
  if (new DataView(bytes).getUint16(0) === 0x1f8b) {
    bytes = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  return WebAssembly.compile(bytes);
}
