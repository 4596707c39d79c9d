/** Something for the operator to fix. The command line prints its message, with no stack. */
export class SetupError extends Error {}
