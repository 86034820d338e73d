/** A fault that the user can fix. The command line prints its message alone, and exits with status 2. */
export class UserError extends Error {}

/** For a `catch` that goes on after a `UserError`: its message. Anything else is thrown again. */
export function userMessage(error: unknown): string {
  if (error instanceof UserError) return error.message;
  throw error;
}
