/* tslint:disable */
/* eslint-disable */

export type Eval = {cp: number} | {mate: number};
export type ExactResult = 'win' | 'draw' | 'loss';
export type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h';
export type CastlingSide = 'kingside' | 'queenside';



export type Square = `${'a'|'b'|'c'|'d'|'e'|'f'|'g'|'h'}${1|2|3|4|5|6|7|8}`;
export type BySquare<T> = Partial<Record<Square, T>>;


/**
 * A GET request. Make one at a time, as both sites ask.
 */
export interface Request {
    /**
     * It begins with the site's [origin](Site::origin).
     */
    url: string;
    /**
     * Its `Accept` header.
     */
    accept: string;
    /**
     * Whether the reply has a game on each line, and can be read as it comes.
     */
    isStreamed: boolean;
}

/**
 * A [`Motif`] without its pieces.
 */
export type MotifKind = "fork" | "pin" | "skewer" | "discovered_attack" | "hanging_piece" | "trapped_piece" | "deflection" | "back_rank_mate" | "promotion" | "mate" | "second_target" | "double_check" | "last_retreat" | "overloading" | "removing_defender" | "interference" | "attraction" | "intermezzo" | "zugzwang" | "smothered_mate" | "named_mate";

/**
 * A `square`, and the `pieces` that attack it.
 */
export interface Attack {
    square: Square;
    pieces: PlacedPiece[];
}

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
 * A count before and after castling.
 */
export interface Change {
    before: number;
    after: number;
}

/**
 * A count behind a section.
 */
export interface Row {
    /**
     * What is counted, in no player's language: `endgame`, `trouble`, `w Italian Game`.
     */
    key: string;
    /**
     * The mistakes, games or points.
     */
    count: number;
    /**
     * The moves or games that they are out of.
     */
    of: number;
}

/**
 * A fact about a whole game.
 */
export type Narrative = { type: "game_opening"; book: Book; left: GameMove | null } | { type: "game_start"; prospects: Prospects } | { type: "game_turn"; move: GameMove; from: Prospects; to: Prospects; swung: boolean } | { type: "steady_game"; prospects: Prospects } | { type: "lesson"; move: GameMove; cause: Cause; count: number } | { type: "move_to_remember"; move: GameMove } | { type: "no_lesson" };

/**
 * A fact about one side's castling with one rook.
 */
export type CastlingFact = { type: "never_moved"; king: Square; rook: Square } | { type: "right_given"; king: Square; rook: Square } | { type: "right_denied"; king: Square; rook: Square } | { type: "right_unknown"; king: Square; rook: Square } | { type: "right_impossible"; lack: Lack } | { type: "right_misclaimed"; lack: Lack } | { type: "right_without_rook"; side: CastlingSide } | { type: "right_lost"; cause: RightLoss; color: Color; number: number; move: NotatedMove; square: Square; returned: boolean } | { type: "game_over" } | { type: "turn"; color: Color } | { type: "king_checkers"; pieces: PlacedPiece[] } | { type: "king_away" } | { type: "rook_missing" } | { type: "way_clear"; squares: Square[] } | { type: "way_blocked"; pieces: PlacedPiece[] } | { type: "walk_safe"; squares: Square[]; lands: boolean } | { type: "walk_attacked"; attacks: Attack[]; lands: boolean } | { type: "castling_effect"; shelter: Change; lines: Change; scope: Change } | { type: "castling_summary"; color: Color; side: CastlingSide; state: CastlingState; verdict: Verdict | null };

/**
 * A fault as a review saw it. The JSON of its [`Explanation`] reads as one.
 */
export interface Mistake {
    uci: string;
    eval: Eval;
    best: Choice;
}

/**
 * A feature of the position.
 */
export type Survey = { type: "material_lead"; color: Color; points: number } | { type: "kings_alike" } | { type: "exposed_king"; color: Color; shelter: number; files: number; attackers: number } | { type: "undeveloped"; color: Color; pieces: PlacedPiece[] } | { type: "passed_pawn"; color: Color; square: Square } | { type: "open_files"; color: Color; open: File[]; half: File[] } | { type: "worst_piece"; piece: PlacedPiece; scope: number };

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
 * A game's key moments, as places in a review's `moves`, in the order of play: the faults from
 * which each side has most to learn, and its last great move.
 */
export interface KeyMoments {
    /**
     * Of both sides: seven at most.
     */
    game: number[];
    /**
     * Of one side: five at most.
     */
    bySide: ByColor<number[]>;
}

/**
 * A kind of piece, whatever its colour.
 */
export type Role = "p" | "n" | "b" | "r" | "q" | "k";

/**
 * A lasting defect in one side's pawns.
 */
export type Flaw = { kind: "doubled"; file: File } | { kind: "isolated"; square: Square } | { kind: "backward"; square: Square };

/**
 * A line that a king cannot cross. Ranks count from 1.
 */
export type Barrier = { file: File } | { rank: number };

/**
 * A mistake or a blunder.
 */
export interface Fault {
    /**
     * The move.
     */
    moment: Moment;
    /**
     * The opponent's move before it.
     */
    previous: Moment | null;
    /**
     * Why it is one.
     */
    cause: Cause;
    /**
     * The player's winning chances with the best move, in percent.
     */
    before: number;
    /**
     * Those with the move that was played.
     */
    after: number;
    /**
     * Where in the game it was made.
     */
    phase: Phase;
    /**
     * How the clock stood, after the opening.
     */
    pace: Pace | null;
}

/**
 * A motif that a line uses to win, and where to see it.
 */
export interface LineMotif {
    /**
     * Which motif.
     */
    kind: MotifKind;
    /**
     * The piece that does it, then those that it is done to.
     */
    squares: Square[];
    /**
     * The move of the line that does it, from 0.
     */
    ply: number;
    /**
     * For a mate, how many of the winner's moves the line takes.
     */
    in?: number;
    /**
     * For a motif of the first move that shows only if its piece is taken, that line in SAN.
     */
    line?: string[];
}

/**
 * A move and its verdict.
 */
export interface Choice {
    san: string;
    uci: string;
    eval: Eval;
}

/**
 * A move in both notations.
 */
export interface Notation {
    san: string;
    uci: string;
}

/**
 * A move of a game, with its position.
 */
export interface Moment {
    /**
     * How many half-moves came before it.
     */
    ply: number;
    /**
     * The position before it.
     */
    fen: string;
    /**
     * The move in UCI.
     */
    played: string;
    /**
     * A better one, if it is a fault.
     */
    best: string | null;
}

/**
 * A move of the game, with its `number` in the score.
 */
export interface GameMove {
    number: number;
    color: Color;
    san: string;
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
 * A move that calls for a new look at the position.
 */
export type Event = "castling" | "pawn_trade" | "queen_capture" | "pawn_break" | "outpost";

/**
 * A move that can be stored and shown without its position.
 */
export interface NotatedMove {
    san: string;
    uci: string;
}

/**
 * A move that deserved a look.
 */
export interface Candidate {
    san: string;
    uci: string;
    forcing: Forcing[];
    features: Features;
    priority: number;
    eval: Eval;
    /**
     * That as a player reads it: `+0.35` or `#-2`.
     */
    evalText: string;
    /**
     * How many half-moves deep it was searched.
     */
    depth: number;
    /**
     * It and the best play after it, in SAN.
     */
    line: string[];
    /**
     * Whether the deepest search chose it.
     */
    isBest: boolean;
}

/**
 * A move, or an attack.
 */
export interface Arrow {
    from: Square;
    to: Square;
}

/**
 * A part of the players who have some rating.
 */
export interface Share {
    /**
     * How many in a thousand.
     */
    perMille: number;
    /**
     * On lichess's scale.
     */
    rating: number;
    /**
     * Whether that is the rating of the learner who asks.
     */
    isLearners: boolean;
}

/**
 * A phase of a game.
 */
export type Phase = "opening" | "middlegame" | "endgame";

/**
 * A piece of one side.
 */
export interface Piece {
    type: Role;
    color: Color;
}

/**
 * A piece on its square.
 */
export interface PlacedPiece {
    color: Color;
    role: Role;
    square: Square;
}

/**
 * A plan, or why it changes.
 */
export type PlanFact = { type: "plan"; color: Color; stages: Stage[] } | { type: "strategic_plan"; color: Color; strategy: Strategy; move: NotatedMove; ready: boolean } | { type: "plan_after_reply"; color: Color; move: NotatedMove; reply: NotatedMove; stages: Stage[] } | { type: "plan_kept"; goal: Goal; move: NotatedMove; rest: NotatedMove[] } | { type: "plan_postponed"; goal: Goal; move: NotatedMove } | { type: "plan_unfounded" } | { type: "plan_done" } | { type: "plan_waits" } | { type: "plan_yields_to_tactic" } | { type: "plan_yields_to_threat"; color: Color; move: NotatedMove; win: Win } | { type: "plan_yields_to_event"; color: Color; event: Event; square: Square } | { type: "plan_outdated" };

/**
 * A position to solve, or to play out.
 */
export interface Exercise {
    /**
     * That of the file it came from, or else one that follows from the position.
     */
    id: string;
    /**
     * The position, with the solver to move.
     */
    fen: string;
    /**
     * Whether it is Chess960.
     */
    chess960?: boolean;
    /**
     * Both sides' moves in UCI. The first and the last are the solver's.
     */
    solution: string[];
    /**
     * Every first move that counts as right.
     */
    accepted: string[];
    /**
     * The player's move in the game.
     */
    played: string | null;
    /**
     * Its cause, its motifs and its phase; or those of the file it came from.
     */
    themes: string[];
    /**
     * On the scale of lichess's puzzles. It is 0 until an import is [completed](crate::Tutor::complete).
     */
    rating: number;
    /**
     * What the solver is asked to do.
     */
    kind: ExerciseKind;
    /**
     * The move that led to the position.
     */
    leadIn: LeadIn | null;
    /**
     * Why the player went wrong in the game.
     */
    cause: Cause | null;
    /**
     * That game.
     */
    source: ExerciseSource | null;
}

/**
 * A sentence of a game's story.
 */
export interface Passage {
    /**
     * What it is about. One of the kind `better_move` names a move that was not played.
     */
    kind: Topic;
    /**
     * What it says, as data.
     */
    fact: Fact;
    /**
     * The sentence.
     */
    text: string;
    /**
     * The move that it speaks of, as a place in the review's `moves`.
     */
    place: number | null;
}

/**
 * A sentence that the board or a line backs.
 */
export interface Statement {
    /**
     * What it is about.
     */
    kind: Topic;
    /**
     * Whether it answers "why not this move?".
     */
    isObjection?: boolean;
    /**
     * What it says, as data.
     */
    fact: Fact;
    /**
     * The sentence.
     */
    text: string;
    /**
     * The squares that it speaks of.
     */
    squares: Square[];
    /**
     * Its moves and attacks, the main one first.
     */
    arrows: Arrow[];
    /**
     * The moves that back it, in SAN, from the position that was asked about.
     */
    line?: string[];
    /**
     * Which of those it speaks of, from 0.
     */
    ply: number;
    /**
     * What happens if a threat is ignored, from the same position, with `--` for the pass.
     */
    threatLine?: string[];
}

/**
 * A site that publishes its players' games.
 */
export type Site = "lichess" | "chesscom";

/**
 * A tactical idea that is not a way to win material. With a `lapse`, it is one that the move of
 * the game allows or misses.
 */
export type Theme = { type: "sacrifice"; offer: Offer; accepted: boolean; purpose: Purpose } | { type: "unsound_sacrifice"; offer: Offer } | { type: "greek_gift"; knight: NotatedMove; queen: NotatedMove; lapse: Lapse | null } | { type: "stalemate_trick"; role: Role; offered: boolean; lapse: Lapse | null } | { type: "forced_draw"; way: DrawWay; lapse: Lapse | null } | { type: "repeats" } | { type: "closes_retreat"; piece: PlacedPiece; square: Square } | { type: "enters_trap"; piece: PlacedPiece };

/**
 * A tactical motif, on the board after the move.
 */
export type Motif = { type: "fork"; targets: PlacedPiece[] } | { type: "second_target"; piece: PlacedPiece; other: PlacedPiece; double: boolean } | { type: "mate_and_target"; mate: NotatedMove; piece: PlacedPiece } | { type: "pin"; attacker: PlacedPiece; front: PlacedPiece; behind: PlacedPiece; new: boolean } | { type: "skewer"; front: PlacedPiece; behind: PlacedPiece } | { type: "discovered_attack"; attacker: PlacedPiece; target: PlacedPiece } | { type: "double_check"; pieces: PlacedPiece[] } | { type: "hanging_piece"; piece: PlacedPiece } | { type: "trapped_piece"; piece: PlacedPiece } | { type: "last_retreat"; piece: PlacedPiece; square: Square } | { type: "deflection"; piece: PlacedPiece; square: Square } | { type: "overloading"; piece: PlacedPiece; squares: [Square, Square] } | { type: "removing_defender"; piece: PlacedPiece; square: Square } | { type: "interference"; piece: PlacedPiece; square: Square } | { type: "attraction"; piece: PlacedPiece; square: Square } | { type: "intermezzo"; square: Square } | { type: "zugzwang"; color: Color } | { type: "back_rank_mate"; king: PlacedPiece } | { type: "smothered_mate"; king: PlacedPiece } | { type: "named_mate"; king: PlacedPiece; pattern: MatePattern } | { type: "promotion"; role: Role } | { type: "mate"; king: PlacedPiece };

/**
 * A third of the board.
 */
export type Wing = "queenside" | "centre" | "kingside";

/**
 * A value for each side.
 */
export interface ByColor<T> {
    w: T;
    b: T;
}

/**
 * A way in which a move leaves the opponent little choice.
 */
export type Forcing = "check" | "capture" | "threat" | "promotion";

/**
 * A way to mate that has a name.
 */
export type MatePattern = "anastasia" | "arabian" | "blind_swine" | "boden" | "corner" | "damiano" | "double_bishop" | "dovetail" | "epaulette" | "fools" | "greco" | "hook" | "kill_box" | "ladder" | "legal" | "lolli" | "morphy" | "opera" | "pillsbury" | "scholars" | "swallows_tail" | "vukovic";

/**
 * A way to meet a threat.
 */
export type Defence = "defend" | "move_away" | "exchange" | "counterattack" | "other";

/**
 * A weakness in the earlier games and in the later ones. Once there are enough games since the
 * player began to practise, those are the later ones.
 */
export interface Trend {
    /**
     * What the numbers bear.
     */
    verdict: TrendVerdict;
    /**
     * The percentage of the earlier games that had it; 0 while it is too early.
     */
    earlier: number;
    /**
     * That of the later games.
     */
    later: number;
    /**
     * It in words.
     */
    text: string;
}

/**
 * All of a player's progress. Attempts are only ever added, and the schedule and the rating follow
 * from them, so that two copies merge without loss.
 */
export interface PracticeLog {
    version: number;
    attempts: Attempt[];
}

/**
 * All that the coach has to say about a position and one move in it.
 */
export interface Advice extends Explanation {
    /**
     * What the side to move faces.
     */
    threat: ThreatReport | null;
    /**
     * For the side to move.
     */
    plan: Plan;
    /**
     * The moves that deserved a look, the forcing ones first.
     */
    candidates: Candidate[];
    /**
     * The way to the recommended move, in steps.
     */
    hint: Hint;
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
 * An ending without pawns that has a method.
 */
export type BasicEnding = "queen" | "rook" | "ladder" | "two_bishops" | "bishop_and_knight" | "two_knights" | "queen_against_rook";

/**
 * An exercise's answer, with its reasons.
 */
export interface Solution {
    /**
     * Its moves with their numbers, as a player reads them.
     */
    line: string;
    /**
     * Its moves.
     */
    moves: Notation[];
    /**
     * That line in a sentence, and any other first moves that are right.
     */
    text: string;
    /**
     * What its first move does, and then what was wrong with the move of the game.
     */
    reasons: Statement[];
    /**
     * The names of its themes.
     */
    themes: string[];
}

/**
 * An opening of the book.
 */
export interface NamedOpening {
    eco: string;
    name: string;
}

/**
 * Castling with one rook.
 */
export interface Castling {
    /**
     * Whose rules apply.
     */
    ruleset: Ruleset;
    /**
     * The side that would castle.
     */
    color: Color;
    /**
     * Which way.
     */
    side: 'kingside' | 'queenside';
    /**
     * The king's squares.
     */
    king: Journey;
    /**
     * The designated rook's squares.
     */
    rook: Journey;
    /**
     * Whether the king and that rook are still entitled to castle.
     */
    right: Right;
    /**
     * Whether it can be played now.
     */
    legality: Legality;
    /**
     * Every condition, whether it holds or not.
     */
    conditions: Condition[];
    /**
     * `O-O` or `O-O-O`, with its check if it can be played.
     */
    san: string;
    /**
     * In UCI. In Chess960 there is none without a rook.
     */
    uci: string | null;
    /**
     * The position and rights that it gives or gave, unless it is illegal or rejected.
     */
    fenAfter: string | null;
    /**
     * Whether it was only asked about, played, or refused.
     */
    execution: Execution;
    /**
     * Whether the king and rook reached their castled squares by ordinary moves.
     */
    byHand: boolean;
    /**
     * Whether it is wise, unless it is illegal.
     */
    assessment: Assessment | null;
    /**
     * The gist, in a sentence.
     */
    summary: string;
}

/**
 * From where a gain is counted.
 */
export type Tally = "won" | "regained" | "net";

/**
 * How a chart is drawn.
 */
export type ChartKind = "bars" | "line";

/**
 * How a game ended for one of its players.
 */
export type PlayerResult = "win" | "draw" | "loss" | "loss_on_time";

/**
 * How a line ends in a draw.
 */
export type DrawWay = "perpetual_check" | "repetition" | "stalemate";

/**
 * How a move ends a right to castle.
 */
export type RightLoss = "castled" | "rook_captured" | "king_moved" | "rook_moved";

/**
 * How a move stands to the book.
 */
export type Theory = { type: "book_move"; book: Book } | { type: "leaves_book"; book: Book };

/**
 * How a piece that is lost was defended.
 */
export type Cover = "undefended" | "outnumbered" | "defended";

/**
 * How a plan stands to the one before it.
 */
export type PlanStatus = "new" | "kept" | "changed";

/**
 * How an answer compares with the best one.
 */
export type Comparison = "best" | "as_good" | "worse" | "much_worse";

/**
 * How castling compares with the other moves.
 */
export type Verdict = "favourable" | "neutral" | "unfavourable" | "unresolved";

/**
 * How far an account's games have been fetched. Store it, and give it to the next fetch.
 */
export interface Bookmark {
    /**
     * Games from this time on are new, in milliseconds since 1970.
     */
    since: number;
    /**
     * How many games the first fetch asked for. One that asks for more begins again.
     */
    most: number;
}

/**
 * How fast a game is.
 */
export type Speed = "bullet" | "blitz" | "slow";

/**
 * How good a move is.
 */
export type Judgement = "forced" | "great" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * How good a second try is.
 */
export type Grade = "best" | "right" | "better" | "wrong" | "same";

/**
 * How hard the computer thinks. The game's clock may shorten it.
 */
export type Effort = { level: number } | { rating: number } | { depth: number; movetimeMs: number };

/**
 * How players of some rating treat a move and its position.
 */
export interface Learner {
    /**
     * Their rating, on lichess's scale.
     */
    rating: number;
    /**
     * The part of them that plays the move, from 0 to 1.
     */
    played: number;
    /**
     * The part of the players rated 300 higher that makes no fault here, or one of less than half the size.
     */
    avoided: number;
    /**
     * The best move, unless another is about as good and much easier for them to find.
     */
    recommended: NotatedMove;
    /**
     * How common the move is, and what is recommended in its place.
     */
    statements: Statement[];
    /**
     * Other moves that are natural and fail: each warning, and then its refutation. A review has none.
     */
    pitfalls: Statement[];
}

/**
 * How players of some rating treat the position.
 */
export type Habit = { type: "played_by"; move: NotatedMove; share: Share } | { type: "found_by"; move: NotatedMove; share: Share } | { type: "avoided_by"; share: Share } | { type: "easier_move"; move: NotatedMove; best: NotatedMove; share: Share } | { type: "tempting_capture"; move: NotatedMove; share: Share | null } | { type: "common_trap"; move: NotatedMove; share: Share };

/**
 * How the clock stood for one move.
 */
export type Pace = "quick" | "considered" | "trouble";

/**
 * How the game stands for one side.
 */
export type Prospects = "lost" | "worse" | "level" | "better" | "winning";

/**
 * How the game stands for the side that leads.
 */
export type Standing = "level" | "drawn" | "better" | "winning" | "mating";

/**
 * How the move avoids what another move runs into.
 */
export type Remedy = { type: "rescues"; piece: PlacedPiece; attacked: boolean } | { type: "escapes_with_check"; piece: PlacedPiece } | { type: "trades_off"; piece: PlacedPiece; taken: PlacedPiece } | { type: "removes_attacker"; piece: PlacedPiece } | { type: "guards"; square: Square; piece: PlacedPiece | null } | { type: "keeps_guard"; guard: PlacedPiece; square: Square; piece: PlacedPiece | null } | { type: "shields"; attacker: PlacedPiece; square: Square } | { type: "answers"; threat: NotatedMove; move: NotatedMove } | { type: "disarms"; threat: NotatedMove } | { type: "stops_mate"; threat: NotatedMove; by: Fact | null } | { type: "comes_first"; move: NotatedMove };

/**
 * How the move forces the play.
 */
export type Pressure = { type: "threatens_mate"; move: NotatedMove; moves: number } | { type: "attacks_both"; targets: PlacedPiece[] } | { type: "chases_king"; checks: NotatedMove[] } | { type: "takes_with_check"; piece: PlacedPiece };

/**
 * How the state of a right is known.
 */
export type Evidence = "history" | "fen" | "none";

/**
 * How two kings face each other.
 */
export type Opposition = "direct" | "diagonal" | "distant";

/**
 * Moves in a row that serve one goal.
 */
export interface Stage {
    goal: Goal;
    moves: NotatedMove[];
}

/**
 * Numbers to draw. The caller draws them, and offers `text` to those who cannot see that.
 */
export interface Chart {
    /**
     * How to draw it.
     */
    kind: ChartKind;
    /**
     * What its values are.
     */
    title: string;
    /**
     * All that it shows, in words.
     */
    text: string;
    /**
     * The legend for the player's values.
     */
    ownLabel: string;
    /**
     * That for the peers'.
     */
    peersLabel: string;
    /**
     * The end of its scale, which begins at zero. It is above zero.
     */
    max: number;
    /**
     * In the order in which they are drawn.
     */
    points: ChartPoint[];
}

/**
 * One cause of the player's mistakes and blunders.
 */
export interface PlayerWeakness {
    /**
     * The cause.
     */
    cause: Cause;
    /**
     * Its name.
     */
    name: string;
    /**
     * How often it happened, how that compares, and what it cost.
     */
    text: string;
    /**
     * How to avoid it.
     */
    advice: string;
    /**
     * How many moves had it.
     */
    count: number;
    /**
     * How many games had it.
     */
    games: number;
    /**
     * The winning chances that those moves gave away, in points of a game.
     */
    cost: number;
    /**
     * In how many of the same games players of this rating and speed would have it.
     */
    peers: number | null;
    /**
     * Whether it is shrinking.
     */
    change: Trend;
    /**
     * Its costliest moves, each from another game.
     */
    examples: Example[];
}

/**
 * One fetch of an account's games. It says what to ask, and reads the replies.
 *
 * ```
 * use kibitzer_learn::{Fetch, Site};
 *
 * let mut fetch = Fetch::new(Site::Lichess, "Anna", None, 100)?;
 * while let Some(request) = fetch.request() {
 *     assert!(request.url.starts_with("https://lichess.org/api/games/user/anna?"));
 *     assert_eq!(fetch.status(200, None)?, None);
 *     let line = r#"{"createdAt":1700000000000,"status":"resign","variant":"standard","pgn":"1. e4 1-0"}"#;
 *     assert_eq!(fetch.read(line)?, ["1. e4 1-0"]);
 *     fetch.end_reply();
 * }
 * assert_eq!(fetch.bookmark().unwrap().since, 1_700_000_000_001);
 * # Ok::<(), kibitzer_rules::Refusal>(())
 * ```
 */
export interface Fetch {
    site: Site;
    name: string;
    earlier: Bookmark | null;
    most: number;
    taken: number;
    /**
     * The time of the newest game so far, and of the oldest that is not over yet.
     */
    newest: number | null;
    unfinished: number | null;
    /**
     * Chess.com's years and months that are left, the next one last; `None` until it has listed them.
     */
    months: [number, number][] | null;
    rests: number;
    is_done: boolean;
}

/**
 * One game of a file: where its bytes are, or why it cannot be read.
 */
export type Listing = { summary: Summary; start: number; end: number } | { error: string };

/**
 * One go at an exercise, from seeing it to solving it or giving up.
 */
export interface Attempt {
    /**
     * When it ended, in milliseconds since 1970.
     */
    at: number;
    /**
     * The exercise's id.
     */
    exercise: string;
    /**
     * The day where the player is, in days since 1970.
     */
    day: number;
    /**
     * The exercise's rating.
     */
    rating: number;
    /**
     * How many moves were ruled wrong.
     */
    wrongTries: number;
    /**
     * How many steps of hints were taken.
     */
    hints: number;
    /**
     * False if the player gave up.
     */
    solved: boolean;
}

/**
 * One of the player's moves.
 */
export interface Example {
    /**
     * The number with which its game was [added](crate::Tally::add).
     */
    game: number;
    /**
     * The game's [id](crate::GameHead::id).
     */
    gameId: string;
    /**
     * How many half-moves came before it.
     */
    ply: number;
    /**
     * The position before it.
     */
    fen: string;
    /**
     * Whether the game is Chess960.
     */
    chess960?: boolean;
    /**
     * The player's side.
     */
    color: Color;
    /**
     * The move.
     */
    played: Notation;
    /**
     * A better one.
     */
    best: Notation | null;
    /**
     * A caption.
     */
    text: string;
}

/**
 * One of the two sides.
 */
export type Color = "w" | "b";

/**
 * One player's side of a game, in about two kilobytes. It holds facts and no sentences.
 */
export interface Digest {
    /**
     * The [`VERSION`](Self::VERSION) of its format.
     */
    version: number;
    /**
     * The version of the review that made it.
     */
    madeBy: string;
    /**
     * How hard it was searched.
     */
    effort: unknown;
    /**
     * The game's [id](crate::GameHead::id).
     */
    id: string;
    /**
     * When the game began, in milliseconds since 1970.
     */
    when: number | null;
    /**
     * The player's side.
     */
    color: Color;
    /**
     * The other side's name.
     */
    opponent: string | null;
    /**
     * The player's rating, as the game gives it.
     */
    rating: number | null;
    /**
     * Whether that is chess.com's, and so lower than the same player's on lichess.
     */
    isChesscom: boolean;
    /**
     * Whether the game is Chess960.
     */
    chess960: boolean;
    /**
     * How fast it was.
     */
    speed: Speed;
    /**
     * How it ended, if it did.
     */
    result: PlayerResult | null;
    /**
     * The last name that the book has for it.
     */
    opening: NamedOpening | null;
    /**
     * The first move after the book's last.
     */
    bookExit: BookExit | null;
    /**
     * The player's moves in each [`Phase`].
     */
    moves: [number, number, number];
    /**
     * Those after the opening at each [`Pace`], where the clock's times are given.
     */
    paces: [number, number, number];
    /**
     * The player's mistakes and blunders, in order. A chance that is missed on several moves in a
     * row stands once.
     */
    faults: Fault[];
    /**
     * The player's inaccuracies in the opening.
     */
    slips: Moment[];
    /**
     * The player's last turn in a won position, if one lasted for two turns.
     */
    lastWon: Moment | null;
}

/**
 * One side's castling, both ways.
 */
export interface CastlingReport {
    kingside: Castling;
    queenside: Castling;
}

/**
 * One step of a hint.
 */
export interface HintStep {
    /**
     * What it says.
     */
    text: string;
    /**
     * The squares to mark.
     */
    squares: Square[];
    /**
     * The arrows to draw.
     */
    arrows: Arrow[];
}

/**
 * One thing that must hold for castling to be legal.
 */
export interface Condition {
    /**
     * Which one.
     */
    code: ConditionCode;
    /**
     * None where that is unknown, or there is no king and rook to ask it of.
     */
    holds: boolean | null;
    /**
     * Its article in the FIDE Laws of Chess (2023).
     */
    article: string;
    /**
     * The squares that it concerns; where it fails, those that make it fail.
     */
    squares: Square[];
    /**
     * Why it holds or fails.
     */
    fact: CastlingFact;
    /**
     * The same in words.
     */
    text: string;
}

/**
 * One thing that the coach has found. The families before `Danger` are said of the move at the
 * statement's `ply`, and the others of the position that was asked about.
 */
export type Fact = Win | Motif | Theme | Merit | Weakness | Oversight | Pressure | Remedy | Theory | Endgame | Danger | Appraisal | Habit | Survey | PlanFact | CastlingFact | Narrative;

/**
 * One value of a chart.
 */
export interface ChartPoint {
    /**
     * What it is the value of.
     */
    label: string;
    /**
     * The player's.
     */
    value: number;
    /**
     * That as it is written.
     */
    shown: string;
    /**
     * That of players of the same rating and speed.
     */
    peers: number | null;
    /**
     * That as it is written.
     */
    peersShown: string | null;
}

/**
 * One way of looking at the games.
 */
export interface Section {
    /**
     * Its heading.
     */
    title: string;
    /**
     * What the numbers bear. There is at least one.
     */
    sentences: string[];
    /**
     * None while there are too few games.
     */
    charts: Chart[];
    /**
     * Positions that show it.
     */
    examples: Example[];
    /**
     * The counts behind it.
     */
    rows: Row[];
}

/**
 * Something that the move does for its side. A `role` is that of the piece that moves.
 */
export type Merit = { type: "draws"; reason: Reason } | { type: "perpetual_check"; plies: number } | { type: "threatens"; move: NotatedMove; win: Win } | { type: "parries"; move: NotatedMove; win: Win } | { type: "recaptures"; square: Square } | { type: "trades"; given: Role; taken: Role; ahead: boolean } | { type: "takes"; piece: PlacedPiece } | { type: "offers_trade"; piece: PlacedPiece } | { type: "good_trade"; piece: PlacedPiece; gain: TradeGain } | { type: "avoids_trade"; role: Role } | { type: "blocks_check"; piece: PlacedPiece } | { type: "leaves_check" } | { type: "checks" } | { type: "escapes"; role: Role; attacker: PlacedPiece } | { type: "defends"; piece: PlacedPiece } | { type: "attacks"; piece: PlacedPiece } | { type: "presses"; piece: PlacedPiece } | { type: "unpins"; piece: PlacedPiece } | { type: "sidesteps"; role: Role; piece: PlacedPiece } | { type: "protects"; piece: PlacedPiece } | { type: "restrains"; piece: PlacedPiece } | { type: "prevents"; move: NotatedMove } | { type: "tucks" } | { type: "drives_back"; piece: PlacedPiece; square: Square } | { type: "pins"; piece: PlacedPiece; behind: PlacedPiece } | { type: "piles_on"; piece: PlacedPiece } | { type: "stops_castling"; king: PlacedPiece; forced: boolean } | { type: "holds_king"; king: PlacedPiece; square: Square } | { type: "hunts_king"; king: PlacedPiece } | { type: "opens_king"; king: PlacedPiece } | { type: "starts_attack"; moves: NotatedMove[] } | { type: "castles"; shelter: Square[] } | { type: "prepares_castling"; side: CastlingSide } | { type: "develops"; role: Role } | { type: "frees"; pieces: PlacedPiece[] } | { type: "connects_rooks"; rooks: Square[] } | { type: "controls"; squares: Square[] } | { type: "besieges"; role: Role; king: PlacedPiece } | { type: "guards_king"; role: Role; king: PlacedPiece } | { type: "invades"; role: Role } | { type: "outpost"; role: Role } | { type: "good_knight"; bishop: PlacedPiece } | { type: "blockades"; piece: PlacedPiece } | { type: "open_file"; file: File } | { type: "half_open_file"; file: File } | { type: "doubles_rooks"; file: File } | { type: "seventh_rank"; color: Color } | { type: "backs_passed_pawn"; piece: PlacedPiece } | { type: "activates"; role: Role; idle: boolean } | { type: "centralises" } | { type: "approaches"; piece: PlacedPiece } | { type: "prepares"; move: NotatedMove; square: Square } | { type: "reroutes"; role: Role; square: Square } | { type: "occupies_centre" } | { type: "challenges"; piece: PlacedPiece; aim: BreakAim } | { type: "keeps_tension" } | { type: "makes_passed_pawn" } | { type: "pushes_passed_pawn"; steps: number } | { type: "spoils_pawns"; color: Color; flaw: Flaw; squares: Square[] } | { type: "luft"; square: Square } | { type: "denies"; piece: PlacedPiece; square: Square } | { type: "storms"; king: PlacedPiece } | { type: "gains_space"; wing: Wing };

/**
 * Something that the player does well.
 */
export interface Strength {
    /**
     * The cause that the player avoids, if that is what it is.
     */
    cause: Cause | null;
    /**
     * It in words.
     */
    text: string;
}

/**
 * The best way of one kind to meet a threat.
 */
export interface Answer {
    kind: Defence;
    san: string;
    uci: string;
    eval: Eval;
    /**
     * How it compares with the best.
     */
    reason: Statement;
}

/**
 * The colour of a square.
 */
export type Shade = "light" | "dark";

/**
 * The colours that programs agree on.
 */
export type ShapeColor = "green" | "red" | "yellow" | "blue";

/**
 * The conditions of castling.
 */
export type ConditionCode = "right" | "turn" | "path_clear" | "not_in_check" | "transit_safe" | "destination_safe";

/**
 * The entries of a file that could not be used.
 */
export interface LeftOut {
    count: number;
    /**
     * Why the first was.
     */
    cause: string;
}

/**
 * The fault that was `played`, which `allows` an idea, or else misses it.
 */
export interface Lapse {
    played: NotatedMove;
    allows: boolean;
}

/**
 * The game that an exercise comes from.
 */
export interface ExerciseSource {
    /**
     * Its [id](crate::GameHead::id).
     */
    gameId: string;
    /**
     * How many half-moves came before the position.
     */
    ply: number;
    /**
     * The other side's name.
     */
    opponent: string | null;
    /**
     * When it began, in milliseconds since 1970.
     */
    when: number | null;
}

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
 * The move before an exercise's position.
 */
export interface LeadIn {
    /**
     * The position in which it is played.
     */
    fen: string;
    /**
     * The move.
     */
    uci: string;
}

/**
 * The mover's result with best play, before a move and after it.
 */
export interface Results {
    before: ExactResult;
    after: ExactResult;
}

/**
 * The nodes bound the work, and the time bounds the wait on a slow device.
 */
export interface SearchBounds {
    nodes: number;
    movetimeMs: number;
}

/**
 * The one cause of an inaccuracy, a mistake or a blunder. In JSON it is the name in snake case.
 */
export type Cause = "allowed_mate" | "missed_mate" | "mate_threat" | "allowed_attack" | "missed_attack" | "stalemate" | "repetition" | "hanging_piece" | "ignored_threat" | "moved_defender" | "bad_capture" | "unsound_sacrifice" | "allowed_fork" | "allowed_pin" | "allowed_discovery" | "trapped_piece" | "allowed_tactic" | "missed_capture" | "missed_tactic" | "allowed_threat" | "missed_threat" | "move_order" | "bad_trade" | "missed_trade" | "released_tension" | "missed_pawn_break" | "allowed_pawn_break" | "lost_castling" | "weakened_king" | "lost_time" | "passivity" | "development" | "lost_centre" | "bad_bishop" | "offside_piece" | "piece_activity" | "weak_square" | "weak_pawn" | "passed_pawn" | "wrong_ending" | "king_activity" | "opposition" | "key_squares" | "rule_of_the_square" | "zugzwang" | "breakthrough" | "wrong_bishop" | "cut_off_king" | "rook_behind_pawn" | "lucena" | "philidor" | "basic_mate" | "endgame_technique" | "unexplained";

/**
 * The opening to which a position of the book belongs.
 */
export interface Book {
    /**
     * Its code in the Encyclopaedia of Chess Openings.
     */
    eco: string;
    /**
     * Its English name, in the form `Family: Variation, Subvariation`.
     */
    name: string;
}

/**
 * The opponent's `move`, and what it would `win`.
 */
export interface Reply {
    move: NotatedMove;
    win: Win;
}

/**
 * The pieces that change hands, the greatest first. A knight for a bishop is left out.
 */
export interface Pieces {
    /**
     * Whether a rook is won for a knight or bishop. Those two are then not listed.
     */
    exchange: boolean;
    won: Role[];
    given: Role[];
}

/**
 * The sense in which a move is the only one.
 */
export type OnlyMove = "legal" | "good";

/**
 * The site wants a rest before the same request is made again.
 */
export interface Wait {
    /**
     * How long.
     */
    ms: number;
    /**
     * That in words.
     */
    text: string;
}

/**
 * The state of a right to castle.
 */
export type RightStatus = "retained" | "lost" | "unknown";

/**
 * The way to the best move, or to an easier one that is about as good. Each step gives more away.
 */
export interface Hint {
    /**
     * What to look for. It names no square.
     */
    idea: string;
    /**
     * How many players find it. It names no square either.
     */
    difficulty: Statement;
    /**
     * The piece to move.
     */
    piece: Statement;
    /**
     * The move, and the main thing that it does.
     */
    move: Statement;
}

/**
 * What a FEN's placement lacks for a right to castle.
 */
export type Lack = { kind: "king_on_square"; square: Square } | { kind: "king_on_first_rank" } | { kind: "rook_on_side"; side: CastlingSide } | { kind: "rook_on_square"; color: Color; square: Square };

/**
 * What a [`Tally`] needs besides the games.
 */
export interface TallyOptions {
    /**
     * The player's name.
     */
    player: string;
    /**
     * The player's rating on lichess, for games that give none.
     */
    rating: number | null;
    /**
     * When the player began to practise, in milliseconds since 1970.
     */
    practisedSince: number | null;
}

/**
 * What a move does in an ending. Pieces are named where they stand after it. A `king` is the
 * opponent's.
 */
export type Endgame = { type: "changes_result"; before: ExactResult; after: ExactResult } | { type: "keeps_result"; result: ExactResult; only: boolean } | { type: "too_slow" } | { type: "trades_down"; result: ExactResult } | { type: "converts"; piece: PlacedPiece; promotes: boolean } | { type: "outruns"; pawn: PlacedPiece; king: PlacedPiece; rival: PlacedPiece | null } | { type: "keeps_pace"; pawn: PlacedPiece; rival: PlacedPiece } | { type: "queens" } | { type: "underpromotes"; role: Role } | { type: "enters_square"; pawn: PlacedPiece } | { type: "outside_square"; pawn: PlacedPiece } | { type: "two_aims"; pawn: PlacedPiece; own: PlacedPiece } | { type: "catches_pawn"; pawns: PlacedPiece[] } | { type: "breakthrough"; pawn: PlacedPiece } | { type: "takes_opposition"; king: PlacedPiece; kind: Opposition; tempo: boolean } | { type: "awaits_opposition"; threat: NotatedMove; move: NotatedMove } | { type: "in_zugzwang"; color: Color; mutual: boolean } | { type: "reaches_key_square"; pawn: PlacedPiece; square: Square } | { type: "heads_for_key_squares"; pawn: PlacedPiece; squares: Square[] } | { type: "leads_pawn"; pawn: PlacedPiece } | { type: "guards_key_squares"; pawn: PlacedPiece; squares: Square[] } | { type: "pushes_early"; pawn: PlacedPiece; squares: Square[] } | { type: "shuts_out"; king: PlacedPiece; square: Square } | { type: "holds_corner"; corner: Square; bishop: boolean; there: boolean } | { type: "opposite_bishops"; color: Color } | { type: "fortress"; rook: PlacedPiece } | { type: "wrong_bishop"; color: Color; corner: Square; new: boolean } | { type: "seventh_rank_draw"; pawn: PlacedPiece } | { type: "stops_pawn"; pawn: PlacedPiece; square: Square } | { type: "king_returns"; pawn: PlacedPiece } | { type: "supports_pawn"; pawn: PlacedPiece; king: PlacedPiece } | { type: "parts_knight"; knight: PlacedPiece } | { type: "hunts_knight"; knight: PlacedPiece } | { type: "cuts_off"; king: PlacedPiece; barrier: Barrier; pawn: PlacedPiece } | { type: "lets_king_back"; king: PlacedPiece; barrier: Barrier } | { type: "rook_behind_pawn"; pawn: PlacedPiece } | { type: "lucena"; stage: LucenaStage } | { type: "philidor"; stage: PhilidorStage } | { type: "shrinks_box"; squares: number } | { type: "method"; ending: BasicEnding; corners: Square[] };

/**
 * What a move does instead of developing.
 */
export type Detour = "wing_pawn" | "same_piece" | "pawn_grab" | "heavy_piece";

/**
 * What a move does to the board, from the mover's side. Each is from -1 to 1, and more is better;
 * `risk` and `bad_exchange` are from 0 to 1, and count against it.
 */
export interface Features {
    /**
     * Checking, developing and castling gain time; going back home in the opening loses it.
     */
    tempo: number;
    /**
     * The change in open lines, attackers, shelter and checks: its own king's less the other's.
     */
    kingSafetyDelta: number;
    /**
     * What it wins once the captures on its square are played out.
     */
    material: number;
    /**
     * Mobility, placement, outposts and rooks' files.
     */
    activity: number;
    /**
     * Pawns in the centre, and attacks on it.
     */
    centre: number;
    /**
     * Weak, connected and passed pawns.
     */
    pawnStructure: number;
    /**
     * What it threatens to win, and how much of the opponent's threat it removes.
     */
    threatSeverity: number;
    /**
     * What it leaves to be taken elsewhere; 1 if it allows mate at once.
     */
    risk: number;
    /**
     * What it loses once the captures on its square are played out.
     */
    badExchange: number;
}

/**
 * What a pawn break is for.
 */
export type BreakAim = "castled_king" | "central_king" | "minority" | "chain" | "centre" | "passed_pawn" | "cramp" | "lines";

/**
 * What a plan is for.
 */
export type Goal = "mate" | "win_material" | "draw" | "develop" | "castle" | "centre" | "attack" | "passed_pawn" | "pawn_play" | "activate" | "harass" | "king_walk" | "trade" | "consolidate" | "manoeuvre" | "minority_attack" | "pawn_break" | "weak_pawn" | "blockade" | "open_file" | "simplify";

/**
 * What a player's games show, with its sentences.
 */
export interface Insights {
    /**
     * The player's name.
     */
    player: string;
    /**
     * How many games were counted.
     */
    games: number;
    /**
     * The player's rating in the newest game that has one, on lichess's scale.
     */
    rating: number | null;
    /**
     * Whether there are enough games to name weaknesses.
     */
    isEnough: boolean;
    /**
     * What was counted, and with whom it is compared; or that it is not enough yet.
     */
    summary: string;
    /**
     * The few that cost most, the weightiest first.
     */
    weaknesses: PlayerWeakness[];
    /**
     * What the player does well.
     */
    strengths: Strength[];
    /**
     * In how many games each weakness shows.
     */
    costs: Chart | null;
    /**
     * Mistakes by the phase of the game.
     */
    phases: Section;
    /**
     * Time trouble, and moves made too fast.
     */
    clock: Section;
    /**
     * Won positions that were not won.
     */
    conversion: Section;
    /**
     * Results by colour and opening, the ways out of the book, and mistakes that come again.
     */
    openings: Section;
    /**
     * Mistakes over time.
     */
    trend: Section;
}

/**
 * What a sacrifice gives.
 */
export interface Offer {
    role: Role;
    /**
     * Whether it is a rook for a knight or bishop.
     */
    exchange: boolean;
}

/**
 * What a sacrifice is for.
 */
export type Purpose = { kind: "mate" } | { kind: "material" } | { kind: "promotion" } | { kind: "perpetual_check" } | { kind: "stalemate" } | { kind: "open_king"; king: PlacedPiece } | { kind: "blockade"; pawn: PlacedPiece } | { kind: "passed_pawn"; square: Square } | { kind: "weak_pawns" } | { kind: "development" } | { kind: "attack" } | { kind: "activity" };

/**
 * What a statement is about.
 */
export type Topic = "tactic" | "threat" | "defence" | "trade" | "sacrifice" | "draw" | "centre" | "development" | "king_safety" | "attack" | "tempo" | "activity" | "outpost" | "pawn_structure" | "material" | "ending" | "plan" | "opening" | "story" | "weakness" | "refutation" | "better_move" | "evaluation" | "habit";

/**
 * What can be said first of one way of castling.
 */
export type CastlingState = "done" | "repeated" | "played" | "by_hand" | "lost" | "barred" | "undetermined" | "legal";

/**
 * What has become of a castling move.
 */
export type Execution = "proposed" | "completed" | "rejected";

/**
 * What has come of a request.
 */
export type FetchEvent = { status: { code: number; retryAfter: string } } | { text: string } | "end";

/**
 * What is left to practise today.
 */
export interface DailySet {
    /**
     * In order. Each attempt moves the rating, so ask again after it.
     */
    exercises: Exercise[];
    /**
     * How many were attempted today.
     */
    done: number;
    /**
     * How many a day's set has.
     */
    size: number;
    /**
     * The player's rating at exercises.
     */
    rating: number;
    /**
     * How many repeats are waiting by tomorrow.
     */
    dueTomorrow: number;
    /**
     * How many days in a row the player has practised, up to today or yesterday.
     */
    streak: number;
    /**
     * Where the player stands today, in words.
     */
    text: string;
}

/**
 * What people play in a position.
 */
export interface Predictions {
    /**
     * Every legal move, the likeliest first.
     */
    moves: Prediction[];
}

/**
 * What the coach makes of a game's main line. Its JSON holds every fact, and can be read back.
 */
export interface Review {
    /**
     * The [`VERSION`](Self::VERSION) that made it.
     */
    version: string;
    /**
     * In percent, by lichess's method; none for a side that made no move.
     */
    accuracy: ByColor<number | null>;
    /**
     * One for each move but a null move.
     */
    moves: Explanation[];
    /**
     * The faults that changed who stood better, as places in `moves`.
     */
    turningPoints: number[];
    /**
     * The moves to go through with a pupil.
     */
    keyMoments: KeyMoments;
    /**
     * The first move after the last one in the book.
     */
    leftBook?: number | null;
    /**
     * The opening, where the game turned and why, and last the one thing to learn.
     */
    story?: Passage[];
    /**
     * The one thing for each side to learn.
     */
    lessons?: ByColor<Passage | null>;
    /**
     * The faults that most players who are somewhat stronger avoid, the one to learn from first.
     */
    avoidable?: number[];
}

/**
 * What the coach remembers of a plan. Its fields are no stable interface.
 */
export interface PlanNote {
    ply: number;
    fen: string;
    goal: Goal;
    strategy: Strategy | null;
    /**
     * The moves of a plan without a strategy.
     */
    steps: NotatedMove[];
    survey: Survey[];
}

/**
 * What the coach says of a second try.
 */
export interface Ruling {
    /**
     * How the try compares with the best move and with the mistake.
     */
    grade: Grade;
    /**
     * Whether it solves the exercise.
     */
    isRight: boolean;
    /**
     * The ruling, in a sentence or two.
     */
    text: string;
    /**
     * What a right move does, or what a wrong one allows. They do not give the answer away.
     */
    reasons: Statement[];
}

/**
 * What the move gives up. A `role` is that of the piece that moves, and a `reply` is the next
 * move of the line. A `remedy` is a quiet move that would mend it, given another turn.
 */
export type Weakness = { type: "loose_piece"; piece: PlacedPiece; remedy: NotatedMove | null } | { type: "shut_in_bishop"; bishop: PlacedPiece } | { type: "bad_bishop"; bishop: PlacedPiece; pawns: number } | { type: "offside_piece"; role: Role } | { type: "passive_piece"; role: Role } | { type: "leaves_file"; file: File } | { type: "lifts_pin"; piece: PlacedPiece } | { type: "lifts_blockade"; role: Role; piece: PlacedPiece } | { type: "overextended_pawn"; square: Square; remedy: NotatedMove | null } | { type: "weak_pawns"; color: Color; flaw: Flaw } | { type: "hole"; square: Square; piece: PlacedPiece } | { type: "releases_tension"; piece: PlacedPiece; closes: boolean } | { type: "gives_up_centre"; color: Color } | { type: "opens_centre" } | { type: "gives_passed_pawn"; color: Color; square: Square } | { type: "weak_shelter"; king: PlacedPiece } | { type: "exposes_king"; king: PlacedPiece } | { type: "weak_back_rank"; king: PlacedPiece; remedy: NotatedMove | null } | { type: "lost_castling" } | { type: "king_in_centre"; king: PlacedPiece } | { type: "castles_into_danger" } | { type: "deserts_king"; role: Role; king: PlacedPiece } | { type: "early_queen"; undeveloped: number } | { type: "neglects_development"; way: Detour; role: Role; undeveloped: number } | { type: "undevelops"; role: Role } | { type: "chases_piece"; piece: PlacedPiece; reply: NotatedMove } | { type: "idle_check"; reply: NotatedMove } | { type: "bad_trade"; given: PlacedPiece; taken: PlacedPiece; gain: TradeGain } | { type: "lost_bishop_pair" } | { type: "weak_colour"; shade: Shade } | { type: "helps_recapture"; reply: NotatedMove; role: Role } | { type: "opens_file"; reply: NotatedMove; file: File };

/**
 * What the move overlooks. A `piece` with a `square` is the mover's own, where one stands there.
 */
export type Oversight = { type: "hangs_piece"; piece: PlacedPiece; attacker: PlacedPiece; cover: Cover } | { type: "takes_guarded"; piece: PlacedPiece; guard: PlacedPiece } | { type: "leaves_attacked"; piece: PlacedPiece; attacker: PlacedPiece } | { type: "ignores_threat"; move: NotatedMove } | { type: "unguards"; guard: PlacedPiece; square: Square; piece: PlacedPiece | null; last: boolean } | { type: "blocks_guard"; guard: PlacedPiece; square: Square; piece: PlacedPiece | null } | { type: "opens_line"; attacker: PlacedPiece; square: Square; piece: PlacedPiece | null } | { type: "walks_into"; piece: PlacedPiece; motif: MotifKind };

/**
 * What the move wins by force. `by` is the motif or the merit with which it begins.
 */
export type Win = { type: "wins_material"; color: Color; points: number; pieces: Pieces | null; tally: Tally; by: Fact | null; outright: boolean } | { type: "forces_mate"; color: Color; moves: number; by: Fact | null };

/**
 * What the opponent would win if the side to move did nothing; or a check.
 */
export interface ThreatReport {
    /**
     * The threat itself.
     */
    reason: Statement;
    /**
     * One of each kind that exists, the best first.
     */
    answers: Answer[];
}

/**
 * What the player wants to practise.
 */
export interface Wish {
    /**
     * Today where the player is, in days since 1970.
     */
    day: number;
    /**
     * The rating of the player's games, from which that at exercises starts.
     */
    rating: number | null;
    /**
     * The weightiest first.
     */
    weaknesses: Cause[];
    /**
     * One weakness alone, in place of today's set.
     */
    focus: Cause | null;
    /**
     * Whether to go on after today's set.
     */
    more: boolean;
}

/**
 * What the search makes of a move.
 */
export type Appraisal = { type: "standing"; move: NotatedMove; only: OnlyMove | null; state: Standing; color: Color | null } | { type: "concedes"; color: Color; points: number; pieces: Pieces | null } | { type: "better_move"; move: NotatedMove } | { type: "unexplained"; move: NotatedMove; line: NotatedMove[]; partly: boolean } | { type: "best_move"; move: NotatedMove } | { type: "piece_to_move"; piece: PlacedPiece } | { type: "testing_reply"; move: NotatedMove; depth: number } | { type: "alternative"; move: NotatedMove; castles: boolean; eval: Eval; against: Eval };

/**
 * What the searches of one part found. It is serialisable so that it can pass between workers of
 * one version, and is not meant to be stored.
 */
export interface ReviewPart {
    index: number;
    /**
     * From its last position to its first.
     */
    searches: unknown;
}

/**
 * What the side to move faces, and how it may answer.
 */
export type Danger = { type: "threat"; color: Color; move: NotatedMove; win: Win } | { type: "in_check"; king: PlacedPiece; pieces: PlacedPiece[] } | { type: "answer"; move: NotatedMove; defence: Defence; comparison: Comparison; close: boolean; reply: Reply | null };

/**
 * What the side to move should aim for.
 */
export interface Plan {
    /**
     * How it stands to the earlier plan.
     */
    status: PlanStatus;
    /**
     * What it is for.
     */
    goal: Goal;
    /**
     * What has changed since the earlier plan, if that is given up.
     */
    change: Statement | null;
    /**
     * The position's facts, but for those that were told with the earlier plan.
     */
    facts: Statement[];
    /**
     * The plan itself.
     */
    reason: Statement;
    /**
     * How it goes on after each likely reply.
     */
    replies: Statement[];
    /**
     * To hand back with the next question in this game.
     */
    note: PlanNote;
}

/**
 * What the side to move should play for, for as long as the structure stands.
 */
export type Strategy = { kind: "pawn_storm"; king: PlacedPiece } | { kind: "minority_attack"; lever: Square; target: Square } | { kind: "meet_minority"; post: Square } | { kind: "own_isolani"; square: Square; post: Square } | { kind: "against_isolani"; square: Square; post: Square } | { kind: "chain"; base: Square; lever: Square } | { kind: "central_king"; king: PlacedPiece } | { kind: "passed_pawn"; square: Square } | { kind: "blockade"; square: Square; post: Square } | { kind: "majority"; wing: Wing } | { kind: "weak_pawn"; square: Square } | { kind: "open_file"; file: File } | { kind: "simplify"; points: number } | { kind: "develop"; castle: boolean } | { kind: "break"; lever: Square; target: Square } | { kind: "outpost"; post: Square } | { kind: "king_walk" } | { kind: "improve"; piece: PlacedPiece };

/**
 * What the solver is asked to do.
 */
export type ExerciseKind = "find" | "refute" | "win" | "draw";

/**
 * What the tutor says of a move in an exercise.
 */
export interface TryRuling {
    /**
     * Whether the move stands. A wrong one is taken back.
     */
    isRight: boolean;
    /**
     * Whether the exercise is solved.
     */
    isDone: boolean;
    /**
     * The move.
     */
    played: Notation;
    /**
     * The opponent's answer to a right move, if there is more to play.
     */
    reply: Notation | null;
    /**
     * The ruling in words.
     */
    text: string;
    /**
     * What is wrong with the move. They do not give the answer away.
     */
    reasons: Statement[];
    /**
     * A wrong move and what punishes it, in SAN; empty where it only misses something better.
     */
    refutation: string[];
}

/**
 * What to show beside an exercise's board. It gives nothing away.
 */
export interface Task {
    /**
     * The solver's side.
     */
    color: Color;
    /**
     * A heading, such as a basic ending's name.
     */
    title: string;
    /**
     * Who moves, and what to do.
     */
    prompt: string;
    /**
     * The same for a worksheet, where nothing is played out.
     */
    printed: string;
    /**
     * The game that it comes from.
     */
    origin: string | null;
}

/**
 * Where a comment stands: `({Before} 2. Bf4 {After} 2... Nf6) {AfterVariation}`.
 */
export type Place = "before" | "after" | "afterVariation";

/**
 * Where a game left the book.
 */
export interface BookExit {
    /**
     * The move.
     */
    moment: Moment;
    /**
     * Whether it was the player's.
     */
    isOwn: boolean;
}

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
 * Where a piece starts and lands.
 */
export interface Journey {
    /**
     * None for a Chess960 rook that is not there.
     */
    from: Square | null;
    /**
     * The same in standard chess and Chess960.
     */
    to: Square;
}

/**
 * Whether a king and one rook are still entitled to castle.
 */
export interface Right {
    /**
     * Whether they are.
     */
    status: RightStatus;
    /**
     * How that is known.
     */
    evidence: Evidence;
    /**
     * What shows it.
     */
    fact: CastlingFact;
    /**
     * The same in words.
     */
    text: string;
    /**
     * Where the FEN claims the right but its placement denies it.
     */
    conflict: string | null;
}

/**
 * Whether castling can be played now.
 */
export type Legality = "legal" | "illegal" | "undetermined";

/**
 * Whether castling is wise now.
 */
export interface Assessment {
    /**
     * The position that its lines start from.
     */
    fen: string;
    /**
     * The answer.
     */
    verdict: Verdict;
    /**
     * The search's verdict on castling.
     */
    eval: Eval;
    /**
     * How many half-moves deep that went.
     */
    depth: number;
    /**
     * Castling the other way, if that is legal.
     */
    otherSide: Choice | null;
    /**
     * The best move that does not castle.
     */
    waiting: Choice | null;
    /**
     * The pawns in front of the king.
     */
    shelter: Change;
    /**
     * The enemy pieces aimed next to the king, and the files at it without a pawn of its own.
     */
    attackingLines: Change;
    /**
     * The squares that the rook reaches.
     */
    rookActivity: Change;
    /**
     * The opponent's best reply, in SAN: the one that could overturn the verdict.
     */
    reply: string | null;
    /**
     * All of that in words.
     */
    reasons: Statement[];
}

/**
 * Which rules of castling apply.
 */
export type Ruleset = "standard" | "chess960";

/**
 * Which way something is going.
 */
export type TrendVerdict = "shrinking" | "steady" | "growing" | "too_early";

/**
 * Who played a game, and when.
 */
export interface GameHead {
    /**
     * The same for a game from a site and from a file, whatever its comments.
     */
    id: string;
    /**
     * White's name.
     */
    white: string;
    /**
     * Black's name.
     */
    black: string;
    /**
     * When it began, in milliseconds since 1970.
     */
    when: number | null;
}

/**
 * Why a game ended.
 */
export type Reason = "checkmate" | "stalemate" | "threefold_repetition" | "fifty_moves" | "insufficient_material" | "resignation" | "agreement" | "timeout" | "timeout_vs_insufficient_material" | "forfeit" | "timeout_vs_no_mate" | "adjudication";

/**
 * Why a move is good or bad.
 */
export interface Explanation {
    /**
     * The position before the move.
     */
    fen: string;
    /**
     * The move in SAN.
     */
    san: string;
    /**
     * The move in UCI.
     */
    uci: string;
    /**
     * The side that moves.
     */
    color: Color;
    /**
     * The verdict with this move. A mate is counted from before it.
     */
    eval: Eval;
    /**
     * That as a player reads it: `+0.35` or `#-2`.
     */
    evalText: string;
    /**
     * The best move, which may be this one.
     */
    best: Choice;
    /**
     * The mover's winning chances.
     */
    chances: Chances;
    /**
     * The move and the best play after it, in SAN.
     */
    line: string[];
    /**
     * How many half-moves deep the search went.
     */
    depth: number;
    /**
     * How good it is.
     */
    judgement: Judgement;
    /**
     * That in words, such as "Great move", or "Book move" for sound theory.
     */
    judgementText: string;
    /**
     * That as annotators write it: `!`, `?!`, `?`, `??` or nothing.
     */
    sign: string;
    /**
     * Whether it is an inaccuracy, a mistake or a blunder.
     */
    isFault: boolean;
    /**
     * Why it is one.
     */
    cause?: Cause | null;
    /**
     * That in words, such as "Ignored threat".
     */
    causeText?: string | null;
    /**
     * The opening, if the position after the move is in the book. A fault may be, too.
     */
    book?: Book | null;
    /**
     * The mover's result before the move and after it, where tables or a forced mate give both.
     */
    result?: Results | null;
    /**
     * The gist, in a sentence or two.
     */
    summary: string;
    /**
     * The weightiest first.
     */
    reasons: Statement[];
    /**
     * What else a fault does and gives up, which is not why it is one.
     */
    asides?: Statement[];
    /**
     * What the move and its line do for the mover.
     */
    motifs: LineMotif[];
    /**
     * What the opponent's best answer does.
     */
    allows: LineMotif[];
    /**
     * How it limits the opponent's choice.
     */
    forcing: Forcing[];
    /**
     * The move at a glance.
     */
    features: Features;
    /**
     * The weighted sum of the features.
     */
    priority: number;
    /**
     * The reasoning in one symbolic line.
     */
    logic: string;
    /**
     * What people play here. [`Coach::advise`] gives it, and a review does for faults and great moves.
     */
    learner?: Learner | null;
}

/**
 * Why a trade is worth making.
 */
export type TradeGain = "attacker" | "defender" | "active_piece" | "bishop_pair" | "lead" | "ending";

/**
 * Winning chances, in percent.
 */
export interface Chances {
    /**
     * With the best move.
     */
    before: number;
    /**
     * With this one.
     */
    after: number;
}

export interface Decision {
    uci: string;
    offersDraw: boolean;
    wouldResign: boolean;
    /**
     * From 0 for an obvious move to 100.
     */
    hesitation: number;
}

export interface Ending {
    exercise: Exercise;
    task: Task;
}

export interface FetchStep {
    state: Fetch;
    /**
     * The account's name, without what was typed around it.
     */
    name: string;
    /**
     * `null` once all is fetched.
     */
    request: Request | null;
    bookmark: Bookmark | null;
    /**
     * What to say if the request gets no answer.
     */
    outage: string;
    /**
     * The games that have just arrived, in PGN.
     */
    games: string[];
    /**
     * The pause after which the site wants the same request again.
     */
    waitMs: number | null;
}

export interface FoundGame {
    id: string;
    color: Color;
    when: number | null;
    /**
     * In the standard letters.
     */
    pgn: string;
}

export interface FoundGames {
    /**
     * `null` where no name is in more games than every other.
     */
    player: string | null;
    /**
     * The commonest names, to choose from then.
     */
    names: string[];
    /**
     * The newest first.
     */
    games: FoundGame[];
    /**
     * Whether older ones were dropped.
     */
    isCut: boolean;
    /**
     * How many games were between other people.
     */
    others: number;
    leftOut: LeftOut;
}

export interface ImportedPuzzles {
    puzzles: Exercise[];
    /**
     * Whether the file goes on.
     */
    isCut: boolean;
    leftOut: LeftOut;
}

export interface MovePath {
    from: Square;
    to: Square;
}

export interface Prediction {
    uci: string;
    probability: number;
}

export interface Report {
    depth: number;
    nodes: number;
    lines: ReportedLine[];
}

export interface ReportedLine {
    /**
     * Such as `+0.35` or `#-2`.
     */
    verdict: string;
    /**
     * Of the evaluation bar, from 0 to 1.
     */
    whitesShare: number;
    /**
     * Whether it is the best line, or nearly as good.
     */
    isClose: boolean;
    moves: string;
    /**
     * Its first move.
     */
    uci: string;
    path: MovePath;
}

export interface Summary {
    tags: Partial<Record<string, string>>;
    plies: number;
    /**
     * As PGN writes it, or an arbiter's score without a winner, such as `0-0` or `1/2-0`.
     */
    result: string;
}

export type LucenaStage = "reached" | "check" | "bridge" | "shield";

export type PhilidorStage = "third_rank" | "from_behind";


export class RunningTally {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The newest first, and none newer than those before.
     */
    add(digests: Digest[]): void;
    insights(): Insights;
    /**
     * `rating` is for games that give none.
     */
    constructor(player: string, rating: number | null | undefined, attempts: Attempt[]);
}

export function acceptsDraw(saved: string, side: Color, effort: Effort): boolean;

export function advanceFetch(state: Fetch, event: FetchEvent): FetchStep;

/**
 * The same, with the questions about the position in which it was played.
 */
export function advise(saved: string, plies: number, bounds: SearchBounds, plan?: PlanNote | null, rating?: number | null): Advice;

/**
 * The best lines. `on_report` is given a `Report` after each depth.
 */
export function analyse(saved: string, effort: Effort, lines: number, on_report: Function): Report;

export function basicEndings(): Ending[];

export function castling(saved: string, bounds: SearchBounds): ByColor<CastlingReport>;

/**
 * Gives each the rating and the themes that it lacks.
 */
export function completeExercises(exercises: Exercise[]): Exercise[];

export function countReviewParts(pgn: string): number;

export function dailySet(list: Uint8Array | number[], attempts: Attempt[], own: Exercise[], wish: Wish): DailySet;

/**
 * The computer's move for the side to move.
 */
export function decide(saved: string, effort: Effort, seed: number): Decision;

/**
 * `null` for a game that can never be reviewed.
 */
export function digestGame(pgn: string, color: Color): Digest | null;

/**
 * Stored digests of another version are made again.
 */
export function digestVersion(): number;

/**
 * Explains the move that was played `plies` ago, or for 0, the best move now.
 */
export function explain(saved: string, plies: number, bounds: SearchBounds): Explanation;

export function findExercises(digest: Digest): Exercise[];

/**
 * The `most` newest games of `player`, or else of the name that is in most games.
 */
export function findOwnGames(utf8: Uint8Array | number[], player: string | null | undefined, most: number, letters?: Letters | null): FoundGames;

export function finishReview(pgn: string, parts: ReviewPart[], rating?: number | null): Review;

export function hintsFor(exercise: Exercise, moves: string[]): HintStep[];

/**
 * The first `most` of a file. They still need `completeExercises`.
 */
export function importPuzzles(utf8: Uint8Array | number[], most: number, letters?: Letters | null): ImportedPuzzles;

/**
 * No more than `most`, since a listing takes far more memory than the shortest game.
 */
export function listGames(utf8: Uint8Array | number[], most: number, letters?: Letters | null): Listing[];

/**
 * How often people of this rating choose each move of the side to move.
 */
export function predict(saved: string, rating: number): Predictions;

/**
 * Built-in puzzles from all around `rating`, the easiest first. Each day has others.
 */
export function puzzlesNear(list: Uint8Array | number[], rating: number, count: number, day: number): Exercise[];

/**
 * `saved` is the game up to the position in which the mistake was made.
 */
export function ruleOnRetry(saved: string, mistake: Mistake, attempt: string): Ruling;

export function ruleOnTry(exercise: Exercise, moves: string[], attempt: string): TryRuling;

/**
 * `on_progress` is given each position's share of the whole review.
 */
export function searchReviewPart(pgn: string, index: number, on_progress: Function): ReviewPart;

/**
 * From now on, this module speaks the language of these `.ftl` files.
 */
export function setLanguage(language: string, files: string[]): void;

/**
 * From now on, this module's sentences and labels write moves in these letters.
 */
export function showLetters(letters: Letters): void;

export function solutionOf(exercise: Exercise): Solution;

export function startFetch(site: Site, name: string, bookmark: Bookmark | null | undefined, most: number): FetchStep;

export function taskOf(exercise: Exercise): Task;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_runningtally_free: (a: number, b: number) => void;
    readonly acceptsDraw: (a: number, b: number, c: any, d: any) => [number, number, number];
    readonly advanceFetch: (a: any, b: any) => [number, number, number];
    readonly advise: (a: number, b: number, c: number, d: any, e: number, f: number) => [number, number, number];
    readonly analyse: (a: number, b: number, c: any, d: number, e: any) => [number, number, number];
    readonly basicEndings: () => [number, number, number];
    readonly castling: (a: number, b: number, c: any) => [number, number, number];
    readonly completeExercises: (a: number, b: number) => [number, number, number];
    readonly countReviewParts: (a: number, b: number) => [number, number, number];
    readonly dailySet: (a: number, b: number, c: number, d: number, e: number, f: number, g: any) => [number, number, number];
    readonly decide: (a: number, b: number, c: any, d: number) => [number, number, number];
    readonly digestGame: (a: number, b: number, c: any) => [number, number, number];
    readonly digestVersion: () => number;
    readonly explain: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly findExercises: (a: any) => [number, number, number];
    readonly findOwnGames: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly finishReview: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly hintsFor: (a: any, b: number, c: number) => [number, number, number];
    readonly importPuzzles: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly listGames: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly predict: (a: number, b: number, c: number) => [number, number, number];
    readonly puzzlesNear: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly ruleOnRetry: (a: number, b: number, c: any, d: number, e: number) => [number, number, number];
    readonly ruleOnTry: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly runningtally_add: (a: number, b: number, c: number) => void;
    readonly runningtally_insights: (a: number) => any;
    readonly runningtally_new: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly searchReviewPart: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly setLanguage: (a: number, b: number, c: number, d: number) => [number, number];
    readonly showLetters: (a: any) => [number, number];
    readonly solutionOf: (a: any) => [number, number, number];
    readonly startFetch: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly taskOf: (a: any) => [number, number, number];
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
