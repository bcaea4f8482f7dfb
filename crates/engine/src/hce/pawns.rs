//! What depends on pawns and kings alone. They seldom move, so the search keeps it in a cache.

use kibitzer_rules::{Bitboard, Board, Color, File, Role, Square, attacks};

use super::trace::{Sum, Trace};
use super::weights as w;
use crate::geometry::{
    ahead, beside, distance, files, fill, from_edge, mirrored, rank_of, rearmost, step,
};

const CACHE_ENTRIES: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    passed: Bitboard,
    sum: Sum,
}

pub struct PawnCache(Box<[Entry; CACHE_ENTRIES]>);

impl Default for PawnCache {
    fn default() -> Self {
        Self(crate::util::boxed(Entry::default()))
    }
}

impl PawnCache {
    /// The result of [`evaluate`], and the sum that it wrote.
    #[inline(always)]
    pub fn evaluate(&mut self, board: &Board) -> (Sum, Bitboard) {
        let pawns_and_kings = board.by_role(Role::Pawn) | board.by_role(Role::King);
        let sides = Color::ALL.map(|color| (pawns_and_kings & board.by_color(color)).0);
        let key =
            crate::util::mix(crate::util::mix(sides[0], sides[1]), board.by_role(Role::King).0);
        let entry = &mut self.0[key as usize % CACHE_ENTRIES];
        if entry.key != key {
            let mut sum = Sum::default();
            *entry = Entry { key, passed: evaluate(board, &mut sum), sum };
        }
        (entry.sum, entry.passed)
    }
}

/// Returns both sides' passed pawns.
#[inline(always)]
pub fn evaluate(board: &Board, trace: &mut impl Trace) -> Bitboard {
    shelter(board, Color::White, trace);
    shelter(board, Color::Black, trace);
    structure(board, Color::White, trace) | structure(board, Color::Black, trace)
}

#[inline(always)]
fn structure(board: &Board, us: Color, trace: &mut impl Trace) -> Bitboard {
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let (guarded, their_attacks) = (attacks::pawns(us, ours), attacks::pawns(!us, theirs));
    let opposed = ahead(!us, theirs);
    let isolated = ours & !beside(files(ours));
    let backward = ours & !isolated & !fill(us, beside(ours)) & step(!us, their_attacks | theirs);
    let doubled = ours & ahead(!us, ours);

    trace.add_times(us, w::MATERIAL, Role::Pawn as usize, ours.len() as i32);
    trace.add_each(us, w::DOUBLED, doubled);
    trace.add_each(us, w::BACKWARD, backward);
    trace.add_each(us, w::WEAK_ON_OPEN_FILE, (isolated | backward) & !opposed);
    for pawn in ours {
        trace.add(us, w::PAWN_SQUARE, mirrored(us, pawn) - 4);
    }
    for pawn in isolated {
        trace.add(us, w::ISOLATED, from_edge(pawn.file()));
    }
    for pawn in ours & guarded {
        trace.add(us, w::GUARDED_PAWN, rank_of(us, pawn) - 2);
    }
    for pawn in ours & beside(ours) {
        trace.add(us, w::PAWNS_ABREAST, rank_of(us, pawn) - 1);
    }

    let unopposed = ours & !opposed & !doubled;
    let passed = unopposed & !fill(!us, their_attacks);
    for pawn in unopposed & !passed {
        let sentries = theirs & beside(ahead(us, pawn.into()));
        let helpers = ours & beside(fill(!us, pawn.into()));
        let is_candidate = helpers.len() >= sentries.len();
        trace.add_times(us, w::CANDIDATE, rank_of(us, pawn) - 1, is_candidate.into());
    }
    for pawn in passed {
        passed_pawn(board, us, pawn, guarded, trace);
    }
    passed
}

#[inline(always)]
fn passed_pawn(board: &Board, us: Color, pawn: Square, guarded: Bitboard, out: &mut impl Trace) {
    let progress = rank_of(us, pawn) - 1;
    let stop = step(us, pawn.into()).first().unwrap_or(pawn);
    let steps_from_stop = |color| distance(board.king(color), stop).min(5) as i32 - 3;
    out.add(us, w::PASSED, progress);
    out.add(us, w::PASSED_FILE, from_edge(pawn.file()));
    out.add_times(us, w::PASSED_GUARDED, progress, guarded.contains(pawn).into());
    out.add_times(us, w::PASSED_OWN_KING, progress, steps_from_stop(us));
    out.add_times(us, w::PASSED_ENEMY_KING, progress, steps_from_stop(!us));
}

/// The nearest pawn of each side on the three files in front of the king.
#[inline(always)]
fn shelter(board: &Board, us: Color, trace: &mut impl Trace) {
    let king = board.king(us);
    let in_front = fill(us, Bitboard::rank(king.rank()));
    let (ours, theirs) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    trace.add(us, w::KING_SQUARE, mirrored(us, king));

    let middle = (king.file() as usize).clamp(1, 6);
    for file in [File::ALL[middle - 1], File::ALL[middle], File::ALL[middle + 1]] {
        // 0 stands for no pawn.
        let [cover, storm] = [ours, theirs].map(|pawns| {
            rearmost(us, pawns & in_front & Bitboard::file(file)).map_or(0, |at| rank_of(us, at))
        });
        trace.add(us, w::SHELTER, 7 * from_edge(file) + cover);
        trace.add(us, w::SHELTER_DANGER, cover.min(3));
        if cover > 0 && storm == cover + 1 {
            trace.add(us, w::BLOCKED_STORM, storm - 2);
        } else {
            trace.add(us, w::STORM, 7 * from_edge(file) + storm);
        }
    }

    let lacks = |pawns: Bitboard| usize::from((pawns & Bitboard::file(king.file())).is_empty());
    if let Some(kind) = (lacks(ours) + 2 * lacks(theirs)).checked_sub(1) {
        trace.add(us, w::KING_FILE, kind);
    }
    if (ours | theirs).any() {
        // A ring at a time, which is quicker than a pawn at a time.
        let (mut near, mut steps) = (attacks::king(king), 0);
        while (near & (ours | theirs)).is_empty() {
            near |= beside(near);
            near |= step(us, near) | step(!us, near);
            steps += 1;
        }
        trace.add_times(us, w::KING_FROM_PAWNS, 0, steps);
    }
}
