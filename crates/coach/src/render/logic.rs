//! The reasoning in one symbolic line. Another language has its words in `coach-logic.ftl`.

use std::fmt::Display;

use kibitzer_locales::translation;
use kibitzer_rules::{CastlingSide, Reason, Role, shown};
use tiny_sort::stable::sort_by_key;

use super::faults::{oversight_term, pressure_term};
use crate::board::PlacedPiece;
use crate::facts::{Appraisal, Fact, Flaw, Merit, Motif, Topic, Weakness, Win};
use crate::line::Step;
use crate::select::{Point, Reasons};

/// `control(centre) ∧ develop(Nf3) → prepare(O-O)`
pub fn logic(Reasons { merits, weaknesses, cost, better, .. }: &Reasons) -> String {
    let (mut outcomes, mut premises): (Vec<_>, Vec<_>) =
        merits.iter().partition(|it| is_outcome(it));
    // A tactic's symbol ends in its own outcome.
    sort_by_key(&mut premises, |point| point.topic == Topic::Tactic);
    if let Some(cost) = cost {
        premises.splice(0..0, weaknesses);
        premises.append(&mut outcomes);
        outcomes.push(cost);
    }
    let symbols =
        |points: Vec<&Point>| Vec::from_iter(points.into_iter().filter_map(point)).join(" ∧ ");
    let parts = [premises, outcomes].into_iter().map(symbols).filter(|part| !part.is_empty());
    let chain = Vec::from_iter(parts).join(" → ");
    let chain = if chain.is_empty() { term("keep", "position") } else { chain };
    in_language(&match better.as_ref().and_then(Point::step) {
        Some(better) => format!("{chain} ∴ {}", term("prefer", better.san())),
        None => chain,
    })
}

/// Each symbol is a word in camel case, or else a move, a piece or a number.
fn in_language(chain: &str) -> String {
    let is_sign = |letter: char| !letter.is_ascii_alphanumeric();
    let symbols = chain.split_inclusive(is_sign).map(|part| {
        let symbol = part.trim_end_matches(is_sign);
        if symbol.starts_with(char::is_lowercase) && symbol.chars().all(char::is_alphabetic) {
            let word = translation(&format!("logic-{symbol}"), &[]);
            word.map_or_else(|| part.into(), |word| word + &part[symbol.len()..])
        } else {
            shown(part)
        }
    });
    symbols.collect()
}

fn is_outcome(point: &Point) -> bool {
    use Merit::*;
    matches!(
        point.fact,
        Fact::Merit(Threatens { .. } | PreparesCastling { .. } | Prepares { .. } | Reroutes { .. })
    )
}

fn point(point: &Point) -> Option<String> {
    let step = point.step()?;
    let symbol = fact(&point.fact, step)?;
    Some(if point.topic == Topic::Refutation && point.excerpt.as_ref()?.ply > 0 {
        format!("{}: {symbol}", step.san())
    } else {
        symbol
    })
}

fn fact(it: &Fact, step: Step) -> Option<String> {
    let named = |(name, of)| term(name, of);
    Some(match it {
        Fact::Win(win) => {
            let result = match win {
                Win::WinsMaterial { points, .. } => format!("win(+{points})"),
                Win::ForcesMate { moves, .. } => term("mate", moves),
            };
            match win.by() {
                Some(means) => format!("{} → {result}", fact(means, step)?),
                None => result,
            }
        }
        Fact::Motif(it) => motif(it, step),
        Fact::Merit(it) => merit(it, step),
        Fact::Oversight(it) => named(oversight_term(it)),
        Fact::Pressure(it) => named(pressure_term(it)),
        Fact::Endgame(it) => named(super::endings::term(it, step)),
        Fact::Weakness(it) => weakness(it, step),
        Fact::Appraisal(Appraisal::Concedes { points, .. }) => format!("give(−{points})"),
        _ => return None,
    })
}

fn term(name: &str, of: impl Display) -> String {
    format!("{name}({of})")
}

/// `fork(Ke8, Ra8)`
fn on(name: &str, pieces: &[PlacedPiece]) -> String {
    let each = pieces.iter().map(|piece| match piece.role {
        Role::Pawn => piece.square.to_string(),
        role => format!("{}{}", role.to_char(), piece.square),
    });
    term(name, Vec::from_iter(each).join(", "))
}

fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Doubled { file } => term("doubled", file),
        Flaw::Isolated { square } => term("isolated", square),
        Flaw::Backward { square } => term("backward", square),
    }
}

fn motif(motif: &Motif, step: Step) -> String {
    use Motif::*;
    match *motif {
        Fork { ref targets } => on("fork", targets),
        Pin { front, behind, .. } => on("pin", &[front, behind]),
        Skewer { front, behind } => on("skewer", &[front, behind]),
        DiscoveredAttack { attacker, target } => on("discover", &[attacker, target]),
        HangingPiece { piece } => on("hanging", &[piece]),
        TrappedPiece { piece } => on("trap", &[piece]),
        Deflection { piece, .. } => on("deflect", &[piece]),
        SecondTarget { piece, other, .. } => on("double", &[piece, other]),
        MateAndTarget { piece, .. } => {
            on("double", &[PlacedPiece::king(step.after, piece.color), piece])
        }
        DoubleCheck { ref pieces } => on("doubleCheck", pieces),
        LastRetreat { piece, .. } => on("encircle", &[piece]),
        Overloading { piece, .. } => on("overload", &[piece]),
        RemovingDefender { piece, .. } => on("remove", &[piece]),
        Interference { piece, .. } => on("interfere", &[piece]),
        Attraction { piece, .. } => on("attract", &[piece]),
        Intermezzo { square } => term("intermezzo", square),
        Zugzwang { color } => on("zugzwang", &[PlacedPiece::king(step.after, color)]),
        SmotheredMate { king } => on("smother", &[king]),
        BackRankMate { king } => on("backRank", &[king]),
        Promotion { .. } => on("promote", &[step.mover()]),
        Mate { king } | NamedMate { king, .. } => on("checkmate", &[king]),
    }
}

fn merit(merit: &Merit, step: Step) -> String {
    use Merit::*;
    let (mover, to) = (&[step.mover()], step.to());
    match *merit {
        Draws { reason: Reason::Stalemate } => term("draw", "stalemate"),
        Draws { reason: Reason::FiftyMoves } => term("draw", 50),
        Draws { reason: Reason::ThreefoldRepetition } => term("draw", "repetition"),
        Draws { .. } => term("draw", "material"),
        PerpetualCheck { .. } => term("draw", "perpetual"),
        Threatens { ref r#move, .. } => term("threaten", r#move.san()),
        Parries { ref r#move, .. } => term("parry", r#move.san()),
        Recaptures { square } => term("recapture", square),
        Trades { .. } => term("trade", to),
        Takes { piece } => on("capture", &[piece]),
        OffersTrade { piece } => on("offer", &[piece]),
        BlocksCheck { piece } => on("block", &[piece]),
        LeavesCheck => on("evade", mover),
        Checks => on("check", mover),
        Escapes { attacker: piece, .. } | Sidesteps { piece, .. } => on("evade", &[piece]),
        Defends { piece } | Protects { piece } => on("defend", &[piece]),
        Attacks { piece } if piece.role == Role::Pawn => on("attack", &[piece]),
        Attacks { piece } => on("tempo", &[piece]),
        Presses { piece } => on("press", &[piece]),
        Unpins { piece } => on("unpin", &[piece]),
        Restrains { piece } => on("restrain", &[piece]),
        Tucks => on("tuck", mover),
        Prevents { ref r#move } => term("prevent", r#move.san()),

        GoodTrade { piece, .. } => on("trade", &[piece]),
        AvoidsTrade { role } => term("keep", role.to_char()),
        DrivesBack { piece, .. } => on("expel", &[piece]),
        PilesOn { piece } => on("attack", &[piece]),
        Pins { piece, behind } => on("pin", &[piece, behind]),
        StopsCastling { .. } | HoldsKing { .. } => term("prevent", "castling"),
        HuntsKing { king } | OpensKing { king } => on("expose", &[king]),

        Castles { .. } => on("castle", mover),
        PreparesCastling { side: CastlingSide::Kingside } => term("prepare", "O-O"),
        PreparesCastling { side: CastlingSide::Queenside } => term("prepare", "O-O-O"),
        Develops { .. } => on("develop", mover),
        Frees { ref pieces } => on("free", pieces),
        ConnectsRooks { .. } => term("connect", "rooks"),
        Controls { .. } => term("control", "centre"),
        Besieges { .. } | StartsAttack { .. } => term("attack", "king"),
        GuardsKing { king, .. } => on("defend", &[king]),
        Outpost { .. } | GoodKnight { .. } => on("outpost", mover),
        Blockades { piece } => on("blockade", &[piece]),
        OpenFile { file } | HalfOpenFile { file } => term("file", file),
        DoublesRooks { file } => term("double", file),
        SeventhRank { .. } | Invades { .. } => on("invade", mover),
        BacksPassedPawn { piece } => on("behind", &[piece]),
        Activates { .. } => on("activate", mover),
        Centralises => on("centralise", mover),
        Approaches { piece } => on("approach", &[piece]),
        Prepares { ref r#move, .. } => term("prepare", r#move.san()),
        Reroutes { square, .. } => term("prepare", square),

        OccupiesCentre => term("occupy", "centre"),
        Challenges { piece, .. } => on("break", &[piece]),
        KeepsTension => term("keep", "tension"),
        MakesPassedPawn => term("passed", to),
        PushesPassedPawn { .. } => term("push", to),
        SpoilsPawns { flaw: it, .. } => term("inflict", flaw(it)),
        Luft { square } => term("air", square),
        Denies { square, .. } => term("deny", square),
        Storms { king } => on("storm", &[king]),
        GainsSpace { .. } => term("space", to),
    }
}

fn weakness(weakness: &Weakness, step: Step) -> String {
    use Weakness::*;
    let mover = &[step.mover()];
    match *weakness {
        LoosePiece { piece, .. } => on("loose", &[piece]),
        ShutInBishop { bishop } | BadBishop { bishop, .. } => on("block", &[bishop]),
        OffsidePiece { .. } => on("offside", mover),
        PassivePiece { .. } => on("passive", mover),
        LeavesFile { file } | OpensFile { file, .. } => term("loseFile", file),
        LiftsPin { piece } | LiftsBlockade { piece, .. } => on("release", &[piece]),

        OverextendedPawn { square, .. } => term("overextend", square),
        WeakPawns { flaw: it, .. } => flaw(it),
        Hole { square, .. } => term("hole", square),
        ReleasesTension { .. } => term("lose", "tension"),
        OpensCentre => term("open", "centre"),
        GivesUpCentre { .. } => term("lose", "centre"),
        GivesPassedPawn { square, .. } => term("passed", square),

        WeakShelter { king }
        | ExposesKing { king }
        | KingInCentre { king }
        | DesertsKing { king, .. } => on("expose", &[king]),
        CastlesIntoDanger => on("expose", mover),
        WeakBackRank { .. } => term("weak", "backRank"),
        LostCastling => term("lose", "castling"),

        EarlyQueen { .. } => term("early", "queen"),
        NeglectsDevelopment { .. } | Undevelops { .. } => term("lose", "development"),
        ChasesPiece { .. } | IdleCheck { .. } | HelpsRecapture { .. } => term("lose", "tempo"),
        BadTrade { given, .. } => on("badTrade", &[given]),
        LostBishopPair => term("lose", "bishopPair"),
        WeakColour { .. } => term("weak", "colour"),
    }
}
