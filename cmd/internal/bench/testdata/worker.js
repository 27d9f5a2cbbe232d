// Times games of scan.js or of the sampler, one request at a time.
importScripts("wasm_exec.js");

const go = new Go();
const ready = WebAssembly.instantiateStreaming(fetch("player.wasm"), go.importObject).then(({ instance }) => {
  go.run(instance);
});

// V8 specialises scan's inner functions to their variables only on its first call, which runs
// about half as fast again as later ones. So each run compiles a copy that no cache knows.
const source = fetch("scan.js").then((response) => response.text());
let copies = 0;
const freshScan = async () => new Function(`${await source}\nreturn scan; // ${copies++}`)();

onmessage = async ({ data: { sides, spec, first, games } }) => {
  try {
    await ready;
    const scan = sides && (await freshScan());
    const start = performance.now();
    let tally;
    if (scan) scan(...sides, games);
    else tally = JSON.parse(play(JSON.stringify(spec), first, games));
    postMessage({ seconds: (performance.now() - start) / 1000, tally });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
