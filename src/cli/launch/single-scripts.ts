/** People wait for these many times a day, and loading modules would be most of the wait. So each is also one script. */
export const SINGLE_SCRIPT_COMMANDS = ['find', 'match', 'validate'];
