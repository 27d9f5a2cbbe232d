// Times games of scan.js or of the sampler, one request at a time.
importScripts("wasm_exec.js", "scan.js");

const go = new Go();
const ready = WebAssembly.instantiateStreaming(fetch("player.wasm"), go.importObject).then(({ instance }) => {
  go.run(instance);
});

onmessage = async ({ data: { sides, spec, first, games } }) => {
  try {
    await ready;
    const start = performance.now();
    let tally;
    if (sides) scan(...sides, games);
    else tally = JSON.parse(play(JSON.stringify(spec), first, games));
    postMessage({ seconds: (performance.now() - start) / 1000, tally });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
