/**
 * A queue that runs asynchronous tasks one at a time, in the order that they were added. A task that fails does not
 * stop the next.
 */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }
}
