// The app's end of the second worker. helper.py decides what it does, and when it ends.

/** `listen()` gives each thing that it says: a share done, then the answer, or false if it broke. */
export function startHelper() {
  const worker = new Worker(new URL("helper_worker.js", import.meta.url), { type: "module" });
  const news = new ReadableStream({
    start(queue) {
      worker.onmessage = ({ data }) => queue.enqueue(data);
      worker.onerror = (event) => {
        event.preventDefault(); // or the app's own worker would seem to have failed
        queue.enqueue(false);
      };
    },
  }).getReader();
  const listen = async () => (await news.read()).value;
  return { started: listen(), listen, send: (work) => worker.postMessage(work), end: () => worker.terminate() };
}
