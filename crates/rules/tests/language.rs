//! Another language is one more file. This test has a process of its own, as the language is global.

use kibitzer_locales::set_language;
use kibitzer_rules::{Color, Game, Letters, Openings, Start, opening_name};

fn after(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split(' ').for_each(|text| drop(game.play(text).unwrap()));
    game
}

#[test]
fn the_rules_speak_the_language_of_a_new_file() {
    let refusal = |moves, text| after(moves).play(text).unwrap_err().message;
    let pinned = || refusal("d4 e6 c4 Bb4+ Nc3 Nf6", "Ne4");
    let broken = set_language("de", &["list-or = oder\nlist-and { $next }\n"]).unwrap_err();
    assert!(broken.to_string().starts_with("the language \"de\" cannot be used: line 2: "));
    assert!(set_language("not a tag", &[]).is_err());
    assert_eq!(pinned(), "Your knight on c3 is pinned to your king by the bishop on b4.");

    set_language("de", &[include_str!("fixtures/german.ftl")]).unwrap();
    assert_eq!(pinned(), "Dein Springer auf c3 ist durch den Läufer auf b4 gefesselt.");
    assert_eq!(
        refusal("d4 d5 Nf3 Nf6", "Nd2"),
        "Mehrere Figuren können nach d2 ziehen. Schreibe Nbd2 oder Nfd2."
    );
    Letters::German.show();
    let ambiguous = after("d4 d5 Nf3 Nf6").play("Nd2").unwrap_err();
    assert!(ambiguous.message.ends_with("Schreibe Sbd2 oder Sfd2."));
    assert_eq!(ambiguous.candidates, ["Nbd2", "Nfd2"]);
    assert_eq!(
        opening_name("Sicilian Defense: Najdorf Variation, English Attack, Anti-English"),
        "Sizilianische Verteidigung: Najdorf-Variante"
    );
    assert_eq!(opening_name("English Opening: Symmetrical"), "English Opening: Symmetrical");
    assert_eq!(after("f3 e5 g4 Qh4").outcome().unwrap().to_string(), "Schwarz gewinnt");
    let cause = |fen| Start::from_fen(fen, false).unwrap_err().cause;
    assert_eq!([cause("8"), cause("8/8")], ["sie hat nur eine Reihe", "sie hat 2 Reihen"]);

    // What the file lacks or gets wrong stays in English.
    assert_eq!(refusal("e4 e5", "Qd1"), "Your queen is already on d1.");
    let unanswered = Game::default().accept_draw(Color::White).unwrap_err();
    assert_eq!(unanswered.message, "Black has not offered a draw.");

    for tag in ["es", "de"] {
        let file = format!("{}/../../locales/{tag}/openings.ftl", env!("CARGO_MANIFEST_DIR"));
        set_language(tag, &[&std::fs::read_to_string(file).unwrap()]).unwrap();
        for english in Openings::list().lines().filter_map(|row| row.split('\t').nth(3)) {
            assert_ne!(opening_name(english), english, "{tag}");
        }
    }
}
