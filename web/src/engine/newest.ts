/**
 * Runs `work` for one input at a time. Of the inputs that come meanwhile only the newest is kept,
 * so a slow engine falls behind by one answer at most.
 */
export function newestOnly<T>(work: (input: T) => Promise<void>): (input: T) => void {
  let next: { input: T } | undefined;
  let isBusy = false;

  async function drain() {
    isBusy = true;
    try {
      while (next) {
        const { input } = next;
        next = undefined;
        await work(input);
      }
    } finally {
      isBusy = false;
    }
  }

  return (input) => {
    next = { input };
    if (!isBusy) void drain();
  };
}
