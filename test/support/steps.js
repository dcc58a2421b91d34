// Ways through the handheld's screens, as lists of buttons for `taps`. Each comment says where the way begins.

/** From the title. */
export const OPEN_MENU = 'a';
export const OPEN_BEST = `${OPEN_MENU} drop drop a`;
export const OPEN_SOFT_DROP = `${OPEN_MENU} drop drop drop`;
export const NEXT_MODE = `${OPEN_MENU} right`;
export const NEXT_RULES = `${OPEN_MENU} down right`;
export const NEXT_LEVEL = `${OPEN_MENU} down down right`;
export const DIMMER = `${OPEN_MENU} down down down left`;

/** From a question, which opens at NO. */
export const ANSWER_YES = 'right a';

/** From play. */
export const PAUSE = 'start';
export const OPEN_SETTINGS_IN_PAUSE = `${PAUSE} down a`;
export const ASK_TO_END = `${PAUSE} right right a`;
export const END_GAME = `${ASK_TO_END} ${ANSWER_YES}`;
export const RESTART = `${PAUSE} right right right a`;
export const PAUSE_TO_MENU = `${PAUSE} right right right right a`;

/** From the initials, and from the pages of a result. */
export const ACCEPT_INITIALS = 'start';
export const RESULT_TO_TITLE = 'left a';

/** From the first of the best results. */
export const WATCH_REPLAY = 'a';
export const ASK_TO_WIPE = 'left left a';
export const WIPE_RESULTS = `${ASK_TO_WIPE} ${ANSWER_YES}`;
