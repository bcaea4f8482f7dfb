/** The board's colours, the levels, timings and limits, in one place. */

/**
 * What is drawn on the squares, in any theme. The washes are light enough for the coordinates
 * under them to keep a contrast of 4.5:1.
 */
const BOARD_MARKS = {
  '--board-last-move': 'rgb(212 216 76 / 50%)',
  '--board-selected': 'rgb(112 172 104 / 72%)',
  '--board-target': 'rgb(24 84 40 / 60%)',
  '--board-premove': 'rgb(140 150 232 / 68%)',
  '--board-premove-target': 'rgb(44 48 140 / 58%)',
  '--board-check': 'rgb(240 24 16)',
  '--board-blame': 'rgb(176 16 24)',
  '--board-blame-wash': 'rgb(255 128 104 / 55%)',
  '--board-mention': 'rgb(128 180 244 / 68%)',
  '--board-arrow': 'rgb(20 72 156)',
  '--board-green': 'rgb(16 116 44)',
  '--board-red': 'rgb(188 28 28)',
  '--board-yellow': 'rgb(240 160 0)',
  '--board-hover': 'rgb(255 255 255 / 75%)',
  '--board-focus': 'rgb(12 40 110)',
  '--board-focus-edge': 'rgb(255 255 255)',
  '--board-veil': 'rgb(20 16 12 / 45%)',
  '--board-card': 'rgb(248 244 236)',
  '--board-card-active': 'rgb(240 204 128)',
  '--board-card-ink': 'rgb(58 48 40)',
};

/** The CSS custom properties that `board.css` reads. The message `board-theme` names each theme. */
export const BOARD_THEMES = {
  wood: {
    properties: {
      ...BOARD_MARKS,
      '--board-light': '#eed8b0',
      '--board-dark': '#bd8b5e',
      '--board-light-ink': '#65401d',
      '--board-dark-ink': '#241306',
      '--board-light-grain': 'rgb(160 108 48 / 7%)',
      '--board-dark-grain': 'rgb(92 46 14 / 8%)',
    },
  },
  slate: {
    properties: {
      ...BOARD_MARKS,
      '--board-light': '#dce2e6',
      '--board-dark': '#8599a9',
      '--board-light-ink': '#364756',
      '--board-dark-ink': '#0e1821',
      '--board-light-grain': 'rgb(96 116 134 / 2%)',
      '--board-dark-grain': 'rgb(30 46 62 / 2%)',
    },
  },
};

/** Durations, in milliseconds. */
export const TIMINGS = {
  /** A piece travels to its square. */
  slideMs: 200,
  /** A captured piece disappears, or a restored one appears. */
  fadeMs: 180,
  /** One beat of the pulse on a square that caused a refusal. */
  blamePulseMs: 380,
  /** The computer waits until the player's piece has landed and been seen. */
  shortestThoughtMs: 350,
  /** It waits up to this much longer over a move on which people would disagree. */
  hesitationMs: 700,
  /** A search of a fixed depth answers by now, even on a slow phone in a wild position. */
  longestThoughtMs: 700,
  /** No search takes this long. The computer's clock stops, and the page says that it is waiting. */
  overdueMs: 5000,
  /** A worker that has reported nothing of its job for this long has died. */
  silentWorkerMs: 60_000,
  /** Below this, a clock shows tenths and warns, and the computer stops pausing for effect. */
  lowTimeMs: 20_000,
  /** A page whose clock has not ticked for this long was not running. */
  asleepMs: 2500,
  /** A game's lock that is let go this soon after a reload was this tab's own. */
  handOverMs: 1000,
  /** A second press within this time belongs to the first. */
  doublePressMs: 500,
  /** A confirmation such as "Copied" stays this long. */
  confirmationMs: 2000,
  /** The arena is tried again after this long, and its list of games is fetched this often. */
  reconnectMs: 1000,
  listRefreshMs: 3000,
};

/** The levels count from 1. Their names, ratings and bounds are the engine's. */
export const TOP_LEVEL = 10;

/** Instead of a level, the computer can play at any of these ratings, on lichess's scale. */
export const RATINGS = { least: 600, most: 2400 };

/** The ratings that the player can tell the coach. */
export const OWN_RATINGS = { least: 100, most: 3500 };

/** Instead of a level, the computer can search to a fixed depth, up to this one. */
export const TOP_DEPTH = 3;

/** The engine at the analysis board. */
export const ANALYSIS = {
  lines: 3,
  /** It stops here, to spare a battery. */
  effort: { depth: 26, movetimeMs: 20_000 },
  /** A position that is stepped past within this time is not searched. */
  settleMs: 80,
};

/** What the coach may spend. Its main searches take this much, and its side searches parts of it. */
export const COACH = {
  /** On the computer's reason, and on looking for a blunder. */
  glance: { nodes: 40_000, movetimeMs: 200 },
  question: { nodes: 150_000, movetimeMs: 500 },
  /** A review's nodes are the same everywhere. It has a worker for each core, up to this many. */
  reviewWorkers: 6,
  /** A position that is stepped past within this time is not looked at. */
  settleMs: 120,
};

/** Learning from one's own games. */
export const LEARNING = {
  /** The reviews have a worker for each core, up to this many. */
  workers: 4,
  /** How many of a site's newest games the player can ask for. */
  fetchSizes: [100, 300, 1000],
  /** A site that sends nothing for this long is taken to be down. */
  siteSilenceMs: 30_000,
  /** How many exercises a worksheet can have. Six fill a page. */
  worksheetSizes: [6, 12, 24],
};

/** Minutes at the start, and seconds added after each move. */
export const CLOCK_PRESETS = [
  { minutes: 1, increment: 0, speed: 'bullet' },
  { minutes: 2, increment: 1, speed: 'bullet' },
  { minutes: 3, increment: 0, speed: 'blitz' },
  { minutes: 3, increment: 2, speed: 'blitz' },
  { minutes: 5, increment: 0, speed: 'blitz' },
  { minutes: 5, increment: 3, speed: 'blitz' },
  { minutes: 10, increment: 0, speed: 'rapid' },
  { minutes: 10, increment: 5, speed: 'rapid' },
  { minutes: 15, increment: 10, speed: 'rapid' },
  { minutes: 30, increment: 0, speed: 'classical' },
];

/** What the page refuses to go past. Each is far above real use. */
export const LIMITS = {
  /** A file or a paste. */
  importBytes: 64 * 2 ** 20,
  /** Games in one file or paste. */
  gamesListed: 100_000,
  /** Games that go from a file into the library at once. */
  gamesKeptAtOnce: 10_000,
  /** Puzzles that are taken from one file. */
  puzzlesImported: 5000,
  /** A backup that is restored. */
  backupBytes: 500 * 2 ** 20,
  /** Changes to an analysis that can be undone, and the PGN that those may add up to. */
  undoSteps: 200,
  undoBytes: 32 * 2 ** 20,
  /** The PGN inside a shared link, once unpacked. */
  linkBytes: 4 * 2 ** 20,
  /** A clock's base time, and its increment. */
  clockMs: 24 * 3600 * 1000,
  /** The least base time that the dialog takes. A script may ask for any. */
  leastChosenClockMs: 3000,
};
