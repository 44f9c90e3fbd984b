// The second worker: it does the pickled work that helper.js sends, and has no access to the games.

import { startPython } from "./python.js";

const MOST_MEMORY = 192 * 2 ** 20; // bytes of Python's heap

// A browser has no limit of its own to set, and a phone would kill the whole tab.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

function giveUp(fault) {
  console.warn("The long work broke down.", fault);
  postMessage(false);
}

function serve(python) {
  const helper = python.pyimport("annales.site.helper");
  onmessage = ({ data }) => {
    try {
      const answer = helper.do(data, (share) => postMessage(share));
      postMessage(answer.toJs());
      answer.destroy();
    } catch (fault) {
      giveUp(fault);
    }
  };
  postMessage(true);
}

startPython().then(serve).catch(giveUp);
