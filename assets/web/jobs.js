// The page's end of the workers, each of which serves one job at a time.
//
// A busy worker hears no message, and memory can be shared only under headers that a plain host
// does not send. So each job has a blob's URL, which its worker tries now and then: to revoke it
// stops the job, and the worker keeps its tables.

import { fetchNetwork } from "./fetching.js";

/** @typedef {{ id: number, kind: number, request: Uint8Array, alive: string }} Job */
/** @typedef {{ most: number, waiting: Job[], workers: Map<Worker, Job | null> }} Pool */

/** @type {Pool} */
const OWN = { most: 1, waiting: [], workers: new Map() };
/** @type {Pool} */
const SHARED = { most: 3, waiting: [], workers: new Map() };

/** @type {Map<number, Job>} */
const jobs = new Map();
let lastId = 0;
/** @type {WebAssembly.Module} */
let module;
/** @type {(id: number, answer: Uint8Array) => void} */
let reportAnswer;
/** @type {(id: number, isDone: boolean) => void} */
let reportEnd;

/** @param {WebAssembly.Module} compiled */
export function useModule(compiled) {
  module = compiled;
}

/**
 * @param {typeof reportAnswer} answer
 * @param {typeof reportEnd} end
 */
export function onReport(answer, end) {
  [reportAnswer, reportEnd] = [answer, end];
}

/** @param {() => void} task */
export function later(task) {
  setTimeout(task);
}

/**
 * @param {number} kind
 * @param {boolean} hasOwnWorker
 * @param {Uint8Array} request
 */
export function startJob(kind, hasOwnWorker, request) {
  const alive = URL.createObjectURL(new Blob());
  const job = { id: ++lastId, kind, request: request.slice(), alive };
  const pool = hasOwnWorker ? OWN : SHARED;
  jobs.set(job.id, job);
  pool.waiting.push(job);
  dispatch(pool);
  return job.id;
}

/** @param {number} id */
export function stopJob(id) {
  URL.revokeObjectURL(jobs.get(id)?.alive ?? "");
}

export function endWorkers() {
  for (const worker of [...OWN.workers.keys(), ...SHARED.workers.keys()]) worker.terminate();
}

/** @param {Pool} pool */
function dispatch(pool) {
  const idle = [...pool.workers].find(([, job]) => job === null)?.[0];
  const job = idle || pool.workers.size < pool.most ? pool.waiting.shift() : undefined;
  if (!job) return;
  const worker = idle ?? newWorker(pool);
  pool.workers.set(worker, job);
  if (idle) return worker.postMessage(job);
  fetchNetwork().then(
    (network) => worker.postMessage({ ...job, start: { module, network } }),
    () => worker.dispatchEvent(new ErrorEvent("error")),
  );
}

/** @param {Pool} pool */
function newWorker(pool) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {boolean} isDone */
  const end = (isDone) => {
    const job = pool.workers.get(worker);
    if (!job) return;
    stopJob(job.id);
    jobs.delete(job.id);
    pool.workers.set(worker, null);
    // After a panic its memory is not to be trusted.
    if (!isDone) {
      pool.workers.delete(worker);
      worker.terminate();
    }
    reportEnd(job.id, isDone);
    dispatch(pool);
  };
  worker.onerror = (error) => {
    error.preventDefault();
    end(false);
  };
  worker.onmessage = (/** @type {MessageEvent<Uint8Array | boolean>} */ { data }) => {
    const job = pool.workers.get(worker);
    if (typeof data === "boolean") end(data);
    else if (job) reportAnswer(job.id, data);
  };
  return worker;
}
