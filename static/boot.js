// Starts the program that the page names in <html data-program>, and reports on its loading.
import "./wasm_exec.js";
import * as browser from "./browser.js";
import * as dom from "./dom.js";
import * as stage from "./stage.js";
import { compile } from "./load.js";

const root = document.documentElement;
const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
const bar = /** @type {HTMLProgressElement} */ (loader.querySelector("progress"));
const message = /** @type {HTMLElement} */ (loader.querySelector("p"));
const retry = /** @type {HTMLButtonElement} */ (loader.querySelector("button"));

/**
 * @param {"loading" | "ready" | "failed"} state
 * @param {string} text
 */
function setState(state, text) {
  root.dataset.state = state;
  message.textContent = text;
  for (const el of document.querySelectorAll("[data-live]")) el.toggleAttribute("inert", state !== "ready");
}

async function start() {
  setState("loading", "Loading the engine…");
  /** @type {WebAssembly.Module} */
  let program;
  const go = new Go();
  let instance;
  try {
    program = await compile(`${root.dataset.program}.wasm.gz`, (fraction) => (bar.value = fraction));
    instance = await WebAssembly.instantiate(program, go.importObject);
  } catch (error) {
    setState("failed", `The engine could not be downloaded (${error instanceof Error ? error.message : error}).`);
    return;
  }
  const startWorker = () => {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    worker.postMessage(program);
    return worker;
  };
  Object.assign(globalThis, { glue: { browser, dom, stage, startWorker } });
  setState("ready", "");
  await go.run(instance);
  setState("failed", "The page has stopped. Trying again brings back what you had.");
}

// A reload also fetches a newer page, if this one's assets have left the host.
retry.addEventListener("click", () => location.reload());
void start();
