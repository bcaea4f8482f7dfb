//! The hand-crafted evaluation's terms: they add up, know no colour, and mean what they are called.

mod common;

use common::{game, random_games};
use kibitzer_engine::{Breakdown, Term};
use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::{Position, Start};

fn breakdown(fen: &str) -> Breakdown {
    Breakdown::of(game(fen, "").position())
}

/// The same position with the colours swapped.
fn mirrored(position: &Position) -> Position {
    let fen = position.fen();
    let fields = Vec::from_iter(fen.split(' '));
    let swap = |it: char| {
        if it.is_uppercase() { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() }
    };
    let [ranks, rights] = [fields[0], fields[2]].map(|it| String::from_iter(it.chars().map(swap)));
    let ranks = Vec::from_iter(ranks.split('/').rev()).join("/");
    let turn = if fields[1] == "w" { "b" } else { "w" };
    *Start::from_fen(&format!("{ranks} {turn} {rights} -"), true).unwrap().position()
}

#[test]
fn the_terms_add_up_and_favour_neither_colour() {
    random_games(30, |game| {
        let position = game.position();
        let (terms, mirror) = (Breakdown::of(position), Breakdown::of(&mirrored(position)));
        let leads = Term::ALL.iter().map(|&term| terms.get(term, White) - terms.get(term, Black));
        let rounding = (leads.sum::<i32>() - terms.total()).abs();
        assert!(rounding <= Term::ALL.len() as i32, "{}", position.fen());
        assert_eq!(terms.total(), -mirror.total(), "{}", position.fen());
        for &term in Term::ALL {
            assert_eq!(terms.get(term, White), mirror.get(term, Black), "{term:?}");
        }
    });
}

#[test]
fn each_term_prefers_what_its_name_says() {
    #[rustfmt::skip]
    let better_and_worse = [
        (Term::Material, "4k3/pp6/8/8/8/8/PP6/R3K3", "4k3/pp6/8/8/8/8/PP6/B3K3"),
        (Term::Placement, "4k3/pp6/8/8/3N4/8/PP6/4K3", "4k3/pp6/8/8/8/8/PP6/4K2N"),
        (Term::Mobility, "4k3/pp6/8/8/3B4/8/1P1P4/4K3", "4k3/pp6/8/8/8/8/1P1P4/2B1K3"),
        (Term::Centre, "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/P6P/8/1PPPPPP1/RNBQKBNR"),
        (Term::PawnStructure, "4k3/ppp5/8/8/8/8/PPP5/4K3", "4k3/ppp5/8/8/8/P7/P1P5/4K3"),
        (Term::PassedPawns, "7k/p7/3P4/8/8/8/P7/4K3", "7k/p7/8/8/8/3P4/P7/4K3"),
        (Term::OpenLines, "r2q1rk1/ppp5/8/8/8/8/5PPP/R2Q1RK1", "r2q1rk1/ppp5/8/8/8/8/PPP5/R2Q1RK1"),
        (Term::KingAttackers, "rnbq1rk1/ppp2ppp/8/8/8/8/PPP2PPP/RNBQ1RK1", "r4rk1/ppp2ppp/3b4/8/6nq/8/PPP2PPP/RNBQ1RK1"),
        (Term::PawnShelter, "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1", "r2q1rk1/ppp2ppp/8/5PPP/8/8/PPP5/R2Q1RK1"),
        (Term::SafeChecks, "rn1q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/RNQ2RK1", "r2q1rk1/ppp2ppp/8/8/5n2/8/PPP2PPP/RNQ2RK1"),
        (Term::Threats, "4k3/pp6/2r1n3/3P4/2P5/8/8/R3K3", "4k3/pp6/2r1n3/8/2PP4/8/8/R3K3"),
        (Term::Outposts, "r3k3/pp3p2/3p4/3Np3/4P3/8/PP6/R3K3", "r3k3/pp3p2/3p4/4p3/4P3/2N5/PP6/R3K3"),
        (Term::RookFiles, "r3k3/pp6/8/8/8/8/PP6/3RK3", "r3k3/pp6/8/8/8/8/PP6/R3K3"),
        (Term::Ending, "4k3/4b3/8/p7/P1P5/1P6/3B4/4K3", "4k3/3b4/8/p7/P1P5/1P6/3B4/4K3"),
    ];
    for (term, better, worse) in better_and_worse {
        let [better, worse] =
            [better, worse].map(|it| breakdown(&format!("{it} w")).get(term, White));
        assert!(better > worse, "{term:?}: {better} and {worse}");
    }
}

#[test]
fn an_ending_that_cannot_be_won_is_near_level() {
    for fen in ["4k3/8/8/8/8/8/8/1N2K1N1 w", "4k3/4b3/8/8/8/8/8/R3K3 w", "4k3/p7/8/8/8/8/8/1N2K3 w"]
    {
        assert!(breakdown(fen).total() < 80, "{fen}");
    }
    assert!(breakdown("4k3/8/8/8/8/8/8/R3K3 w").total() > 400);
}
