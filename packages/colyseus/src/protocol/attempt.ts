/** Runs something that the game's code can make fail. An error is logged, so that the patch under way is not left half done. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
