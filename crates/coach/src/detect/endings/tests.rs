//! Each rule that promises a result is held against the tables, in every position that it covers.

use std::collections::BTreeMap;
use std::fmt::Debug;

use kibitzer_engine::{Engine, Eval, ExactResult, FiveMen, Limits, Tablebase};
use kibitzer_rules::{Bitboard, Color, File, Game, Position, Rank, Role, Square, Start};

use super::kings::{self, is_on_key_square, key_squares_of, lone_pawn};
use super::mates::mating_corners;
use super::pieces::{is_in_corner, safe_corner};
use super::races::is_uncatchable;
use super::rooks::RookAndPawn;
use super::scene::{Scene, is_rooks_pawn};
use crate::board::distance;
use crate::detect::prober::Prober;
use crate::facts::{Endgame, Opposition};
use crate::line::Line;

const ANYWHERE: Bitboard = Bitboard(!0);

fn squares(names: &str) -> Bitboard {
    names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect()
}

/// Visits each legal way to put the `men`, which are letters as in a FEN, on their squares.
fn each_position(men: &[(char, Bitboard)], turns: &str, visit: &mut dyn FnMut(&Position)) {
    place(&mut ['1'; 64], men, turns, visit);
}

fn place(
    board: &mut [char; 64],
    men: &[(char, Bitboard)],
    turns: &str,
    visit: &mut dyn FnMut(&Position),
) {
    let Some((&(man, squares), rest)) = men.split_first() else {
        let mut fen = String::with_capacity(80);
        for (at, &man) in board.iter().enumerate() {
            match fen.pop() {
                _ if at == 0 => {}
                Some(last) if at % 8 == 0 => fen.extend([last, '/']),
                Some(last @ '1'..='7') if man == '1' => {
                    fen.push((last as u8 + 1).into());
                    continue;
                }
                last => fen.extend(last),
            }
            fen.push(man);
        }
        let starts = turns.chars().map(|turn| Start::from_fen(&format!("{fen} {turn} - -"), false));
        return starts.flatten().for_each(|start| visit(start.position()));
    };
    for at in squares.into_iter().map(|square| square.index() ^ 56) {
        if board[at] == '1' {
            board[at] = man;
            place(board, rest, turns, visit);
            board[at] = '1';
        }
    }
}

/// How often a rule is applied, and where it fails.
#[derive(Default)]
struct Tally {
    said: u32,
    wrong: Vec<String>,
}

impl Tally {
    fn add(&mut self, position: &Position, holds: bool) {
        self.said += 1;
        self.wrong.extend((!holds).then(|| position.fen()));
    }

    fn check(&self, rule: &str) {
        let Self { said, wrong } = self;
        println!("{rule}: {} of {said} positions", *said as usize - wrong.len());
        let some = Vec::from_iter(wrong.iter().step_by(wrong.len() / 12 + 1));
        assert!(*said > 0 && wrong.is_empty(), "{rule}: {some:#?}");
    }
}

fn result_for(color: Color, position: &Position, result: Option<ExactResult>) -> ExactResult {
    if position.turn() == color { result.unwrap() } else { !result.unwrap() }
}

#[test]
fn the_square_and_the_key_squares_win_and_the_corner_draws() {
    let (engine, [mut square, mut keys, mut corner]) = (Engine::default(), Default::default());
    // The two colours share the files.
    for (man, files) in [('P', 0x5555_5555_5555_5555), ('p', 0xAAAA_AAAA_AAAA_AAAA)] {
        each_position(
            &[(man, Bitboard(files)), ('K', ANYWHERE), ('k', ANYWHERE)],
            "wb",
            &mut |position| {
                let pawn = lone_pawn(position).unwrap();
                let wins = || {
                    result_for(pawn.color, position, engine.exact_result(position))
                        == ExactResult::Win
                };
                if is_uncatchable(position, pawn) {
                    Tally::add(&mut square, position, wins());
                }
                if position.turn() != pawn.color && is_on_key_square(position, pawn) {
                    Tally::add(&mut keys, position, wins());
                }
                if safe_corner(position, pawn.color)
                    .is_some_and(|(it, _)| is_in_corner(position, pawn.color, it))
                {
                    Tally::add(&mut corner, position, !wins());
                }
            },
        );
    }
    square.check("outside the square");
    keys.check("on a key square");
    corner.check("in the corner");
}

#[test]
fn the_wrong_bishop_draws() {
    let (engine, mut tally) = (Engine::default(), Tally::default());
    let men = [
        ('P', Bitboard::file(File::A)),
        ('k', squares("a8 a7 b8 b7")),
        ('B', ANYWHERE),
        ('K', ANYWHERE),
    ];
    each_position(&men, "wb", &mut |position| {
        if safe_corner(position, Color::White)
            .is_some_and(|(it, _)| is_in_corner(position, Color::White, it))
        {
            tally.add(position, engine.exact_result(position) == Some(ExactResult::Draw));
        }
    });
    tally.check("the wrong bishop");
}

/// The textbook's case, in which the kings face each other just short of the key squares.
#[test]
fn the_opposition_is_named_wherever_it_decides_the_key_squares() {
    let (engine, mut tally) = (&mut Engine::default(), Tally::default());
    let prober = &Prober::new(engine);
    let pawns = Bitboard(!0 >> 32);
    each_position(&[('P', pawns), ('K', ANYWHERE), ('k', ANYWHERE)], "wb", &mut |position| {
        let pawn = lone_pawn(position).unwrap();
        for mv in position.legal_moves().into_iter().filter(|mv| mv.from() != pawn.square) {
            let line = Line::new(position, &[mv], Eval::Centipawns(0), 1);
            let [own, other] = Color::ALL.map(|color| line.end().board().king(color));
            let is_case = !is_rooks_pawn(pawn)
                && own.file() == pawn.square.file()
                && own.index() == pawn.square.index() + 8
                && other.index() == own.index() + 16;
            if is_case && !key_squares_of(pawn).contains(own) {
                let scene = Scene::new(&line, 0, prober).unwrap();
                let is_named = matches!(
                    kings::takes_opposition(&scene),
                    Some(Endgame::TakesOpposition { kind: Opposition::Direct, .. })
                );
                tally.add(position, is_named && scene.wins() == (scene.us() == Color::White));
            }
        }
    });
    tally.check("the opposition");
}

#[test]
fn bishop_and_knight_mate_a_king_from_the_centre_at_a_corner_of_the_bishops_colour() {
    let (mut engine, mut tally) = (Engine::default(), Tally::default());
    let men = [
        ('k', squares("d4 e4")),
        ('B', squares("c1 f1")),
        ('N', squares("b1 g1")),
        ('K', Bitboard::rank(Rank::Second)),
    ];
    each_position(&men, "w", &mut |position| {
        let game = Game::new(Start::from_fen(&position.fen(), false).unwrap());
        let line = engine.analyse(&game, Limits::default().depth(1), 1).lines.remove(0);
        let end = line.moves.iter().fold(*position, |it, &mv| it.after(mv));
        let bishop = position.board().by_role(Role::Bishop).first().unwrap();
        let is_near = |&corner: &Square| distance(corner, end.board().king(Color::Black)) <= 2;
        tally.add(position, end.is_checkmate() && mating_corners(bishop).iter().any(is_near));
    });
    tally.check("the bishop's corner");
}

#[test]
#[ignore = "computes tables of five men for some minutes"]
fn lucena_wins_and_philidor_draws() {
    let mut tallies = BTreeMap::<String, Tally>::new();
    let mut add = |stage: &dyn Debug, position: &Position, result| {
        let holds = FiveMen.result(position) == Some(result);
        tallies.entry(format!("{stage:?}")).or_default().add(position, holds);
    };
    let ranks = |ranks: &[u8]| Bitboard(ranks.iter().map(|rank| 0xFF << (8 * (rank - 1))).sum());
    // The other four files mirror these.
    for file in [File::A, File::B, File::C, File::D].map(Bitboard::file) {
        let pawn = (file & ranks(&[7])).first().unwrap();
        let near = |most| {
            ANYWHERE.into_iter().filter(|&it| distance(it, pawn) <= most).collect::<Bitboard>()
        };
        let defenders = [('P', pawn.into()), ('k', ANYWHERE), ('r', ANYWHERE)];
        let in_front = [('K', file & ranks(&[8])), ('R', ANYWHERE)];
        let outside = [('K', near(2) & !(file & ranks(&[8]))), ('R', near(3) & ranks(&[4, 5, 6]))];
        for attackers in [in_front, outside] {
            each_position(&[&attackers[..], &defenders].concat(), "b", &mut |position| {
                let stage = RookAndPawn::of(position, Color::White).unwrap().lucena(position);
                stage.iter().for_each(|stage| add(stage, position, ExactResult::Loss));
            });
        }
        let attackers =
            [('P', file & ranks(&[4, 5, 6])), ('K', !ranks(&[6, 7, 8])), ('R', ANYWHERE)];
        let defenders = [('k', file & ranks(&[7, 8])), ('r', ranks(&[1, 2, 6]))];
        each_position(&[&attackers[..], &defenders].concat(), "w", &mut |position| {
            let stage = RookAndPawn::of(position, Color::White).unwrap().philidor(position);
            stage.iter().for_each(|stage| add(stage, position, ExactResult::Draw));
        });
    }
    tallies.iter().for_each(|(stage, tally)| tally.check(stage));
}
