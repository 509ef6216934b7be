// The chat API, with the retries that are safe to make.

const RETRY_DELAYS = [0.5, 1.5]; // seconds
const LONGEST_DELAY = 3; // past this the person is told
const TIMEOUT = 90; // an LLM and then a slow business may both be waited for

export class ApiFailure extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, detail, retryAfter = 0, paused = false) {
    super(detail);
    this.status = status;
    this.retryAfter = retryAfter;
    this.paused = paused; // the business, by its owner
  }

  /** The same request may succeed later. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }

  /** The conversation has expired, was deleted, or belongs to someone who signed out. */
  get gone() {
    return [401, 403, 404, 410].includes(this.status);
  }
}

async function requestOnce(method, path, body) {
  let response, text;
  try {
    response = await fetch(`/api/conversations${path}`, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT * 1000),
    });
    text = await response.text();
  } catch {
    throw new ApiFailure(0, "The server could not be reached. Check your connection.");
  }
  if (response.status === 204) return null;
  let answer = null;
  try {
    answer = JSON.parse(text);
  } catch {
    // A proxy or a captive portal answered in the server's place.
  }
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? "The server is not answering properly.";
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw new ApiFailure(response.ok ? 0 : response.status, detail, retryAfter, answer?.paused === true);
}

async function request(method, path, body) {
  for (const delay of RETRY_DELAYS) {
    try {
      return await requestOnce(method, path, body);
    } catch (failure) {
      if (!failure.passing || failure.retryAfter > LONGEST_DELAY || !navigator.onLine) throw failure;
      await new Promise((wake) => setTimeout(wake, Math.max(delay, failure.retryAfter) * 1000));
    }
  }
  return requestOnce(method, path, body);
}

export async function openConversation(scope) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  try {
    return await request("POST", "", { ...scope, timezone });
  } catch (failure) {
    // Some browsers report a zone that is in no database, such as Etc/Unknown.
    if (failure.status !== 400) throw failure;
    return request("POST", "", scope);
  }
}

const pathOf = (conversation) => `/${encodeURIComponent(conversation)}`;

export const readConversation = (conversation) => request("GET", pathOf(conversation));

export const deleteConversation = (conversation) => request("DELETE", pathOf(conversation));

/** Sending a message again is harmless: the server knows it by its `message_id`. */
export const postMessage = (conversation, message) => request("POST", `${pathOf(conversation)}/messages`, message);

export function newMessage(text, command) {
  // crypto.randomUUID is missing on plain http, which is how a phone reaches a laptop's demo.
  const random = crypto.getRandomValues(new Uint32Array(4));
  const id = Array.from(random, (part) => part.toString(16).padStart(8, "0")).join("");
  return { text, message_id: id, ...(command && { command }) };
}
