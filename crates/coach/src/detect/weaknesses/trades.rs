//! Trades that suit the opponent.

use kibitzer_rules::{Bitboard, Role};

use crate::board::activity::{ACTIVE, NOTABLE, Shade, activity};
use crate::board::{has_queen, is_ending, pawns};
use crate::detect::merits::{Subject, Trade};
use crate::facts::{TradeGain, Weakness};

/// A colour is weak if so many more of a side's pawns stand on the other one.
const ONE_SIDED_PAWNS: u32 = 3;

pub fn errors(subject: &Subject) -> Vec<Option<Weakness>> {
    let trade = Trade::of(subject);
    let offered = bishop_pair(subject).filter(|_| subject.step.victim().is_none());
    vec![
        offered,
        trade.and_then(bad_trade),
        trade.and_then(colour),
        recapture(subject),
        file(subject),
    ]
}

pub fn bishop_pair(subject: &Subject) -> Option<Weakness> {
    let Trade { given, taken, start, .. } = Trade::of(subject)?;
    let has_pair = start.board().pieces(given.color, Role::Bishop).len() == 2;
    (given.role == Role::Bishop && taken.role == Role::Knight && has_pair)
        .then_some(Weakness::LostBishopPair)
}

fn bad_trade(trade: Trade) -> Option<Weakness> {
    let gain = trade.reversed().gain().filter(|&gain| gain != TradeGain::BishopPair)?;
    Some(Weakness::BadTrade { given: trade.given, taken: trade.taken, gain })
}

/// The good bishop goes, and the enemy keeps a queen or bishop to use its squares.
fn colour(Trade { given, recapture, .. }: Trade) -> Option<Weakness> {
    let (us, end, shade) = (given.color, recapture.after, Shade::of(given.square));
    let [alike, others] = [shade.squares(), !shade.squares()].map(|it| pawns::of(end, us) & it);
    let has_bishop = |color| (end.board().pieces(color, Role::Bishop) & shade.squares()).any();
    (given.role == Role::Bishop
        && !has_bishop(us)
        && (has_bishop(!us) || has_queen(end, !us))
        && others.len() >= alike.len() + ONE_SIDED_PAWNS)
        .then_some(Weakness::WeakColour { shade })
}

fn recapture(subject: &Subject) -> Option<Weakness> {
    let reply = Trade::of(subject).filter(|_| subject.step.victim().is_some())?.recapture;
    let (was, is) = (reply.origin(), reply.mover());
    let gains = match is.role {
        Role::Pawn => false,
        Role::King => is_ending(reply.after) && is.rank() > was.rank(),
        _ if was.is_undeveloped(reply.before) => true,
        _ => activity(reply.after, is) >= ACTIVE.max(activity(subject.step.before, was) + NOTABLE),
    };
    let stays = subject.next(2).is_none_or(|next| !next.takes_on(is.square));
    (gains && stays).then(|| Weakness::HelpsRecapture { reply: reply.into(), role: is.role })
}

fn file(subject: &Subject) -> Option<Weakness> {
    let reply = Trade::of(subject).filter(|_| subject.step.victim().is_some())?.recapture;
    let (them, file) = (reply.color(), reply.mv.from().file());
    (reply.origin().role == Role::Pawn
        && pawns::on_file(reply.after, them, file).is_empty()
        && (reply.after.board().pieces(them, Role::Rook) & Bitboard::file(file)).any())
    .then(|| Weakness::OpensFile { reply: reply.into(), file })
}
