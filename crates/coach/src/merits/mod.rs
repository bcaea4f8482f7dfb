//! The principles that a move serves.

mod details;
mod pawns;
mod pieces;
mod words;

use std::cmp::Reverse;

use kibitzer_rules::{Bitboard, CastlingSide, File, Reason, Role, Square};

pub use self::pieces::is_outpost;
use crate::board::pawns::Flaw;
use crate::board::{CENTRE, Man, army, exchange, lead, men};
use crate::line::{Line, Step};

/// A lead of this many points grows with every trade.
const TRADING_LEAD: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    Draws(Reason),
    /// Checks that repeat a position after this many plies.
    Perpetual(usize),
    Recaptures,
    Trades {
        given: Role,
        taken: Role,
        is_ahead: bool,
    },
    Takes(Man),
    OffersTrade(Man),
    BlocksCheck(Man),
    LeavesCheck,
    Checks,
    Escapes(Man),
    Defends(Man),
    Attacks(Man),
    Presses(Man),
    Unpins(Man),
    Sidesteps(Man),
    Protects(Man),
    Eyes(Man),
    Restrains(Man),
    Tucks,

    Castles(Bitboard),
    PreparesCastling(CastlingSide),
    Develops,
    Frees(Vec<Man>),
    ConnectsRooks(Bitboard),
    Controls(Bitboard),
    Besieges(Bitboard),
    Outpost,
    Blockades(Man),
    OpenFile(File),
    HalfOpenFile(File),
    Doubles(File),
    SeventhRank,
    BacksPasser(Man),
    Mobilises {
        from: u32,
        to: u32,
    },
    Centralises,
    Approaches(Man),
    Opposition(Man),
    Prepares {
        san: String,
        square: Square,
    },
    Reroutes(Square),

    Occupies,
    Challenges(Man),
    MakesPasser,
    PushesPasser,
    Spoils {
        flaw: Flaw,
        squares: Bitboard,
    },
    Air(Square),
    Denies {
        man: Man,
        square: Square,
    },
    Storms(Man),
    Space,
}

/// A move of a line, with what came before it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub line: &'a Line,
    pub ply: usize,
    pub step: Step<'a>,
    /// Where the move before it captured.
    pub last_capture: Option<Square>,
}

impl<'a> Subject<'a> {
    pub fn first(line: &'a Line, last_capture: Option<Square>) -> Self {
        Self { line, ply: 0, step: line.first(), last_capture }
    }

    /// A move after the first.
    pub fn later(line: &'a Line, ply: usize) -> Option<Self> {
        let last = line.step(ply.checked_sub(1)?)?;
        let last_capture = last.victim().map(|_| last.to());
        Some(Self { line, ply, step: line.step(ply)?, last_capture })
    }

    fn next(&self, plies: usize) -> Option<Step<'a>> {
        self.line.step(self.ply + plies)
    }

    /// Whether the line's reply takes the piece that has moved.
    pub fn is_taken(&self) -> bool {
        self.next(1).is_some_and(|reply| reply.takes_on(self.step.to()))
    }

    /// The weightiest first.
    pub fn merits(&self) -> Vec<Merit> {
        let step = self.step;
        let mut merits = Vec::from_iter(self.perpetual());
        merits.extend([self.capture(), self.evasion(), self.spoiling()].into_iter().flatten());
        merits.extend(step.after.in_check().then_some(Merit::Checks));

        // What a piece would do on its new square means nothing if it is about to be taken.
        let is_pawn = step.mover().role == Role::Pawn;
        let stays = !self.is_taken() && exchange(step.before, step.mv) >= 0;
        if stays {
            merits.extend([self.escape(), self.defence(), self.attack()].into_iter().flatten());
            merits.extend(if is_pawn { Vec::new() } else { pieces::merits(self) });
        }
        if is_pawn && (stays || step.victim().is_none() && exchange(step.before, step.mv) >= 0) {
            merits.extend(pawns::merits(self));
        }
        merits.extend(self.offer());
        if stays && merits.iter().all(|merit| merit.weight() < details::TOO_SLIGHT) {
            merits.extend(details::merits(step));
        }
        // The search's own line shows what it thinks of a post that is left again at once.
        if self
            .next(2)
            .is_some_and(|next| next.mv.from() == step.to() && next.to() == step.mv.from())
        {
            merits.retain(|merit| !merit.is_positional());
        }
        merits.sort_by_key(|merit| Reverse(merit.weight()));
        merits
    }

    fn perpetual(&self) -> Option<Merit> {
        let checks = |step: &Step| step.color() != self.step.color() || step.after.in_check();
        let mut series = self.line.steps().skip(self.ply).take_while(checks).enumerate();
        let seen = &self.line.positions[self.ply..];
        let (last, _) =
            series.find(|(at, step)| seen[..=*at].iter().any(|it| it.repeats(step.after)))?;
        (self.line.score() == 0).then_some(Merit::Perpetual(last + 1))
    }

    fn capture(&self) -> Option<Merit> {
        let (step, victim) = (self.step, self.step.victim()?);
        let (given, taken) = (step.origin().role, victim.role);
        Some(if self.last_capture == Some(step.to()) {
            Merit::Recaptures
        } else if self.is_taken() && given.points() == taken.points() {
            let is_ahead = given != Role::Pawn && lead(step.before, step.color()) >= TRADING_LEAD;
            Merit::Trades { given, taken, is_ahead }
        } else {
            Merit::Takes(victim)
        })
    }

    fn offer(&self) -> Option<Merit> {
        let (step, mover) = (self.step, self.step.mover());
        let rival = mover.targets(step.after).find(|target| target.role == mover.role)?;
        let is_even = exchange(step.before, step.mv) == 0
            && step.victim().is_none()
            && mover.defenders(step.after).any();
        (is_even && mover.role != Role::Pawn).then_some(Merit::OffersTrade(rival))
    }

    fn evasion(&self) -> Option<Merit> {
        let step = self.step;
        let checker = men(step.before, step.before.checkers()).next()?;
        match step.mover().role {
            _ if step.victim().is_some() => None,
            Role::King => Some(Merit::LeavesCheck),
            _ => Some(Merit::BlocksCheck(checker)),
        }
    }

    fn escape(&self) -> Option<Merit> {
        let (step, origin) = (self.step, self.step.origin());
        let attacker = men(step.before, origin.attackers(step.before)).min_by_key(|it| it.worth());
        let was_in_danger =
            !matches!(origin.role, Role::King | Role::Pawn) && origin.is_en_prise(step.before);
        attacker.filter(|_| was_in_danger && !step.changes_material()).map(Merit::Escapes)
    }

    /// Of a piece that was about to be lost, or failing that, of one that is attacked.
    fn defence(&self) -> Option<Merit> {
        let step = self.step;
        let covered = step.new_reach() & step.after.board().by_color(step.color());
        let attacked = men(step.after, covered).filter(|man| {
            let attackers = man.attackers(step.after);
            man.role != Role::King
                && attackers.any()
                && attackers.len() + 1 >= man.defenders(step.after).len()
                && !man.is_en_prise(step.after)
                && !step.is_castling()
        });
        attacked.max_by_key(|man| (man.is_en_prise(step.before), man.worth())).map(Merit::Defends)
    }

    fn attack(&self) -> Option<Merit> {
        let (step, mover) = (self.step, self.step.mover());
        let targets = army(step.after, !mover.color)
            .filter(|target| step.new_reach().contains(target.square) && target.role != Role::King);
        let merits = targets.filter_map(|target| {
            let attackers = target.attackers(step.after).len();
            let is_key = attackers > 1 || CENTRE.contains(target.square);
            let is_outnumbered = is_key && attackers >= target.defenders(step.after).len();
            if target.is_en_prise(step.after) && !target.is_en_prise(step.before) {
                Some((target.worth(), Merit::Attacks(target)))
            } else {
                let is_telling =
                    is_outnumbered && target.role == Role::Pawn && mover.role != Role::Pawn;
                is_telling.then_some((0, Merit::Presses(target)))
            }
        });
        merits.max_by_key(|(worth, _)| *worth).map(|(_, merit)| merit)
    }

    /// The reply takes back with a pawn, and spoils its own structure.
    fn spoiling(&self) -> Option<Merit> {
        let (step, reply) = (self.step, self.next(1)?);
        let is_pawn_recapture =
            step.victim().is_some() && self.is_taken() && reply.origin().role == Role::Pawn;
        let flaw = Flaw::arising(step.before, reply.after, reply.color())?;
        let squares = flaw.squares(reply.after, reply.color());
        let lasts = self.next(2).is_none_or(|next| !squares.contains(next.to()));
        (is_pawn_recapture && lasts).then_some(Merit::Spoils { flaw, squares })
    }
}

impl Merit {
    /// How much of a move it explains, out of 100.
    pub fn weight(&self) -> i32 {
        match self {
            Self::Draws(_) | Self::Perpetual(_) => 100,
            Self::Recaptures | Self::Trades { .. } | Self::Takes(_) => 80,
            Self::BlocksCheck(_) | Self::LeavesCheck => 75,
            Self::Castles(_) => 72,
            Self::Escapes(_) => 70,
            Self::MakesPasser | Self::PushesPasser => 62,
            Self::Develops | Self::Occupies => 60,
            Self::Challenges(_) | Self::Outpost | Self::Spoils { .. } => 58,
            Self::Attacks(_) | Self::Opposition(_) => 56,
            Self::Doubles(_) | Self::SeventhRank | Self::OffersTrade(_) => 52,
            Self::OpenFile(_) | Self::Checks | Self::Blockades(_) | Self::BacksPasser(_) => 50,
            Self::Defends(_) => 48,
            Self::Unpins(_) | Self::Restrains(_) => 34,
            Self::Centralises | Self::Approaches(_) | Self::Storms(_) => 45,
            Self::PreparesCastling(_) | Self::Frees(_) | Self::HalfOpenFile(_) => 42,
            Self::Besieges(_) | Self::Prepares { .. } => 38,
            Self::Presses(_) | Self::Air(_) => 35,
            Self::Controls(_) | Self::Denies { .. } => 30,
            Self::ConnectsRooks(_) | Self::Mobilises { .. } | Self::Space => 25,
            Self::Protects(_) | Self::Sidesteps(_) | Self::Tucks => 20,
            Self::Reroutes(_) => 15,
            Self::Eyes(_) => 10,
        }
    }

    /// Whether it praises the position after the move, and does not just tell what happens.
    pub fn is_positional(&self) -> bool {
        !matches!(
            self,
            Self::Draws(_)
                | Self::Perpetual(_)
                | Self::Recaptures
                | Self::Trades { .. }
                | Self::Takes(_)
                | Self::OffersTrade(_)
                | Self::BlocksCheck(_)
                | Self::LeavesCheck
                | Self::Checks
                | Self::Escapes(_)
                | Self::Defends(_)
                | Self::Attacks(_)
                | Self::Unpins(_)
                | Self::Sidesteps(_)
                | Self::Protects(_)
        )
    }

    pub fn can_begin_a_win(&self) -> bool {
        matches!(
            self,
            Self::Trades { .. }
                | Self::Attacks(_)
                | Self::Presses(_)
                | Self::Challenges(_)
                | Self::PushesPasser
                | Self::SeventhRank
                | Self::LeavesCheck
                | Self::BlocksCheck(_)
        )
    }

    /// How many plies of the line, from its move on, show it.
    pub fn plies(&self) -> usize {
        match self {
            Self::Perpetual(plies) => *plies,
            Self::Prepares { .. } | Self::Reroutes(_) => 3,
            Self::Trades { .. } | Self::Spoils { .. } => 2,
            _ => 1,
        }
    }
}
