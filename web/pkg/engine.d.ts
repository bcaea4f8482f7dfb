/* tslint:disable */
/* eslint-disable */

export type Eval = {cp: number} | {mate: number};
export type ExactResult = 'win' | 'draw' | 'loss';
export type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h';
export type CastlingSide = 'kingside' | 'queenside';



export type Square = `${'a'|'b'|'c'|'d'|'e'|'f'|'g'|'h'}${1|2|3|4|5|6|7|8}`;
export type BySquare<T> = Partial<Record<Square, T>>;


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
export type Remedy = { type: "rescues"; piece: PlacedPiece; attacked: boolean } | { type: "escapes_with_check"; piece: PlacedPiece } | { type: "trades_off"; piece: PlacedPiece; taken: PlacedPiece } | { type: "removes_attacker"; piece: PlacedPiece } | { type: "guards"; square: Square; piece: PlacedPiece | null } | { type: "keeps_guard"; guard: PlacedPiece; square: Square; piece: PlacedPiece | null } | { type: "shields"; attacker: PlacedPiece; square: Square } | { type: "answers"; threat: NotatedMove; move: NotatedMove } | { type: "stops_mate"; threat: NotatedMove; by: Fact | null } | { type: "comes_first"; move: NotatedMove };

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
 * One game of a file: where its bytes are, or why it cannot be read.
 */
export type Listing = { summary: Summary; start: number; end: number } | { error: string };

/**
 * One of the two sides.
 */
export type Color = "w" | "b";

/**
 * One side's castling, both ways.
 */
export interface CastlingReport {
    kingside: Castling;
    queenside: Castling;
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
 * Something that the move does for its side. A `role` is that of the piece that moves.
 */
export type Merit = { type: "draws"; reason: Reason } | { type: "perpetual_check"; plies: number } | { type: "threatens"; move: NotatedMove; win: Win } | { type: "parries"; move: NotatedMove; win: Win } | { type: "recaptures"; square: Square } | { type: "trades"; given: Role; taken: Role; ahead: boolean } | { type: "takes"; piece: PlacedPiece } | { type: "offers_trade"; piece: PlacedPiece } | { type: "good_trade"; piece: PlacedPiece; gain: TradeGain } | { type: "avoids_trade"; role: Role } | { type: "blocks_check"; piece: PlacedPiece } | { type: "leaves_check" } | { type: "checks" } | { type: "escapes"; role: Role; attacker: PlacedPiece } | { type: "defends"; piece: PlacedPiece } | { type: "attacks"; piece: PlacedPiece } | { type: "presses"; piece: PlacedPiece } | { type: "unpins"; piece: PlacedPiece } | { type: "sidesteps"; role: Role; piece: PlacedPiece } | { type: "protects"; piece: PlacedPiece } | { type: "restrains"; piece: PlacedPiece } | { type: "prevents"; move: NotatedMove } | { type: "tucks" } | { type: "drives_back"; piece: PlacedPiece; square: Square } | { type: "pins"; piece: PlacedPiece; behind: PlacedPiece } | { type: "piles_on"; piece: PlacedPiece } | { type: "stops_castling"; king: PlacedPiece; forced: boolean } | { type: "holds_king"; king: PlacedPiece; square: Square } | { type: "hunts_king"; king: PlacedPiece } | { type: "opens_king"; king: PlacedPiece } | { type: "starts_attack"; moves: NotatedMove[] } | { type: "castles"; shelter: Square[] } | { type: "prepares_castling"; side: CastlingSide } | { type: "develops"; role: Role } | { type: "frees"; pieces: PlacedPiece[] } | { type: "connects_rooks"; rooks: Square[] } | { type: "controls"; squares: Square[] } | { type: "besieges"; role: Role; king: PlacedPiece } | { type: "guards_king"; role: Role; king: PlacedPiece } | { type: "invades"; role: Role } | { type: "outpost"; role: Role } | { type: "blockades"; piece: PlacedPiece } | { type: "open_file"; file: File } | { type: "half_open_file"; file: File } | { type: "doubles_rooks"; file: File } | { type: "seventh_rank"; color: Color } | { type: "backs_passed_pawn"; piece: PlacedPiece } | { type: "activates"; role: Role; idle: boolean } | { type: "centralises" } | { type: "approaches"; piece: PlacedPiece } | { type: "prepares"; move: NotatedMove; square: Square } | { type: "reroutes"; role: Role; square: Square } | { type: "occupies_centre" } | { type: "challenges"; piece: PlacedPiece; aim: BreakAim } | { type: "keeps_tension" } | { type: "makes_passed_pawn" } | { type: "pushes_passed_pawn"; steps: number } | { type: "spoils_pawns"; color: Color; flaw: Flaw; squares: Square[] } | { type: "luft"; square: Square } | { type: "denies"; piece: PlacedPiece; square: Square } | { type: "storms"; king: PlacedPiece } | { type: "gains_space"; wing: Wing };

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
 * The fault that was `played`, which `allows` an idea, or else misses it.
 */
export interface Lapse {
    played: NotatedMove;
    allows: boolean;
}

/**
 * The kinds of refusal. Those for a move stand in the order in which they are tried.
 */
export type RefusalCode = "game_over" | "not_your_turn" | "unreadable" | "no_such_piece" | "ambiguous" | "castling" | "cannot_move_that_way" | "path_blocked" | "own_piece_on_target" | "en_passant_unavailable" | "nothing_to_capture" | "king_into_check" | "still_in_check" | "pinned" | "promotion_piece" | "no_draw_offer" | "invalid_fen" | "invalid_pgn" | "invalid_input";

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
export type Weakness = { type: "loose_piece"; piece: PlacedPiece; remedy: NotatedMove | null } | { type: "shut_in_bishop"; bishop: PlacedPiece } | { type: "bad_bishop"; bishop: PlacedPiece; pawns: number } | { type: "offside_piece"; role: Role } | { type: "passive_piece"; role: Role } | { type: "leaves_file"; file: File } | { type: "lifts_pin"; piece: PlacedPiece } | { type: "lifts_blockade"; role: Role; piece: PlacedPiece } | { type: "overextended_pawn"; square: Square; remedy: NotatedMove | null } | { type: "weak_pawns"; color: Color; flaw: Flaw } | { type: "hole"; square: Square; piece: PlacedPiece } | { type: "releases_tension"; piece: PlacedPiece; closes: boolean } | { type: "gives_up_centre"; color: Color } | { type: "gives_passed_pawn"; color: Color; square: Square } | { type: "weak_shelter"; king: PlacedPiece } | { type: "exposes_king"; king: PlacedPiece } | { type: "weak_back_rank"; king: PlacedPiece; remedy: NotatedMove | null } | { type: "lost_castling" } | { type: "king_in_centre"; king: PlacedPiece } | { type: "castles_into_danger" } | { type: "deserts_king"; role: Role; king: PlacedPiece } | { type: "early_queen"; undeveloped: number } | { type: "neglects_development"; way: Detour; role: Role; undeveloped: number } | { type: "undevelops"; role: Role } | { type: "chases_piece"; piece: PlacedPiece; reply: NotatedMove } | { type: "idle_check"; reply: NotatedMove } | { type: "bad_trade"; given: PlacedPiece; taken: PlacedPiece; gain: TradeGain } | { type: "lost_bishop_pair" } | { type: "weak_colour"; shade: Shade } | { type: "helps_recapture"; reply: NotatedMove; role: Role } | { type: "opens_file"; reply: NotatedMove; file: File };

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
 * Why a game ended.
 */
export type Reason = "checkmate" | "stalemate" | "threefold_repetition" | "fifty_moves" | "insufficient_material" | "resignation" | "agreement" | "timeout" | "timeout_vs_insufficient_material" | "forfeit" | "timeout_vs_no_mate";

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

export interface MovePath {
    from: Square;
    to: Square;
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


export function acceptsDraw(saved: string, side: Color, effort: Effort): boolean;

/**
 * The same, with the questions about the position in which it was played.
 */
export function advise(saved: string, plies: number, bounds: SearchBounds, plan?: PlanNote | null, rating?: number | null): Advice;

/**
 * The best lines. `on_report` is given a `Report` after each depth.
 */
export function analyse(saved: string, effort: Effort, lines: number, on_report: Function): Report;

export function castling(saved: string, bounds: SearchBounds): ByColor<CastlingReport>;

export function countReviewParts(pgn: string): number;

/**
 * The computer's move for the side to move.
 */
export function decide(saved: string, effort: Effort, seed: number): Decision;

/**
 * Explains the move that was played `plies` ago, or for 0, the best move now.
 */
export function explain(saved: string, plies: number, bounds: SearchBounds): Explanation;

export function finishReview(pgn: string, parts: ReviewPart[], rating?: number | null): Review;

/**
 * No more than `most`, since a listing takes far more memory than the shortest game.
 */
export function listGames(utf8: Uint8Array | number[], most: number): Listing[];

/**
 * `saved` is the game up to the position in which the mistake was made.
 */
export function ruleOnRetry(saved: string, mistake: Mistake, attempt: string): Ruling;

/**
 * `on_progress` is given each position's share of the whole review.
 */
export function searchReviewPart(pgn: string, index: number, on_progress: Function): ReviewPart;

/**
 * From now on, this module speaks the language of these `.ftl` files.
 */
export function setLanguage(language: string, files: string[]): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly acceptsDraw: (a: number, b: number, c: any, d: any) => [number, number, number];
    readonly advise: (a: number, b: number, c: number, d: any, e: number, f: number) => [number, number, number];
    readonly analyse: (a: number, b: number, c: any, d: number, e: any) => [number, number, number];
    readonly castling: (a: number, b: number, c: any) => [number, number, number];
    readonly countReviewParts: (a: number, b: number) => [number, number, number];
    readonly decide: (a: number, b: number, c: any, d: number) => [number, number, number];
    readonly explain: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly finishReview: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly listGames: (a: number, b: number, c: number) => any;
    readonly ruleOnRetry: (a: number, b: number, c: any, d: number, e: number) => [number, number, number];
    readonly searchReviewPart: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly setLanguage: (a: number, b: number, c: number, d: number) => [number, number];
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
