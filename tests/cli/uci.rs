//! `kibitzer uci` and `kibitzer-uci`, as a GUI speaks to them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use kibitzer_rules::Position;

use crate::{answer, finish, kibitzer};

const PATIENCE: Duration = Duration::from_secs(60);
const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";

struct Gui {
    engine: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Gui {
    fn new() -> Self {
        let mut engine =
            kibitzer(&["uci"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        Self { engine, input, lines }
    }

    /// Sends `commands`, and returns everything up to and with the line that begins with `end`.
    #[track_caller]
    fn ask(&mut self, commands: &str, end: &str) -> String {
        writeln!(self.input, "{commands}").unwrap();
        let mut heard = String::new();
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect(commands);
            heard += &format!("{line}\n");
            if line.starts_with(end) {
                return heard;
            }
        }
    }

    #[track_caller]
    fn best(&mut self, commands: &str) -> String {
        last_after(&self.ask(commands, "bestmove"), "bestmove").into()
    }

    /// What is said up to `readyok`.
    #[track_caller]
    fn sync(&mut self, commands: &str) -> String {
        self.ask(&format!("{commands}\nisready"), "readyok")
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        drop(self.engine.kill().and_then(|()| self.engine.wait()));
    }
}

#[track_caller]
fn last_after<'a>(text: &'a str, key: &str) -> &'a str {
    let words = Vec::from_iter(text.split_whitespace());
    words[words.iter().rposition(|&word| word == key).expect(text) + 1]
}

/// The whole output for an input that then ends.
fn piped(input: &[u8]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer-uci"));
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_declares_its_options() {
    let heard = Gui::new().ask("uci", "uciok");
    assert!(heard.starts_with("id name Kibitzer"));
    let spins = ["Hash", "Threads", "MultiPV", "Move Overhead", "UCI_Elo", "Level", "Seed"];
    let checks = ["Ponder", "UCI_Chess960", "UCI_LimitStrength", "Named Terms"];
    for (names, kind) in [(&spins[..], "spin"), (&checks[..], "check")] {
        for name in names {
            assert!(heard.contains(&format!("option name {name} type {kind}")), "{name}");
        }
    }
}

#[test]
fn each_go_gets_one_legal_move_however_little_it_allows() {
    let limits = [
        "wtime 0 btime 0",
        "wtime -50 btime -50 winc -1",
        "wtime 1 btime 1 movestogo 1",
        "wtime 100 btime 100 movestogo 0",
        "btime 1000",
        "movetime 0",
        "movetime -1",
        "depth 0",
        "depth many",
        "nodes 0",
        "nodes 1",
        "mate 0",
        "mate 1",
        "depth 2 searchmoves",
    ];
    let heard = piped(limits.map(|limit| format!("go {limit}\n")).concat().as_bytes());
    let moves = Vec::from_iter(heard.lines().filter(|line| line.starts_with("bestmove")));
    assert_eq!(moves.len(), limits.len());
    for line in moves {
        Position::initial().parse_move(last_after(line, "bestmove")).unwrap();
    }
}

#[test]
fn an_infinite_search_is_silent_until_stop_even_when_it_has_nothing_left_to_find() {
    let mut gui = Gui::new();
    gui.ask(&format!("{MATE_IN_ONE}\ngo infinite"), "info depth 1");
    for _ in 0..50 {
        assert!(!gui.sync("").contains("bestmove"));
    }
    assert_eq!(gui.best("stop"), "a1a8");
    assert_eq!(gui.sync("stop"), "readyok\n");
}

#[test]
fn pondering_ignores_the_clock_until_ponderhit_or_stop() {
    let mut gui = Gui::new();
    for end in ["ponderhit", "stop"] {
        let heard = gui.ask("go ponder wtime 1 btime 1", "info depth 9");
        assert!(!(heard + &gui.sync("")).contains("bestmove"));
        assert!(gui.ask(end, "bestmove").contains(" ponder "));
    }
}

#[test]
fn a_stray_stop_does_not_cut_the_next_search_short() {
    let heard = Gui::new().ask("stop\nponderhit\nstop\ngo depth 9", "bestmove");
    assert_eq!(last_after(&heard, "depth"), "9");
}

#[test]
fn searchmoves_and_multipv_choose_the_lines() {
    let mut gui = Gui::new();
    let heard =
        gui.ask("setoption name MultiPV value 5\ngo searchmoves a2a3 h2h4 depth 4", "bestmove");
    let lines = heard.lines().filter(|line| line.starts_with("info depth 4"));
    let mut moves = Vec::from_iter(lines.map(|line| last_after(line, "pv")));
    assert_eq!(moves[0], last_after(&heard, "bestmove"));
    moves.sort();
    assert_eq!(moves, ["a2a3", "h2h4"]);
}

#[test]
fn mates_are_counted_in_moves_for_the_side_to_move() {
    let (mut gui, fen) = (Gui::new(), "position fen 7k/8/8/8/8/8/R4P2/1R4K1 w - - 0 1");
    assert_eq!(last_after(&gui.ask(&format!("{fen}\ngo mate 2"), "bestmove"), "mate"), "2");
    let heard = gui.ask(&format!("{fen} moves a2a7\ngo depth 5"), "bestmove");
    assert_eq!(last_after(&heard, "mate"), "-1");
}

#[test]
fn the_null_move_answers_checkmate_and_stalemate_but_not_an_unclaimed_draw() {
    let mut gui = Gui::new();
    assert_eq!(gui.best(&format!("{MATE_IN_ONE} moves a1a8\ngo depth 3")), "0000");
    assert_eq!(gui.best("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo depth 3"), "0000");
    let shuffle = " g1f3 g8f6 f3g1 f6g8".repeat(40);
    let fools_mate = format!("position startpos moves{shuffle} f2f3 e7e5 g2g4\ngo depth 3");
    assert_eq!(gui.best(&fools_mate), "d8h4");
    assert_ne!(gui.best(&format!("position startpos moves{shuffle}\ngo depth 3")), "0000");
    assert_eq!(gui.best("position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 130 99\ngo depth 3"), "a1a8");
    assert_ne!(gui.best("position fen 7k/8/8/8/8/8/8/K7 w - - 0 1\ngo depth 3"), "0000");
}

#[test]
fn castling_is_written_as_the_variant_has_it() {
    let mut gui = Gui::new();
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves O-O";
    assert_eq!(gui.best(castle), "e1g1");
    assert_eq!(gui.best(&format!("setoption name UCI_Chess960 value true\n{castle}")), "e1h1");
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let mut gui = Gui::new();
    gui.sync(MATE_IN_ONE);
    for (line, cause) in [
        ("castle", "no command \"castle\""),
        ("setoption name Hash value lots", "Hash takes a whole number"),
        ("setoption name Threads value 0", "from 1 to 256"),
        ("setoption name Level value 11", "from 1 to 10"),
        ("setoption name Ponder value maybe", "true or false"),
        ("setoption name Contempt value 9", "no option \"Contempt\""),
        ("setoption", "must follow"),
    ] {
        let heard = gui.sync(line);
        assert!(heard.starts_with("info string") && heard.contains(cause), "{heard}");
    }
    assert_eq!(gui.best("go depth 2"), "a1a8");
}

#[test]
fn after_a_bad_position_no_other_is_searched() {
    let mut gui = Gui::new();
    for (line, cause) in [
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("position startpos moves e2e4 e7e4", "move 2, \"e7e4\""),
        ("position startpos e2e4", "must follow startpos"),
        ("position", "startpos or fen"),
        (&format!("position startpos moves {}", "e2e4 ".repeat(300_000)), "at most"),
    ] {
        let heard = gui.ask(&format!("{MATE_IN_ONE}\n{line}\ngo depth 2"), "bestmove");
        assert!(heard.contains(cause) && !heard.contains("info depth"), "{heard}");
        assert_eq!(last_after(&heard, "bestmove"), "0000");
    }
    assert_eq!(gui.best(&format!("{MATE_IN_ONE}\ngo depth 2")), "a1a8");
}

#[test]
fn untidy_input_gives_the_same_move() {
    let input =
        b"\xEF\xBB\xBF position \t startpos  moves f2f3 e7e5 g2g4 \r\n\xFF\r\n\r\nGO depth 2";
    assert!(piped(input).ends_with("bestmove d8h4\n"));
}

#[test]
fn quit_and_the_end_of_input_stop_an_endless_search() {
    for input in ["go infinite\nquit\n", "go infinite\n", "go\n", "go ponder wtime 9 btime 9\n"] {
        assert_eq!(piped(input.as_bytes()).matches("bestmove").count(), 1, "{input}");
    }
}

#[test]
fn a_new_game_repeats_a_search_exactly() {
    let mut gui = Gui::new();
    let mut search = || {
        let heard = gui.ask("ucinewgame\nposition startpos moves d2d4\ngo depth 9", "bestmove");
        ["nodes", "cp", "bestmove"].map(|key| last_after(&heard, key).to_owned())
    };
    assert_eq!(search(), search());
}

#[test]
fn a_level_or_a_rating_ends_a_search_that_has_no_limit() {
    let nodes = |options: &str| {
        let heard = Gui::new().ask(&format!("{options}\ngo depth 99"), "bestmove");
        last_after(&heard, "nodes").parse::<u64>().unwrap()
    };
    let limited = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value";
    assert!(nodes("setoption name Level value 2") < nodes("setoption name Level value 7"));
    assert!(nodes(&format!("{limited} 1000")) < nodes(&format!("{limited} 2000")));
}

#[test]
fn lichess_bots_default_options_are_taken_without_its_folder_of_tables() {
    let mut gui = Gui::new();
    let declared = gui.ask("uci", "uciok");
    assert!(declared.contains("option name SyzygyPath type string default <empty>"));
    let heard = gui
        .sync("setoption name SyzygyPath value ./no  such/\nsetoption name UCI_ShowWDL value true");
    assert!(heard.starts_with("info string ./no  such/ cannot be read"), "{heard}");
    assert_eq!(gui.sync("setoption name SyzygyPath value <empty>"), "readyok\n");

    let mut wdl = |position: &str| {
        let heard = gui.ask(&format!("position {position}\ngo depth 4"), "bestmove");
        let numbers = heard.rsplit_once(" wdl ").unwrap().1.split(' ').take(3);
        Vec::from_iter(numbers.map(|it| it.parse::<u32>().unwrap()))
    };
    assert_eq!(wdl("startpos").iter().sum::<u32>(), 1000);
    assert_eq!(wdl("fen 8/4k3/8/4K3/4P3/8/8/8 b - - 0 1"), [0, 0, 1000]);
    assert_eq!(wdl("fen 8/4k3/8/4K3/8/4P3/8/8 w - - 0 1"), [1000, 0, 0]);
    assert_eq!(wdl("fen k7/8/8/PK6/8/8/8/8 w - - 0 1"), [0, 1000, 0]);
}

#[test]
fn eval_file_changes_the_network_and_a_bad_one_changes_nothing() {
    let mut gui = Gui::new();
    let mut search_with = |file: &str| {
        let said = gui.sync(&format!("setoption name EvalFile value {file}\nucinewgame"));
        let heard = gui.ask("position startpos moves e2e4 d7d5\ngo depth 6", "bestmove");
        (said, last_after(&heard, "nodes").to_string())
    };
    let (_, embedded) = search_with("<empty>");
    let (said, other) = search_with("crates/engine/tests/fixtures/network-v2.bin");
    assert_eq!(said, "readyok\n");
    assert_ne!(other, embedded);
    for (file, cause) in [("README.md", "not a Kibitzer network"), ("no such.bin", "os error 2")] {
        let (said, nodes) = search_with(file);
        assert!(said.starts_with(&format!("info string EvalFile {file}: ")), "{said}");
        assert!(said.contains(cause), "{said}");
        assert_eq!(nodes, other);
    }
    assert_eq!(search_with("<empty>").1, embedded);
}

#[test]
fn a_command_refuses_a_folder_that_has_no_tables() {
    let folder = tempfile::tempdir().unwrap();
    let run = crate::run(&["analyse", "--depth", "1", "--syzygy", folder.path().to_str().unwrap()]);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("there are no Syzygy tables"), "{}", run.stderr);
}

#[test]
fn a_levels_moves_vary_unless_there_is_a_seed() {
    let replies = |seed: u32| {
        let mut gui = Gui::new();
        let set = format!("setoption name Level value 3\nsetoption name Seed value {seed}");
        Vec::from_iter(["e2e4", "d2d4", "c2c4", "g1f3", "b2b3", "g2g3"].repeat(3).iter().map(
            |mv| {
                let heard =
                    gui.ask(&format!("{set}\nposition startpos moves {mv}\ngo"), "bestmove");
                last_after(&heard, "bestmove").to_owned()
            },
        ))
    };
    assert_eq!(replies(7), replies(7));
    assert_ne!(replies(7), replies(8));
    assert_ne!(replies(0), replies(0));
}

#[test]
fn two_threads_find_a_mate() {
    let fen = "position fen 7k/8/8/8/8/8/R7/1R4K1 w - - 0 1";
    let heard =
        Gui::new().ask(&format!("setoption name Threads value 2\n{fen}\ngo depth 8"), "bestmove");
    assert_eq!(last_after(&heard, "mate"), "2");
}

#[test]
fn both_binaries_give_one_signature_in_openbenchs_form() {
    let printed = finish(Command::new(env!("CARGO_BIN_EXE_kibitzer-uci")).arg("bench")).stdout;
    let [nodes, "nodes", _, "nps"] = Vec::from_iter(printed.split_whitespace())[..] else {
        panic!("{printed}");
    };
    assert_eq!(answer(&["bench"])["nodes"].to_string(), nodes);
}

#[test]
fn a_count_must_be_whole_but_a_clock_may_have_run_out() {
    for limit in ["depth -3", "depth 2.7", "mate -2"] {
        let said = piped(format!("go nodes 9 {limit}\n").as_bytes());
        assert!(said.contains("takes a whole number"), "{said}");
    }
    assert!(!piped(b"go wtime -20 winc 0.5\n").contains("info string"));
}
