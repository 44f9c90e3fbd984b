// A reply that turns a request down, in the form that the app's pages expect.

export function refusal(status, detail) {
  const body = new TextEncoder().encode(JSON.stringify({ detail }));
  return { status, headers: [["content-type", "application/json"]], body };
}
