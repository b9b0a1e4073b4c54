/** A reason not to start that the operator can fix. It is printed as one sentence, with no stack. */
export class StartupError extends Error {}

export const messageOf = (error: unknown): string =>
  // A refused connection to a name with several addresses has no message of its own.
  error instanceof AggregateError
    ? messageOf(error.errors[0])
    : error instanceof Error
      ? error.message
      : String(error);

export const codeOf = (error: unknown): unknown =>
  typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
