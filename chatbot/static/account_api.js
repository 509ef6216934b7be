// Requests about the user's account.

/** A failure has the `status` and the `field` at fault, where the server gave them. */
export async function request(method, path, body) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  const response = await fetch(`/api/account${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const failure = new Error(answer?.detail ?? "The server could not be reached. Try again.");
  throw Object.assign(failure, { field: answer?.field, status: response?.status });
}
