// Goes before the site's worker.js. Ahead of each message that the worker sends, it tells
// bench.html how much the program's memory has grown. Wasm memory never shrinks.
{
  const growth = new BroadcastChannel("growth");
  const { instantiate } = WebAssembly;
  const send = postMessage.bind(self);
  let memory;
  let told = 0;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.mem;
    return instance;
  };
  self.postMessage = (...args) => {
    const bytes = memory?.buffer.byteLength ?? 0;
    if (bytes > told) growth.postMessage(bytes - told);
    told = bytes;
    send(...args);
  };
}
