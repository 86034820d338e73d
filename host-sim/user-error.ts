/** A fault that the user can fix. The command line prints its message alone, and exits with status 2. */
export class UserError extends Error {}
