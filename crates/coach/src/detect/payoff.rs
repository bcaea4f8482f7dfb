//! What a line wins, and by which move.

use std::iter::repeat_n;

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Position, Role};

use crate::board::{army, exchange, gain_on, lead};
use crate::facts::{Fact, Pieces, Tally, Win};
use crate::line::{Line, PAWN_CP, Step};

/// Material that is won later than this owes little to the first move.
const HORIZON_PLIES: usize = 12;
/// A gain must still be there after this many more.
const LASTING_PLIES: usize = 4;
/// What was lost within this many can be won back.
const RECENT_PLIES: usize = 6;
/// With so few men, tables find mates of any length. One of more moves than this is no reason.
const TABLE_MEN: u32 = 5;
const TABLE_MATE_MOVES: u8 = 5;
const GAMBIT_POINTS: i32 = 2;
/// After a check, a score this near to zero often stands for a repetition, which the line does not show.
const DRAWN_CP: i32 = 10;
/// How many of the winner's moves may be quiet, to win a pawn and to win more.
const QUIET_MOVES: [usize; 2] = [1, 2];
/// The same limits for more than a pawn, where the winner is [pressing](Line::pressing).
pub const PRESSED_HORIZON_PLIES: usize = 16;
const PRESSED_QUIET_MOVES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payoff {
    pub winner: Color,
    pub prize: Prize,
    /// The moves of the line that it takes.
    pub plies: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prize {
    /// In this many moves.
    Mate(u8),
    Material(Haul),
}

/// By role, from pawn to queen: how many more the winner has than it had, against the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    pieces: [i32; 5],
    tally: Tally,
    has_promotion: bool,
}

impl Payoff {
    /// `earlier` is the position before a capture that the line answers, which counts against it.
    pub fn of(line: &Line, winner: Color, earlier: Option<&Position>) -> Option<Self> {
        let is_far = matches!(line.eval, Eval::Mate { moves, .. } if moves > TABLE_MATE_MOVES)
            && line.start().board().occupied().len() <= TABLE_MEN;
        if let Eval::Mate { winner: mating, moves } = line.eval {
            let plies =
                (2 * usize::from(moves) - usize::from(mating == line.start().turn())).max(1);
            let is_shown = line.moves.len() == plies && line.end().is_checkmate();
            if mating != winner {
                return None;
            } else if is_shown && !is_far {
                return Some(Self { winner, prize: Prize::Mate(moves), plies });
            }
        }
        let base = earlier.unwrap_or(line.start());
        let plies = cashing_plies(line, winner, lead(base, winner))?;
        let has_promotion = line.moves[..plies].iter().any(|mv| mv.promotion().is_some())
            || earlier.is_some_and(|it| has_promoted(it, line.start()));
        // On the way to such a mate, a pawn queens as a matter of course.
        if is_far && has_promotion && plies > 2 {
            return None;
        }
        let pieces = std::array::from_fn(|role| {
            let count = |position: &Position, color| {
                position.board().pieces(color, Role::ALL[role]).len() as i32
            };
            let surplus = |position| count(position, winner) - count(position, !winner);
            surplus(&line.positions[plies]) - surplus(base)
        });
        let tally = if earlier.is_some() { Tally::Net } else { Tally::Won };
        let haul = Haul { pieces, tally, has_promotion };
        is_borne_out(line, winner, &haul, plies).then_some(Self {
            winner,
            prize: Prize::Material(haul),
            plies,
        })
    }

    /// Calls it won back, if it only restores the level material of a moment ago.
    pub fn after(mut self, history: &[Position], line: &Line) -> Self {
        let is_level = |position: &Position| lead(position, self.winner) == 0;
        let is_restored = is_level(&line.positions[self.plies])
            && history.iter().rev().take(RECENT_PLIES).any(is_level);
        if let Prize::Material(haul) = &mut self.prize
            && is_restored
            && haul.tally == Tally::Won
            && !haul.has_promotion
        {
            haul.tally = Tally::Regained;
        }
        self
    }

    /// A mate outweighs any material.
    pub fn points(&self) -> i32 {
        match &self.prize {
            Prize::Mate(moves) => 1000 - i32::from(*moves),
            Prize::Material(haul) => haul.points(),
        }
    }

    /// Whether it is told as the win of such a piece, whatever is given for it.
    pub fn names(&self, role: Role) -> bool {
        matches!(&self.prize, Prize::Material(haul) if haul.won().contains(&role))
    }

    pub fn is_mate(&self) -> bool {
        matches!(self.prize, Prize::Mate(_))
    }

    /// As a fact about its first move, which says nothing of how.
    pub fn win(&self) -> Win {
        self.win_by(None, false)
    }

    pub fn win_by(&self, means: Option<Fact>, outright: bool) -> Win {
        let (color, by) = (self.winner, means.map(Box::new));
        match &self.prize {
            Prize::Mate(moves) => Win::ForcesMate { color, moves: *moves, by },
            Prize::Material(haul) => {
                let (points, pieces) = (haul.points(), haul.pieces());
                Win::WinsMaterial { color, points, pieces, tally: haul.tally, by, outright }
            }
        }
    }
}

/// What comes later in a line may be given up by the loser's own choice, so it counts as won only if
/// the search values it. Where one side is a piece ahead, the search does not care about a pawn.
fn is_borne_out(line: &Line, winner: Color, haul: &Haul, plies: usize) -> bool {
    let is_a_pawn = haul.points() == 1 && haul.without_minor_swaps()[0] > 0;
    // Who trades a piece for a point less, and stays a piece ahead, is simplifying.
    if haul.points() == 1 && !is_a_pawn && lead(&line.positions[plies], winner) < -GAMBIT_POINTS {
        return false;
    }
    let first = line.steps().find(|step| step.color() == winner);
    let (old_lead, new_lead) = (lead(line.start(), winner), lead(&line.positions[plies], winner));
    // A capture that only takes back makes no part of a net gain.
    if first.is_some_and(|step| exchange(step.before, step.mv) >= new_lead - old_lead) {
        return true;
    }
    let score = line.eval.material_for(winner);
    if haul.points() > GAMBIT_POINTS {
        return score >= PAWN_CP * (old_lead.min(GAMBIT_POINTS) - GAMBIT_POINTS);
    }
    let expected = PAWN_CP * new_lead - PAWN_CP / 2 * haul.points();
    let is_noise = is_a_pawn && (new_lead - haul.points()).abs() > GAMBIT_POINTS
        || score.abs() < DRAWN_CP && first.is_some_and(|step| step.after.in_check());
    score >= expected && !is_noise && !is_offered(line, winner, plies)
}

/// Whether the loser, in no need, moves a pawn to where the winner takes it.
fn is_offered(line: &Line, winner: Color, plies: usize) -> bool {
    let mut pairs = line.steps().zip(line.steps().skip(1)).take(plies.saturating_sub(1)).skip(1);
    pairs.any(|(offer, reply)| {
        reply.color() == winner
            && reply.takes_on(offer.to())
            && offer.origin().role == Role::Pawn
            && offer.victim().is_none()
            && !offer.before.in_check()
            && exchange(offer.before, offer.mv) < 0
            && !army(offer.before, !winner)
                .filter(|it| it.worth() > 1 || *it == offer.origin())
                .any(|it| it.is_en_prise(offer.before))
    })
}

fn has_promoted(before: &Position, after: &Position) -> bool {
    after.board().points(before.turn()) > before.board().points(before.turn())
}

/// How many plies it takes to make a gain that comes by force, and lasts.
fn cashing_plies(line: &Line, winner: Color, old_lead: i32) -> Option<usize> {
    let gain = |ply: usize| lead(&line.positions[ply], winner) - old_lead;
    let is_forced = |ply: usize| {
        let plies = shown_plies(line, winner, ply);
        let own = line.steps().take(plies).filter(|step| step.color() == winner);
        let quiet = own.filter(|step| !step.is_forcing() && !step.before.in_check());
        match line.pressing == Some(winner) && gain(ply) > 1 {
            true => plies <= PRESSED_HORIZON_PLIES && quiet.count() <= PRESSED_QUIET_MOVES,
            false => {
                plies <= HORIZON_PLIES && quiet.count() <= QUIET_MOVES[usize::from(gain(ply) > 1)]
            }
        }
    };
    let rests = Vec::from_iter((1..=line.moves.len()).filter(|&it| is_at_rest(line, winner, it)));
    let soon_after = |from: usize| {
        rests.iter().copied().filter(move |ply| (from..=from + LASTING_PLIES).contains(ply))
    };
    // What the winner takes straight back was never given back.
    let is_restored = |ply: usize, from: usize| {
        ply > from && (ply + 1..=line.moves.len().min(ply + 3)).any(|at| gain(at) >= gain(from))
    };
    // A pawn that the loser must first go after is no part of a piece's price.
    let is_stray_pawn = |ply: usize, from: usize| {
        gain(from) > GAMBIT_POINTS
            && gain(ply) == gain(from) - 1
            && line.step(from - 1).is_some_and(|reply| !reply.is_forcing())
    };
    // Nor is what the winner sacrifices later, by its own choice and with a score that keeps the gain.
    let is_invested = |ply: usize, from: usize| {
        line.eval.material_for(winner) >= PAWN_CP * (old_lead + gain(from))
            && line
                .steps()
                .take(ply)
                .skip(from)
                .any(|it| it.color() == winner && is_free_sacrifice(it))
    };
    let kept = |from: usize| {
        let least = soon_after(from)
            .filter(|&it| {
                !is_restored(it, from) && !is_stray_pawn(it, from) && !is_invested(it, from)
            })
            .min_by_key(|&it| gain(it));
        least.filter(|&ply| gain(ply) > 0 && is_forced(from))
    };

    let mut best = rests.iter().find_map(|&ply| kept(ply))?;
    // A pawn that is picked up on the way does not hide the piece that follows.
    while let Some(greater) =
        soon_after(best).filter_map(kept).find(|&it| gain(it) > gain(best) + 1)
    {
        best = greater;
    }
    Some(shown_plies(line, winner, best))
}

/// A capture that loses material, by a side that had no piece to lose otherwise.
fn is_free_sacrifice(step: Step) -> bool {
    step.victim().is_some()
        && exchange(step.before, step.mv) < 0
        && !step.before.in_check()
        && !army(step.before, step.color()).any(|it| it.worth() > 1 && it.is_en_prise(step.before))
}

/// Whether the loser has had its chance to take back, and has nothing more in hand.
fn is_at_rest(line: &Line, winner: Color, ply: usize) -> bool {
    let position = &line.positions[ply];
    if position.turn() == winner {
        !position.in_check()
    } else {
        ply == line.moves.len() && gain_on(position, line.moves[ply - 1].landing()) == 0
    }
}

/// Up to the last capture, and the reply too if that capture looks as if it could be answered.
fn shown_plies(line: &Line, winner: Color, rest: usize) -> usize {
    let captures = line.steps().take(rest).enumerate().filter(|(_, step)| step.changes_material());
    captures.last().map_or(rest, |(ply, step)| {
        let looks_open = step.color() == winner && gain_on(step.after, step.to()) > 0;
        ply + 1 + usize::from(looks_open)
    })
}

impl Haul {
    pub fn points(&self) -> i32 {
        self.pieces
            .iter()
            .zip(Role::ALL)
            .map(|(count, role)| count * i32::from(role.points()))
            .sum()
    }

    /// Whether it is this piece and nothing else.
    pub fn is_just(&self, role: Role) -> bool {
        let alone = std::array::from_fn(|it| i32::from(it == role as usize));
        self.tally != Tally::Net && self.without_minor_swaps() == alone
    }

    /// The pieces that it is told to win, the greatest first. The exchange is the win of a rook.
    pub fn won(&self) -> Vec<Role> {
        self.pieces().map_or_else(Vec::new, |Pieces { exchange, won, .. }| {
            exchange.then_some(Role::Rook).into_iter().chain(won).collect()
        })
    }

    /// Whether each side has lost as many of these as the other.
    pub fn is_level_in(&self, role: Role) -> bool {
        self.pieces[role as usize] == 0
    }

    pub fn is_net(&self) -> bool {
        self.tally == Tally::Net
    }

    /// A knight for a bishop is no gain and no loss.
    fn without_minor_swaps(&self) -> [i32; 5] {
        let [pawns, knights, bishops, rooks, queens] = self.pieces;
        let swaps = if knights * bishops < 0 { knights.abs().min(bishops.abs()) } else { 0 };
        let fewer = |count: i32| count - count.signum() * swaps;
        [pawns, fewer(knights), fewer(bishops), rooks, queens]
    }

    /// After a promotion the pieces that change hands would mislead, so there are none.
    pub fn pieces(&self) -> Option<Pieces> {
        let mut counts = self.without_minor_swaps();
        let exchange = matches!(counts, [_, -1, 0, 1, 0] | [_, 0, -1, 1, 0]);
        if exchange {
            counts = [counts[0], 0, 0, 0, 0];
        }
        let roles = |sign: i32| {
            let counts = Role::ALL.into_iter().zip(counts).rev();
            counts
                .flat_map(|(role, count)| repeat_n(role, (sign * count).max(0) as usize))
                .collect()
        };
        (!self.has_promotion).then(|| Pieces { exchange, won: roles(1), given: roles(-1) })
    }
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    fn white_wins(fen: &str, moves: &str, centipawns: i32) -> Option<i32> {
        let start = Start::from_fen(fen, false).unwrap();
        let mut line = Line::new(start.position(), &[], Eval::Centipawns(centipawns), 1);
        for text in moves.split(' ') {
            line.push(line.end().parse_move(text).unwrap());
        }
        Payoff::of(&line, Color::White, None).map(|it| it.points())
    }

    #[test]
    fn a_pawn_is_part_of_the_price_only_if_it_is_taken_at_once() {
        let fen = "8/p7/8/2k3q1/8/8/1P5P/R6K w - - 0 1";
        assert_eq!(white_wins(fen, "Ra5+ Kc4 Rxg5 Kb3 Kg2 Kxb2 h4 a5", 600), Some(9));
        let fen = "8/p7/8/2k3q1/1P6/8/7P/R6K b - - 0 1";
        assert_eq!(white_wins(fen, "Kb5 Ra5+ Kc4 Rxg5 Kxb4 h4 a5", 600), Some(8));
    }

    #[test]
    fn a_later_sacrifice_by_choice_does_not_shrink_the_gain() {
        let fen = "rn2kb1r/1p3p2/pq1ppn1p/2p3p1/2BP4/2P1PQBP/PP1N1PP1/R3K2R w KQkq - 2 11";
        let moves = "Qxf6 Rh7 Bxe6 fxe6 Qxe6+ Be7 Qg8+ Bf8";
        assert_eq!(white_wins(fen, moves, 600), Some(3));
        assert_eq!(white_wins(fen, "Qxf6 Rh7 Bxe6 fxe6 O-O Be7", 120), Some(1));
    }

    #[test]
    fn a_gambit_after_taking_back_is_no_net_gain() {
        let fen = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4";
        let earlier = *Start::from_fen(fen, false).unwrap().position();
        let start = earlier.after(earlier.parse_move("Bxc6").unwrap());
        let net = |centipawns| {
            let mut line = Line::new(&start, &[], Eval::Centipawns(centipawns), 1);
            for text in "dxc6 O-O f6 d4 exd4 e5 Bg4 Re1 Be7 h3".split(' ') {
                line.push(line.end().parse_move(text).unwrap());
            }
            Payoff::of(&line, Color::Black, Some(&earlier)).map(|it| it.points())
        };
        assert_eq!([14, -120].map(net), [None, Some(1)]);
    }

    #[test]
    fn a_piece_for_two_pawns_is_not_won_from_a_side_that_stays_far_ahead() {
        let moves = "Bxd6 exd6 Rxd6 Kf2 Kf6";
        assert_eq!(white_wins("3r4/5pk1/3P2p1/2b1P2p/8/6PP/6K1/8 b - - 1 38", moves, -600), None);
        let level = "3r4/5pk1/3P2p1/2b1P2p/8/6PP/6K1/R6B b - - 1 38";
        assert_eq!(white_wins(level, moves, 200), Some(1));
    }
}
