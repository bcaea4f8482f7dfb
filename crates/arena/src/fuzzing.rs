//! Entry points for fuzzers. None touches a file, a socket or a process, and each panics only at
//! a bug. An `Err` is the refusal that a user would get.

use std::path::Path;
use std::sync::Arc;

use kibitzer_rules::Start;
use kibitzer_rules::pgn::Reader;

use crate::Tournament;
use crate::game::{Action, ArenaGame, GameId, Host};
use crate::json::{from_json, word};
use crate::protocol::{NewGame, Report, View};
use crate::store::Ending;
use crate::tournament::environment::Environment;
use crate::tournament::players::reply::{action_in, thinking_in};
use crate::tournament::source::Source;

/// The time that each line of a game takes.
const LINE_MS: u64 = 100;
/// Both castlings, a promotion, a capture en passant and ambiguous knight moves are possible.
const RICH_POSITION: &str = "r3k2r/1P3ppp/8/3pP3/8/1N3N2/P4PPP/R3K2R w KQkq d6 0 20";
const PUZZLE: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#;";

/// Reads a new game's JSON from the first line, and an action from each further one. The side to
/// move sends it, or the other side if the line begins with a space. Returns the last FEN.
pub fn game(bytes: &[u8]) -> Result<String, String> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    // A crash in a random Chess960 start must happen again.
    fastrand::seed(0);
    let request = from_json::<NewGame>(lines.next().unwrap_or_default());
    let draft = request.and_then(|it| it.draft(Host::Server)).map_err(|it| it.message)?;
    let book = draft.book();
    let mut game = ArenaGame::new(GameId(1), Arc::new(draft.terms), 0, 0);
    let mut replayed = game.clone();
    game.play_book(&book).expect("the opening was checked");
    for line in lines {
        let turn = game.chess.position().turn();
        let color = if line.starts_with(' ') { !turn } else { turn };
        game.pass_time(game.time + LINE_MS);
        let _ = from_json::<Action>(line).and_then(|action| game.act(color, &action));
        serde_json::to_string(&View::new(&game, color, game.time)).expect("a view is JSON");
    }

    for event in game.take_unsaved() {
        replayed.apply(&event).expect("what happened can be replayed");
    }
    let report = |it: &ArenaGame| serde_json::json!(Report::new(it, game.time));
    assert_eq!((report(&replayed), Ending::of(&replayed)), (report(&game), Ending::of(&game)));
    let pgn = game.to_record().expect("every game has a PGN").to_string();
    let read = Reader::new(pgn.as_bytes()).next().expect("it is a game").expect("it is sound");
    assert_eq!(read.mainline().count(), game.ply(), "{pgn}");
    Ok(game.chess.position().fen())
}

/// Reads a tournament file as if every program and variable existed, and every book were one line.
pub fn tournament_file(bytes: &[u8]) -> Result<Tournament, String> {
    let environment = Environment {
        read_book: |path| Ok(Source::new(path, RICH_POSITION.as_bytes())),
        open_puzzles: |_| Ok(Box::new(PUZZLE.as_bytes())),
        find_program: |name, _| Some(name.into()),
        variable: |name| (!name.to_lowercase().ends_with("_proxy")).then(|| "key".into()),
        snapshot: |_| Ok(None),
    };
    let source = Source::new(Path::new("cup.toml"), bytes);
    Tournament::parse(&source, &environment).map_err(|error| format!("{error:#}"))
}

/// Reads a model's reply in a fixed position. Returns its move, or its type of action.
pub fn model_reply(bytes: &[u8]) -> Result<String, String> {
    let start = Start::read(RICH_POSITION, None).expect("it is a position");
    let (reply, position) = (String::from_utf8_lossy(bytes), start.position());
    assert!(thinking_in(&reply).is_none_or(|thinking| !thinking.is_empty()));
    let action = action_in(&reply, position).map_err(|why| why.to_string())?;
    let text = action.checked_move().expect("an action is well formed");
    Ok(text.map_or_else(|| word(action.kind), String::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_point_gets_to_the_end_of_a_sound_input() {
        let lines = br#"{"white": {"agent": "A"}, "black": {"level": 1}, "clock": {"baseMs": 999}}
{"type": "move", "move": "e4"}
{"type": "move", "move": "e4"}
 {"type": "resign"}
{"type": "move", "move": "e5"}"#;
        assert_eq!(
            game(lines).unwrap(),
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
        );
        let file = b"openings = 'lost.epd'\nplayer = [{ uci = 'lost' }, { level = 1 }]";
        assert_eq!(tournament_file(file).unwrap().files().len(), 3);
        assert_eq!(model_reply(b"Move: pawn takes d6").unwrap(), "pxd6");
    }
}
