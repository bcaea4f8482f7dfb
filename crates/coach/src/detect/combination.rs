//! What a line wins for one side, and how.

use kibitzer_engine::Eval;
use kibitzer_rules::{Outcome, Position, Role};
use tiny_sort::stable::sort_by_key;

use super::merits::Subject;
use super::motifs::{Span, Tactic, tactics};
use super::payoff::{Payoff, Prize};
use super::pressure::{double_attack, mating_attack, new_targets};
use crate::board::{PlacedPiece, exchange, x_rays};
use crate::facts::{Fact, Merit, Motif, MotifKind, Pressure, Win};
use crate::line::{Line, Step, last_capture};

#[derive(Clone, Debug)]
pub struct Combination {
    pub payoff: Payoff,
    /// In the order of the line. Each kind stands once.
    pub tactics: Vec<Tactic>,
    /// The place in the line of the winner's first move.
    first_ply: usize,
    /// The place from which the material is counted.
    pub counted_from: usize,
    /// What the winner's first move does, for where it uses no motif.
    lead_in: Option<Fact>,
}

/// What a line wins for the side that begins it. A capture that it merely answers is no win.
pub fn combination(history: &[Position], line: &Line) -> Option<Combination> {
    let winner = line.start().turn();
    if Outcome::on_the_board(&line.positions[..2]).is_some_and(|it| it.result.winner().is_none()) {
        return None;
    }
    let takes_back = |&(_, square): &(_, _)| {
        line.steps().take(3).any(|step| step.color() == winner && step.takes_on(square))
    };
    let earlier = last_capture(history).filter(takes_back).map(|(earlier, _)| earlier);
    let payoff = Payoff::of(line, winner, earlier)?.after(history, line);
    Some(Combination::new(history.iter().nth_back(1), line, payoff))
}

impl Combination {
    /// `earlier` is the position before the move that the line answers.
    pub fn new(earlier: Option<&Position>, line: &Line, payoff: Payoff) -> Self {
        let winner = payoff.winner;
        let tactics = tactics(earlier, line, Span::of(&payoff));
        let first_ply = usize::from(line.start().turn() != winner);
        let lead_in = lead_in(line, first_ply, &payoff);
        Self { payoff, tactics, first_ply, counted_from: 0, lead_in }
    }

    /// What the answers to a line's first move win, counted from before it, or if `from` is 1, from
    /// after it.
    pub fn against(line: &Line, from: usize) -> Option<Self> {
        let winner = !line.start().turn();
        if from == 0 || matches!(line.eval, Eval::Mate { .. }) && line.end().is_checkmate() {
            return Some(Self::new(None, line, Payoff::of(line, winner, None)?));
        }
        let rest = line.reply()?;
        let mut it = Self::new(Some(line.start()), &rest, Payoff::of(&rest, winner, None)?);
        (it.payoff.plies, it.first_ply, it.counted_from) = (it.payoff.plies + 1, 1, 1);
        for tactic in &mut it.tactics {
            (tactic.ply, tactic.plies) = (tactic.ply + 1, tactic.plies + 1);
        }
        Some(it)
    }

    /// The motifs to tell after that of the first move, in the order of the line.
    pub fn sequels(&self, most: usize) -> Vec<&Tactic> {
        let latest = self.first_ply + if self.payoff.is_mate() { 2 } else { 4 };
        let mut others = Vec::from_iter(self.tactics.iter().filter(|&tactic| {
            let is_news = Some(tactic) != self.first_tactic() && !tactic.is_incidental;
            match tactic.motif.kind() {
                MotifKind::Mate | MotifKind::HangingPiece => false,
                MotifKind::Promotion => is_news,
                kind => is_news && (tactic.ply <= latest || kind.is_mate()),
            }
        }));
        // The mate's name is worth more than any step on the way to it.
        sort_by_key(&mut others, |tactic| !tactic.motif.kind().is_mate());
        others.truncate(most);
        sort_by_key(&mut others, |tactic| tactic.ply);
        others
    }

    /// The motif of the winner's first move that says most. A plain mate speaks for itself.
    pub fn first_tactic(&self) -> Option<&Tactic> {
        let is_telling = |it: &&Tactic| match it.motif {
            Motif::Mate { .. } => false,
            _ if it.is_incidental || it.plies > self.payoff.plies => false,
            ref motif if motif.kind().is_mate() => true,
            _ => self.payoff.prize != Prize::Mate(1),
        };
        let own = self.tactics.iter().filter(is_telling).filter(|it| it.ply == self.first_ply);
        let first = own.clone().next()?;
        // Where the capture is the lesser part of the gain, its fork is the point.
        let is_lesser = matches!(first.motif, Motif::HangingPiece { piece } if self.payoff.points() > 2 * piece.worth());
        own.filter(|_| is_lesser).find(|it| it.motif.kind() == MotifKind::Fork).or(Some(first))
    }

    /// What the winner's first move does, and what comes of it.
    pub fn win(&self) -> Win {
        let motif = self.first_tactic().map(|tactic| &tactic.motif);
        let outright = match (motif, &self.payoff.prize) {
            (Some(Motif::HangingPiece { piece }), Prize::Material(haul)) => {
                haul.is_just(piece.role)
            }
            (Some(Motif::Promotion { .. }), _) => self.payoff.plies == self.first_ply + 1,
            _ => false,
        };
        // Beside the capture of a queen, what else the move attacks is an aside.
        let takes_queen = matches!(self.lead_in, Some(Fact::Merit(Merit::Takes { piece })) if piece.role == Role::Queen);
        let motif = motif.filter(|it| !takes_queen || it.kind() != MotifKind::DiscoveredAttack);
        let means = motif.cloned().map(Fact::Motif).or(self.lead_in.clone());
        self.payoff.win_by(means, outright)
    }
}

/// What the move at `ply` does towards a win of material. It must bear on how the line goes on.
fn lead_in(line: &Line, ply: usize, payoff: &Payoff) -> Option<Fact> {
    let (step, Prize::Material(haul)) = (line.step(ply)?, &payoff.prize) else { return None };
    let subject = if ply == 0 { Subject::first(line, None) } else { Subject::later(line, ply)? };
    let goes_on = ply + 2 < payoff.plies;
    let is_trade = step.victim().is_some() && subject.is_taken();
    if let Some(threat) = mating_attack(step).filter(|_| goes_on && !is_trade) {
        return Some(threat.into());
    }
    if let Some(piece) = step.victim() {
        if let Some(attack) = double_attack(line, ply).filter(|_| goes_on && piece.worth() == 1) {
            return Some(attack.into());
        }
        let trade = subject.merits().into_iter().find(|it| matches!(it, Merit::Trades { .. }));
        // A queen that is answered by the capture of a queen, on any square, is not won but traded.
        let (given, taken) = (line.step(ply + 1).and_then(Step::victim), piece.role);
        let is_matched =
            given.is_some_and(|it| it.role == taken && it.worth() > 1) && haul.is_level_in(taken);
        let trade =
            trade.or(is_matched.then_some(Merit::Trades { given: taken, taken, ahead: false }));
        // "Wins the queen for a knight" says already that the queen is taken.
        let is_named = haul.is_just(taken) || haul.won().first() == Some(&taken);
        let taking = (!is_named && !haul.is_net()).then_some(Merit::Takes { piece });
        // A piece that has too few defenders is won, though the captures begin with a trade.
        let is_won_there = is_named && piece.worth() > 1 && exchange(step.before, step.mv) > 1;
        return trade.filter(|_| goes_on && !is_won_there).or(taking).map(Fact::Merit);
    }
    let rest = || line.steps().take(payoff.plies).skip(ply + 1);
    let matters = |piece: &PlacedPiece| {
        rest()
            .take(1)
            .any(|it| it.origin() == *piece || it.takes_on(step.to()) && piece.worth() > 1)
            || rest().any(|it| it.victim() == Some(*piece))
    };
    let begins_it = |merit: &Merit| match merit {
        Merit::Presses { piece } | Merit::Challenges { piece, .. } => matters(piece),
        _ => matches!(merit, Merit::PushesPassedPawn { .. } | Merit::SeventhRank { .. }),
    };
    let reach = step.mover().reach(step.after);
    let is_hit =
        |it: &PlacedPiece| it.role != Role::King && reach.contains(it.square) && matters(it);
    let attack = new_targets(step).into_iter().find(is_hit).map(|piece| {
        let mut rays = x_rays(step.after, step.color()).into_iter();
        match rays.find(|it| {
            it.by == step.mover()
                && it.front == piece
                && it.behind.worth() > piece.worth().max(it.by.worth())
        }) {
            Some(ray) => Merit::Pins { piece, behind: ray.behind },
            None => Merit::Attacks { piece },
        }
    });
    let merit = || attack.or_else(|| subject.merits().into_iter().find(begins_it)).map(Fact::Merit);
    // A pawn that is never taken is not what a check is about.
    let is_used = |attack: &Pressure| match attack {
        Pressure::AttacksBoth { targets } => targets[1].worth() > 1 || matters(&targets[1]),
        _ => true,
    };
    double_attack(line, ply).filter(is_used).map(Fact::from).or_else(merit).filter(|_| goes_on)
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    fn won(fen: &str, moves: &str, centipawns: i32) -> Combination {
        let start = Start::from_fen(fen, false).unwrap();
        let mut line = Line::new(start.position(), &[], Eval::Centipawns(centipawns), 1);
        for text in moves.split(' ') {
            line.push(line.end().parse_move(text).unwrap());
        }
        combination(&line.positions[..1], &line).unwrap()
    }

    #[test]
    fn a_queen_that_costs_a_queen_elsewhere_is_traded() {
        let win = won("6k1/pp3ppp/8/6q1/4p2P/5Q2/PP3PP1/6K1 w", "hxg5 exf3 gxf3 Kf8 Kf1 Ke7", 120);
        let trade = Merit::Trades { given: Role::Queen, taken: Role::Queen, ahead: false };
        assert_eq!(win.win(), win.payoff.win_by(Some(trade.into()), false));
        assert_eq!(win.payoff.points(), 1);
    }

    #[test]
    fn a_capture_is_not_named_beside_the_win_of_the_same_piece() {
        for (fen, points) in
            [("6k1/5ppp/2p5/3q4/8/2N5/5PPP/3R2K1 w", 6), ("6k1/5ppp/2p5/3r4/8/2N5/5PPP/4R1K1 w", 2)]
        {
            let win = won(fen, "Nxd5 cxd5 h3 h6 Kh2 Kh7", 600);
            assert_eq!((win.win().by(), win.payoff.points()), (None, points), "{fen}");
        }
    }

    #[test]
    fn a_piece_with_too_few_defenders_is_won_and_not_traded() {
        let fen = "r2qr1k1/ppn2ppp/4pn2/1b1p4/1P1P1Q2/P1NB4/2P1NPPP/R4RK1 w";
        let win = won(fen, "Nxb5 Nxb5 Bxb5 Re7 h3 h6", 400);
        assert_eq!((win.win().by(), win.payoff.points()), (None, 3));
    }

    #[test]
    fn a_piece_is_not_trapped_if_a_block_saves_it_for_nothing() {
        let fen = "rn1qkb1r/1p3p2/p2ppn1p/2p3p1/2BP4/2P1PQBP/PP3PP1/RN2K2R w KQkq";
        let win = won(fen, "Qxb7 Nbd7 Nd2 Rb8 Qf3 Be7", 150);
        assert_eq!((win.tactics, win.payoff.points()), (Vec::new(), 1));
    }

    #[test]
    fn a_fork_that_wins_the_queen_comes_before_the_piece_that_it_takes() {
        let fen = "1r3rk1/3b1ppp/p1p1p3/3pP3/4n3/b1B2N2/PNP1QPPP/1K1R3R b";
        let win = won(fen, "Nxc3+ Ka1 Nxe2 Rb1 a5 h3 h6", -1200);
        assert_eq!(win.first_tactic().map(|it| it.motif.kind()), Some(MotifKind::Fork));
    }
}
