// A worker. It sends each job's answers, and then whether the job ended well.

import { beginJob, useNetwork } from "./serving.js";
import init, { serve } from "./wuzi.js";

/** @typedef {{ module: WebAssembly.Module, network: ArrayBuffer }} Start */
/** @typedef {import("./jobs.js").Job & { start?: Start }} Order */

self.onmessage = async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if (data.start) {
      useNetwork(data.start.network);
      await init({ module_or_path: data.start.module });
    }
    beginJob(data.alive);
    serve(data.kind, data.request);
    postMessage(true);
  } catch (error) {
    console.error(error);
    postMessage(false);
  }
};
