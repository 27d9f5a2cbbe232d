// A worker of the pool. Its first message is the compiled program; all others are requests.
importScripts("wasm_exec.js");

/** @type {Promise<void>} */
let started;

// A Go program that panics raises no error: its run just ends.
const reportDeath = () => postMessage(null);

/** @param {WebAssembly.Module} program */
async function start(program) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(program, go.importObject)).finally(reportDeath);
}

// The program defines serve as it starts.
onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) started = start(data);
  else started.then(() => Reflect.get(self, "serve")(data)).catch(reportDeath);
};
