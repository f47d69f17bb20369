// Keeps answers that arrive out of order from showing.

// newest returns a function that runs load(signal), and passes the outcome to
// show or fail unless it has been called again since.
export function newest(load, show, fail) {
  let controller;
  return async () => {
    controller?.abort();
    const {signal} = controller = new AbortController();
    try {
      const answer = await load(signal);
      if (!signal.aborted) show(answer);
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  };
}

// coalesced returns a function that runs work, or has it run once more if it is
// running. Unlike newest, it gets through however often it is called.
export function coalesced(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
