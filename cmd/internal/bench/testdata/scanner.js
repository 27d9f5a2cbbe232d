// A worker that times games of scan.js.
//
// V8 specialises scan's inner functions to their variables only on its first call, which runs
// about half as fast again as later ones. So each run compiles a copy that no cache knows.
const source = fetch("scan.js").then((response) => response.text());
let copies = 0;

onmessage = async ({ data: { sides, games } }) => {
  try {
    const scan = new Function(`${await source}\nreturn scan; // ${copies++}`)();
    const start = performance.now();
    scan(...sides, games);
    postMessage({ seconds: (performance.now() - start) / 1000 });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
