/* tslint:disable */
/* eslint-disable */

export type Square = `${'a'|'b'|'c'|'d'|'e'|'f'|'g'|'h'}${1|2|3|4|5|6|7|8}`;
export type BySquare<T> = Partial<Record<Square, T>>;


/**
 * A base time for each side, and what each move adds.
 */
export interface TimeControl {
    /**
     * Milliseconds at the start.
     */
    baseMs: number;
    /**
     * Milliseconds added after each move.
     */
    incrementMs?: number;
}

/**
 * A finished game's result and reason.
 */
export interface Outcome {
    /**
     * The score.
     */
    result: GameResult;
    /**
     * Why the game ended.
     */
    reason: Reason;
}

/**
 * A finished game's score.
 */
export type GameResult = "1-0" | "0-1" | "1/2-1/2";

/**
 * A kind of piece, whatever its colour.
 */
export type Role = "p" | "n" | "b" | "r" | "q" | "k";

/**
 * A move in both notations.
 */
export interface Notation {
    san: string;
    uci: string;
}

/**
 * A move or an input that was not accepted, and why.
 */
export interface Refusal {
    /**
     * The kind of problem.
     */
    code: RefusalCode;
    /**
     * One or two sentences, addressed to the player.
     */
    message: string;
    /**
     * The squares that cause it.
     */
    squares: Square[];
    /**
     * The article of the FIDE Laws of Chess (2023) that applies.
     */
    article?: string;
    /**
     * The legal moves that the text could mean, in SAN.
     */
    candidates?: string[];
}

/**
 * A piece of one side.
 */
export interface Piece {
    type: Role;
    color: Color;
}

/**
 * A value for each side.
 */
export interface ByColor<T> {
    w: T;
    b: T;
}

/**
 * An arrow, or a circle if it ends where it starts.
 */
export interface BoardShape {
    from: Square;
    to: Square;
    color: ShapeColor;
}

/**
 * An arrow, or a circle on one square. It displays as PGN writes it: `Ge2e4` or `Rd5`.
 *
 * ```
 * use kibitzer_rules::pgn::{Reader, Shape, ShapeColor};
 *
 * let mut record = Reader::new("1. e4 {[%cal Gg1f3] Next.}".as_bytes()).next().unwrap()?;
 * let e4 = record.mainline().next().unwrap();
 * let (id, mut shapes) = (e4.id(), Vec::from_iter(e4.shapes()));
 * shapes.push(Shape { color: ShapeColor::Red, from: "d5".parse()?, to: None });
 * record.set_shapes(id, &shapes)?;
 * assert!(record.to_string().contains("1. e4 {[%csl Rd5] [%cal Gg1f3] Next.}"));
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export interface Shape {
    /**
     * Its colour.
     */
    color: ShapeColor;
    /**
     * The circle's square, or the arrow's tail.
     */
    from: Square;
    /**
     * The arrow's head; `None` for a circle.
     */
    to?: Square;
}

/**
 * One of the two sides.
 */
export type Color = "w" | "b";

/**
 * The colours that programs agree on.
 */
export type ShapeColor = "green" | "red" | "yellow" | "blue";

/**
 * The kinds of refusal. Those for a move stand in the order in which they are tried.
 */
export type RefusalCode = "game_over" | "not_your_turn" | "unreadable" | "no_such_piece" | "ambiguous" | "castling" | "cannot_move_that_way" | "path_blocked" | "own_piece_on_target" | "en_passant_unavailable" | "nothing_to_capture" | "king_into_check" | "still_in_check" | "pinned" | "promotion_piece" | "no_draw_offer" | "invalid_fen" | "invalid_pgn" | "invalid_input";

/**
 * The letters in which moves are written.
 *
 * ```
 * use kibitzer_rules::Letters;
 *
 * assert_eq!(Letters::Spanish.write("12. Kf1 Rxe8+"), "12. Rf1 Txe8+");
 * assert_eq!(Letters::German.read("Sf3")?, "Nf3");
 * assert!(Letters::German.read("Nf3").is_err());
 * # Ok::<(), kibitzer_rules::Refusal>(())
 * ```
 */
export type Letters = "en" | "es" | "de" | "figurines";

/**
 * What is said of the move at the cursor.
 */
export interface Notes {
    /**
     * Such as "12… Nf6", or `null` at the start.
     */
    name: string | null;
    /**
     * The comment after the move, and any that it has elsewhere.
     */
    comments: [Place, string][];
    /**
     * Each glyph's number and sign.
     */
    glyphs: [number, string][];
}

/**
 * What the editor shows of a draft.
 */
export interface Sketch {
    pieces: BySquare<Piece>;
    turn: Color;
    castling: string;
    /**
     * The rights that could be claimed, or all four while the position is impossible.
     */
    possibleRights: string;
    enPassant: Square | null;
    /**
     * The squares on which that capture would be legal.
     */
    possibleEnPassant: Square[];
    /**
     * Without the claims that cannot hold, if the position is possible.
     */
    fen: string;
    refusal: Refusal | null;
}

/**
 * What the panel needs to know of a game.
 */
export interface Status {
    turn: Color;
    firstMover: Color;
    inCheck: boolean;
    plies: number;
    redoable: number;
    /**
     * Whether its ending was declared, and can be taken back without a move.
     */
    canRetract: boolean;
    outcome: Outcome | null;
    /**
     * The outcome in words.
     */
    ending: string | null;
    drawOffer: Color | null;
    clock: TimeControl | null;
    chess960: boolean;
    /**
     * Whether it began from a position of somebody's own.
     */
    isSetUp: boolean;
}

/**
 * Where a comment stands: `({Before} 2. Bf4 {After} 2... Nf6) {AfterVariation}`.
 */
export type Place = "before" | "after" | "afterVariation";

/**
 * Where a game stands.
 */
export interface State {
    /**
     * The current position.
     */
    fen: string;
    /**
     * The side to move.
     */
    turn: Color;
    /**
     * Whether that side is in check.
     */
    inCheck: boolean;
    /**
     * In SAN; empty once the game is over.
     */
    legalMoves: string[];
    /**
     * The same moves in UCI, in the same order.
     */
    legalMovesUci: string[];
    /**
     * The moves played.
     */
    moves: Notation[];
    /**
     * How the game ended.
     */
    outcome: Outcome | null;
    /**
     * What was missing from the starting FEN, or dropped from it.
     */
    warnings: string[];
}

/**
 * Why a game ended.
 */
export type Reason = "checkmate" | "stalemate" | "threefold_repetition" | "fifty_moves" | "insufficient_material" | "resignation" | "agreement" | "timeout" | "timeout_vs_insufficient_material" | "forfeit" | "timeout_vs_no_mate" | "adjudication";

export interface LastMove {
    color: Color;
    kind: MoveKind;
    /**
     * Missing for a null move, as the role is.
     */
    path?: MovePath;
    role?: Role;
    captured?: Role;
    promotion?: Role;
    gives?: Check;
}

export interface MovePath {
    from: Square;
    to: Square;
}

export interface NamedLevel {
    level: number;
    name: string;
    rating: number;
}

export interface Refereed {
    startFen: string;
    chess960: boolean;
    moves: RefereedMove[];
    outcome: Outcome | null;
    drawOffer: Color | null;
    timeControl: TimeControl | null;
}

export interface RefereedMove {
    uci: string;
}

export interface Scene {
    node: number;
    fen: string;
    /**
     * Why no move can be played, if this is only a diagram.
     */
    unplayable?: string;
    turn: Color;
    chess960: boolean;
    pieces: BySquare<Piece>;
    targets: BySquare<Target[]>;
    /**
     * The king that is in check.
     */
    check?: Square;
    lastMove?: LastMove;
    comments: string[];
    shapes: BoardShape[];
    /**
     * What each side has taken, the least valuable first.
     */
    captured: ByColor<Role[]>;
    /**
     * Each side's lead in points of material on the board, or 0.
     */
    lead: ByColor<number>;
    /**
     * Each side's latest `[%clk]`, in milliseconds.
     */
    clocks: ByColor<number | null>;
    outcome?: Outcome;
    /**
     * The outcome in words.
     */
    ending?: string;
    /**
     * The outcome's, or the record's at the end of its main line.
     */
    result?: GameResult;
    canGoForward: boolean;
    isOnMainLine: boolean;
    canPromote: boolean;
    canDelete: boolean;
}

export interface SheetMove {
    node: number;
    number: number;
    color: Color;
    /**
     * In the player's letters, with `e.p.` and the signs of its glyphs.
     */
    text: string;
    /**
     * The text after its number, where that is shown: always White's, and Black's after an
     * interruption.
     */
    numbered?: string;
    /**
     * Its `[%eval]`, as printed.
     */
    eval?: string;
    /**
     * Whether it was tried in a recorded game, and is not part of the record.
     */
    isTried?: boolean;
}

export interface Summary {
    tags: Partial<Record<string, string>>;
    plies: number;
    /**
     * As PGN writes it, or an arbiter's score without a winner, such as `0-0` or `1/2-0`.
     */
    result: string;
}

export interface Target {
    to: Square;
    kind: TargetKind;
    promotes: boolean;
}

export type BoardShapes = BoardShape[];

export type Check = "check" | "checkmate";

export type MoveKind = "pass" | "move" | "capture" | "en-passant" | "kingside" | "queenside";

export type SheetItem = { move: SheetMove } | { aside: Word[] };

export type Step = "first" | "back" | "forward" | "last" | "previousVariation" | "nextVariation";

export type TargetKind = "move" | "capture" | "castle" | "barred";

export type Word = { move: SheetMove } | { comment: string } | "open" | "close";


export class Draft {
    free(): void;
    [Symbol.dispose](): void;
    claimCastling(rights: string): void;
    claimEnPassant(square?: string | null): void;
    /**
     * Refuses a malformed FEN, but not a bare placement, nor pieces that no game could have.
     */
    constructor(fen: string, chess960: boolean);
    /**
     * Puts a piece on a square, or clears it. The move counters then belong to another game.
     */
    put(square: string, piece?: Piece | null): void;
    setTurn(turn: Color): void;
    sketch(): Sketch;
    chess960: boolean;
}

/**
 * Times are milliseconds since 1970, as `Date.now()` gives them.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    acceptDraw(player: Color): void;
    advanceTime(now: number): void;
    declineDraw(player: Color): void;
    constructor(fen?: string | null, chess960?: boolean | null);
    offerDraw(player: Color): void;
    pauseClock(): void;
    play(text: string, player: Color): Notation;
    redo(): boolean;
    /**
     * Its clock stands still: the referee keeps the time.
     */
    static refereed(report: Refereed): Game;
    resign(player: Color): void;
    static restore(json: string): Game;
    resumeClock(): void;
    retract(): boolean;
    save(): string;
    startClock(control: TimeControl, now: number): void;
    state(): State;
    status(): Status;
    timeLeft(now: number): ByColor<number> | null;
    undo(): boolean;
}

export class Openings {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Reads the text of `openings.tsv`, which the binary adds to the page's files.
     */
    constructor(list: string);
}

export class Study {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What putting the piece on `from` down on `to` means, in UCI.
     */
    coordinates(from: string, to: string): string;
    copy(): Study;
    /**
     * Puts the cursor where that of another copy is, or as near as this one's moves lead.
     */
    followOther(other: Study): void;
    /**
     * Follows a [`path`](Self::path) as far as it leads.
     */
    follow(path: Uint32Array | number[]): void;
    /**
     * A copy whose main line and result can be changed.
     */
    freeCopy(): Study;
    static fromFen(fen: string, chess960?: boolean | null): Study;
    /**
     * A copy of a live game to show and step through, at the last move.
     */
    static fromGame(game: Game): Study;
    /**
     * The text's first game.
     */
    static fromPgn(text: string, letters?: Letters | null): Study;
    /**
     * Whether the cursor moved.
     */
    goTo(node: number): boolean;
    /**
     * The same for any two records of one game, whatever their notes.
     */
    identity(): string;
    /**
     * Whether it tells of a game that took place, and is not just a line or a position.
     */
    isRecordedGame(): boolean;
    /**
     * From now on, no edit changes the moves or the result of `game`. If this study has another
     * main line, it takes the game's, and keeps its own as a variation.
     */
    keepTo(game: Study): void;
    /**
     * The same for any two records with one start and one main line.
     */
    lineIdentity(): string;
    /**
     * Adds the variations and notes of another copy of the game.
     */
    merge(other: Study): void;
    notes(): Notes;
    openingName(openings: Openings): string | undefined;
    /**
     * The cursor in a form that outlasts this object: which child is taken at each ply.
     */
    path(): Uint32Array;
    pgn(): string;
    /**
     * Plays a move at the cursor: along a line that has it, or else as a new variation.
     */
    play(text: string): Notation;
    /**
     * The moves that the waiting side may line up.
     */
    premoves(): BySquare<Target[]>;
    /**
     * Moves the line at the cursor ahead of its alternatives, but never of a recorded game.
     */
    promote(): void;
    /**
     * Deletes the move at the cursor and all that follows.
     */
    remove(): void;
    scene(): Scene;
    setComment(place: Place, text: string): void;
    setShapes(shapes: BoardShapes): void;
    /**
     * Without a value, the tag is removed.
     */
    setTag(name: string, value?: string | null): void;
    sheet(): SheetItem[];
    state(): State;
    /**
     * Whether the cursor moved.
     */
    step(step: Step): boolean;
    summary(): Summary;
    tag(name: string): string | undefined;
    /**
     * Each tag's name and value, in order.
     */
    tags(): [string, string][];
    /**
     * A game that plays on from the cursor. It keeps the moves that led there, unless no live game
     * could have had them: a null move, or play past a draw.
     */
    toGame(): Game;
    /**
     * [`to_game`](Self::to_game), but where the whole line cannot be a live game, its last moves.
     */
    toRecentGame(): Game;
    /**
     * Takes the glyph away if the move has it, and otherwise adds it in place of its rivals.
     */
    toggleGlyph(number: number): void;
    /**
     * What was dropped from the FEN, and skipped or mended in the PGN.
     */
    warnings(): string[];
}

export function chess960Fen(number: number): string;

export function glyphSign(number: number): string;

export function initialFen(): string;

export function levels(): NamedLevel[];

/**
 * The moves of a line from `fen`, in the player's letters. The first and each of White's get their number.
 */
export function numberLine(fen: string, moves: string[]): string[];

/**
 * An opening's English name, in the player's language.
 */
export function openingName(english: string): string;

/**
 * A move that was typed in these letters, as `play` takes it.
 */
export function readMove(typed: string, letters: Letters): string;

/**
 * All that a review depends on: this version, the game's start, its main line, and each side's
 * rating, which is the learner's where the tags give none.
 */
export function reviewKey(pgn: string, rating?: number | null): string;

/**
 * From now on, this module speaks the language of these `.ftl` files.
 */
export function setLanguage(language: string, files: string[]): void;

/**
 * From now on, this module's sentences and labels write moves in these letters.
 */
export function showLetters(letters: Letters): void;

/**
 * Moves in SAN, with any numbers and signs, as the player is shown them.
 */
export function showMoves(san: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_draft_free: (a: number, b: number) => void;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_get_draft_chess960: (a: number) => number;
    readonly __wbg_openings_free: (a: number, b: number) => void;
    readonly __wbg_set_draft_chess960: (a: number, b: number) => void;
    readonly __wbg_study_free: (a: number, b: number) => void;
    readonly chess960Fen: (a: number) => [number, number, number, number];
    readonly draft_claimCastling: (a: number, b: number, c: number) => void;
    readonly draft_claimEnPassant: (a: number, b: number, c: number) => [number, number];
    readonly draft_new: (a: number, b: number, c: number) => [number, number, number];
    readonly draft_put: (a: number, b: number, c: number, d: number) => [number, number];
    readonly draft_setTurn: (a: number, b: any) => [number, number];
    readonly draft_sketch: (a: number) => any;
    readonly game_acceptDraw: (a: number, b: any) => [number, number];
    readonly game_advanceTime: (a: number, b: number) => void;
    readonly game_declineDraw: (a: number, b: any) => [number, number];
    readonly game_new: (a: number, b: number, c: number) => [number, number, number];
    readonly game_offerDraw: (a: number, b: any) => [number, number];
    readonly game_pauseClock: (a: number) => void;
    readonly game_play: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly game_redo: (a: number) => number;
    readonly game_refereed: (a: any) => [number, number, number];
    readonly game_resign: (a: number, b: any) => [number, number];
    readonly game_restore: (a: number, b: number) => [number, number, number];
    readonly game_resumeClock: (a: number) => void;
    readonly game_retract: (a: number) => number;
    readonly game_save: (a: number) => [number, number];
    readonly game_startClock: (a: number, b: any, c: number) => [number, number];
    readonly game_state: (a: number) => any;
    readonly game_status: (a: number) => any;
    readonly game_timeLeft: (a: number, b: number) => any;
    readonly game_undo: (a: number) => number;
    readonly glyphSign: (a: number) => [number, number];
    readonly initialFen: () => [number, number];
    readonly levels: () => any;
    readonly numberLine: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly openingName: (a: number, b: number) => [number, number];
    readonly openings_new: (a: number, b: number) => [number, number, number];
    readonly readMove: (a: number, b: number, c: any) => [number, number, number, number];
    readonly reviewKey: (a: number, b: number, c: number) => [number, number, number, number];
    readonly setLanguage: (a: number, b: number, c: number, d: number) => [number, number];
    readonly showLetters: (a: any) => [number, number];
    readonly showMoves: (a: number, b: number) => [number, number];
    readonly study_coordinates: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly study_copy: (a: number) => number;
    readonly study_follow: (a: number, b: number, c: number) => void;
    readonly study_followOther: (a: number, b: number) => void;
    readonly study_freeCopy: (a: number) => number;
    readonly study_fromFen: (a: number, b: number, c: number) => [number, number, number];
    readonly study_fromGame: (a: number) => number;
    readonly study_fromPgn: (a: number, b: number, c: number) => [number, number, number];
    readonly study_goTo: (a: number, b: number) => number;
    readonly study_identity: (a: number) => [number, number];
    readonly study_isRecordedGame: (a: number) => number;
    readonly study_keepTo: (a: number, b: number) => [number, number];
    readonly study_lineIdentity: (a: number) => [number, number];
    readonly study_merge: (a: number, b: number) => [number, number];
    readonly study_notes: (a: number) => any;
    readonly study_openingName: (a: number, b: number) => [number, number];
    readonly study_path: (a: number) => [number, number];
    readonly study_pgn: (a: number) => [number, number];
    readonly study_play: (a: number, b: number, c: number) => [number, number, number];
    readonly study_premoves: (a: number) => any;
    readonly study_promote: (a: number) => [number, number];
    readonly study_remove: (a: number) => [number, number];
    readonly study_scene: (a: number) => any;
    readonly study_setComment: (a: number, b: any, c: number, d: number) => [number, number];
    readonly study_setShapes: (a: number, b: any) => [number, number];
    readonly study_setTag: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly study_sheet: (a: number) => any;
    readonly study_state: (a: number) => any;
    readonly study_step: (a: number, b: any) => [number, number, number];
    readonly study_summary: (a: number) => any;
    readonly study_tag: (a: number, b: number, c: number) => [number, number];
    readonly study_tags: (a: number) => any;
    readonly study_toGame: (a: number) => [number, number, number];
    readonly study_toRecentGame: (a: number) => [number, number, number];
    readonly study_toggleGlyph: (a: number, b: number) => [number, number];
    readonly study_warnings: (a: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
