//! Each merit as a clause, a symbol, and marks on the board.

use kibitzer_rules::{CastlingSide, File, Reason, Role};

use super::Merit;
use crate::board::{CENTRE, Man};
use crate::line::Step;
use crate::statement::Phrase;
use crate::statement::Topic::*;
use crate::words::{counted, listed};

impl Merit {
    pub fn phrase(&self, step: Step) -> Phrase {
        let (mover, to) = (step.mover(), step.to());
        let (role, me) = (mover.role, mover.symbol());
        let say = |kind, clause: &str, name: &str, of: &dyn ToString| {
            Phrase::new(kind, clause, format!("{name}({})", of.to_string())).on([to])
        };
        let at = |kind, verb: &str, name: &str, man: Man| {
            say(kind, &format!("{verb} {man}"), name, &man.symbol()).aiming(mover, man.square)
        };
        let near = |kind, verb: &str, name: &str, man: Man| {
            say(kind, &format!("{verb} {man}"), name, &man.symbol()).on([man.square])
        };
        match *self {
            Self::Draws(Reason::Stalemate) => say(Draw, "is stalemate", "draw", &"stalemate"),
            Self::Draws(Reason::FiftyMoves) => {
                say(Draw, "draws by the fifty-move rule", "draw", &50)
            }
            Self::Draws(Reason::ThreefoldRepetition) => {
                say(Draw, "draws by repetition", "draw", &"repetition")
            }
            Self::Perpetual(_) => {
                say(Draw, "holds a draw by checks that repeat the position", "draw", &"perpetual")
            }
            Self::Draws(_) => say(Draw, "leaves too little to mate with", "draw", &"material"),
            Self::Recaptures => say(Trade, &format!("takes back on {to}"), "recapture", &to),
            Self::Trades { given, taken, is_ahead } => {
                let what = match given == taken {
                    true => format!("trades {given}s"),
                    false => format!("trades the {given} for a {taken}"),
                };
                let why = if is_ahead { " while ahead in material" } else { "" };
                say(Trade, &format!("{what}{why}"), "trade", &to)
            }
            Self::Takes(victim) => near(Trade, "takes", "capture", victim),
            Self::OffersTrade(rival) => {
                say(Trade, &format!("offers a trade of {role}s"), "offer", &rival.symbol())
                    .aiming(mover, rival.square)
            }
            Self::BlocksCheck(checker) => near(Defence, "blocks the check from", "block", checker),
            Self::LeavesCheck => say(Defence, "steps out of check", "evade", &me),
            Self::Checks => say(Tempo, "gives check", "check", &me),
            Self::Escapes(by) => near(Defence, &format!("gets the {role} away from"), "evade", by),
            Self::Defends(man) => at(Defence, "defends", "defend", man),
            Self::Attacks(target) if target.role == Role::Pawn => {
                at(Tempo, "attacks", "attack", target)
            }
            Self::Attacks(target) => at(Tempo, "gains time by attacking", "tempo", target),
            Self::Presses(target) => at(Activity, "puts pressure on", "press", target),

            Self::Unpins(man) => near(Defence, "unpins", "unpin", man),
            Self::Sidesteps(by) => near(Defence, "steps out of reach of", "evade", by),
            Self::Protects(man) => at(Defence, "protects", "defend", man),
            Self::Eyes(target) => at(Activity, "takes aim at", "press", target),
            Self::Restrains(pawn) => {
                let clause =
                    format!("watches the square in front of the passed pawn on {}", pawn.square);
                say(Defence, &clause, "restrain", &pawn.square).on([pawn.square])
            }
            Self::Tucks => say(KingSafety, "tucks the king further from the centre", "tuck", &me),

            Self::Castles(shelter) => {
                let clause = match shelter.len() {
                    0 | 1 => "castles and brings the rook into play".into(),
                    pawns => format!("shelters the king behind {}", counted(pawns, "pawn")),
                };
                say(KingSafety, &clause, "castle", &me).on(shelter)
            }
            Self::PreparesCastling(side) => {
                let san = if side == CastlingSide::Kingside { "O-O" } else { "O-O-O" };
                say(KingSafety, &format!("clears the way to castle {side}"), "prepare", &san)
                    .on([step.mv.from()])
            }
            Self::Develops => say(Development, &format!("develops the {role}"), "develop", &me),
            Self::Frees(ref men) => {
                let symbols = Vec::from_iter(men.iter().map(|man| man.symbol())).join(", ");
                say(Development, &format!("opens a line for {}", listed(men)), "free", &symbols)
                    .on(men.iter().map(|man| man.square))
            }
            Self::ConnectsRooks(rooks) => {
                say(Development, "connects the rooks", "connect", &"rooks").on(rooks)
            }
            Self::Controls(squares) => {
                let clause = format!("controls {} in the centre", listed(squares));
                let phrase = say(Centre, &clause, "control", &"centre");
                squares.into_iter().fold(phrase, |phrase, square| phrase.aiming(mover, square))
            }
            Self::Besieges(squares) => {
                let clause = format!("aims at {}, next to the enemy king", listed(squares));
                let phrase = say(Attack, &clause, "attack", &"king");
                squares.into_iter().fold(phrase, |phrase, square| phrase.aiming(mover, square))
            }
            Self::Outpost => {
                let clause = format!("puts the {role} on an outpost, where no pawn can chase it");
                say(Outpost, &clause, "outpost", &me)
            }
            Self::Blockades(pawn) => {
                let clause = format!("blockades the passed pawn on {}", pawn.square);
                say(Defence, &clause, "blockade", &pawn.square).on([pawn.square])
            }
            Self::OpenFile(file) => {
                say(Activity, &format!("takes the open {file}-file"), "file", &file)
            }
            Self::HalfOpenFile(file) => {
                say(Activity, &format!("takes the half-open {file}-file"), "file", &file)
            }
            Self::Doubles(file) => {
                say(Activity, &format!("doubles the rooks on the {file}-file"), "double", &file)
            }
            Self::SeventhRank => {
                let rank = if to.rank() as u8 == 6 { "seventh" } else { "second" };
                say(Activity, &format!("invades the {rank} rank"), "invade", &me)
            }
            Self::BacksPasser(pawn) => {
                let clause = format!("puts the rook behind the passed pawn on {}", pawn.square);
                say(Activity, &clause, "behind", &pawn.square).aiming(mover, pawn.square)
            }
            Self::Mobilises { from, to } => {
                let clause = format!("widens the {role}'s scope from {from} to {to} squares");
                say(Activity, &clause, "activate", &me)
            }
            Self::Centralises => {
                say(Activity, "brings the king towards the centre", "centralise", &me)
            }
            Self::Approaches(pawn) => {
                let clause =
                    format!("brings the king closer to the passed pawn on {}", pawn.square);
                say(Activity, &clause, "approach", &pawn.square).on([pawn.square])
            }
            Self::Opposition(king) => {
                say(Activity, "takes the opposition", "oppose", &king.symbol()).on([king.square])
            }
            Self::Prepares { ref san, square } => {
                say(Plan, &format!("prepares {san}"), "prepare", san).aiming(mover, square)
            }
            Self::Reroutes(goal) => {
                say(Plan, &format!("sends the {role} towards {goal}"), "prepare", &goal)
                    .aiming(mover, goal)
            }

            Self::Occupies => say(Centre, "puts a pawn in the centre", "occupy", &"centre"),
            Self::Challenges(pawn) => {
                let kind = if CENTRE.contains(pawn.square) { Centre } else { PawnStructure };
                at(kind, "challenges", "break", pawn)
            }
            Self::MakesPasser => say(PawnStructure, "makes a passed pawn", "passed", &to),
            Self::PushesPasser => {
                let left = counted(8 - mover.rank() as u32, "step");
                let clause = format!("pushes the passed pawn, {left} from promoting");
                say(PawnStructure, &clause, "push", &to)
            }
            Self::Spoils { flaw, squares } => {
                let clause = format!("leaves {} with {}", !mover.color, flaw.words());
                say(PawnStructure, &clause, "inflict", &flaw.symbol()).on(squares)
            }
            Self::Air(square) => {
                let clause = format!("gives the king a flight square on {square}");
                say(KingSafety, &clause, "air", &square).on([square])
            }
            Self::Denies { man, square } => {
                say(Defence, &format!("keeps {man} out of {square}"), "deny", &square)
                    .aiming(man, square)
            }
            Self::Storms(king) => near(Attack, "advances a pawn on", "storm", king),
            Self::Space => {
                let wing = match to.file() {
                    File::A | File::B | File::C => "on the queenside",
                    File::D | File::E => "in the centre",
                    File::F | File::G | File::H => "on the kingside",
                };
                say(PawnStructure, &format!("gains space {wing}"), "space", &to)
            }
        }
    }
}
