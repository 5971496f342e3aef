/** The message wraps and the code does not, so that the caret stays under its place. */
export function ProblemText({ problem }: { readonly problem: string }) {
  const [message, ...frame] = problem.split("\n");
  return (
    <>
      {message}
      <code>{frame.join("\n")}</code>
    </>
  );
}
