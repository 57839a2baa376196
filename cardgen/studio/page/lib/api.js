// Requests to the server.

/** A refusal, with a finding's code. The code is "stopped" when the server does not answer. */
export class ApiError extends Error {
  /** @param {string} code @param {string} message @param {string | null} [file] */
  constructor(code, message, file) {
    super(file ? `${file}: ${message}` : message);
    this.code = code;
  }
}

/** This run's token, which every POST carries. */
export const credentials = { token: "" };

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/** @param {string} path @param {Query} [query] */
export function addressOf(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

/** @param {string} address @param {RequestInit} [options] @returns {Promise<any>} */
async function request(address, options) {
  const stopped = () => new ApiError("stopped", "The studio has stopped. Start it again.");
  const response = await fetch(address, options).catch(() => Promise.reject(stopped()));
  const isJson = response.headers.get("Content-Type") === "application/json";
  const answer = isJson ? await response.json().catch(() => Promise.reject(stopped())) : null;
  if (response.ok) return answer;
  if (answer) throw new ApiError(answer.code, answer.message, answer.file);
  if (response.status === 403 || response.status === 503) throw stopped();
  throw new ApiError("internal", "cardgen failed, by a fault of its own. Its terminal says more.");
}

/** @param {string} path @param {Query} [query] */
export function get(path, query) {
  return request(addressOf(path, query));
}

/**
 * To edit a file, use edits.js instead.
 * @param {string} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @param {Query} [query]
 */
export function post(path, body = {}, query = {}) {
  return request(addressOf(path, query), {
    method: "POST",
    headers: { "X-Cardgen-Token": credentials.token },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
}

/**
 * A `get` whose answer is undefined if a later one has been asked for meanwhile.
 * @returns {typeof get}
 */
export function latestOnly() {
  let latest = 0;
  return async (path, query) => {
    const own = ++latest;
    try {
      const answer = await get(path, query);
      return own === latest ? answer : undefined;
    } catch (error) {
      if (own === latest) throw error;
    }
  };
}
