// Requests about the user's account.

// A worker checks only a few passwords at a time, and a whole class may sign in at once.
const BUSY = { retries: 5, longestSeconds: 3 };

/** A failure has the `status` and the `field` at fault, where the server gave them. */
export async function request(method, path, body, retries = BUSY.retries) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  const response = await fetch(`/api/account${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const seconds = response?.status === 429 && Number(response.headers.get("Retry-After"));
  if (retries && seconds && seconds <= BUSY.longestSeconds) {
    await new Promise((wake) => setTimeout(wake, (seconds + Math.random()) * 1000));
    return request(method, path, body, retries - 1);
  }
  const failure = new Error(answer?.detail ?? "The server could not be reached. Try again.");
  throw Object.assign(failure, { field: answer?.field, status: response?.status });
}
