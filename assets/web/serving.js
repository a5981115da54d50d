// A worker's end of a job. jobs.js says how it is stopped.

/** Each look at the URL takes a few milliseconds from the search. */
const MILLISECONDS_BETWEEN_LOOKS = 80;

let job = { alive: "", nextLook: 0, isStopped: false };
let network = new ArrayBuffer(0);

/** @param {ArrayBuffer} fetched */
export function useNetwork(fetched) {
  network = fetched;
}

export function fetchedNetwork() {
  return new Uint8Array(network);
}

/** @param {string} alive */
export function beginJob(alive) {
  job = { alive, nextLook: 0, isStopped: false };
}

export function isStopped() {
  if (job.isStopped || performance.now() < job.nextLook) return job.isStopped;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", job.alive, false);
    request.send();
  } catch {
    job.isStopped = true;
  }
  job.nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  return job.isStopped;
}

/** @param {Uint8Array} answer */
export function sendAnswer(answer) {
  postMessage(answer.slice());
}
