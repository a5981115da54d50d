// Requests to the server over HTTP.

import { language, say } from "./words.js";

/**
 * Fetches a file, or returns null if that fails.
 * @param {string} href
 */
export async function get(href) {
  const options = { headers: { "Accept-Language": language } };
  const answer = await fetch(href, options).catch(() => null);
  return answer?.ok ? answer : null;
}

/**
 * Posts some JSON. The answer has `error`, in words, if the request failed.
 * @param {string} href
 * @param {object} fields
 * @returns {Promise<import("./messages.d.ts").Answer>}
 */
export async function post(href, fields) {
  const headers = { "Accept-Language": language };
  try {
    const answer = await fetch(href, { method: "POST", headers, body: JSON.stringify(fields) });
    return await answer.json();
  } catch {
    return { error: say("server-unreachable") };
  }
}

/**
 * Returns the token or the code at the end of a link.
 * @param {string} link
 */
export function keyOf(link) {
  return link.split("/").pop() ?? "";
}
