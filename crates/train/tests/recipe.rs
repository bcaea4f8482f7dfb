//! The whole recipe in small: play, train, and search with the result.

use std::process::Command;

use kibitzer_engine::tuning::nnue::file::Weights;

#[test]
fn a_network_trained_from_nothing_learns_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer-train"));
        let done = command.args(line.split(' ')).current_dir(&folder).output().unwrap();
        (
            done.status.code().unwrap(),
            String::from_utf8([done.stdout, done.stderr].concat()).unwrap(),
        )
    };
    assert_eq!(run("selfplay a.games --games 4 --nodes 50 --named-terms").0, 0);
    let (status, report) =
        run("network a.games --out new.bin --epochs 5 --rate 0.01 --neurons 128 --king-buckets 3");
    let losses = report.lines().filter_map(|line| line.split_once("loss ")?.1.split_once(','));
    let losses = Vec::from_iter(losses.map(|(loss, _)| loss.parse::<f64>().unwrap()));
    assert!(status == 0 && losses.len() == 5 && losses[4] < losses[0], "{report}");

    assert_eq!(run("--network new.bin selfplay b.games --games 1 --nodes 50").0, 0);
    assert_eq!(run("selfplay c.games --games 1 --nodes 50").0, 0);
    let [new, usual] =
        ["b.games", "c.games"].map(|it| std::fs::read(folder.path().join(it)).unwrap());
    assert_ne!(new, usual);

    let header = &std::fs::read(folder.path().join("new.bin")).unwrap()[8..21];
    assert_eq!(header, [1, 0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 2, 2]);

    assert_eq!(
        run("network a.games --from new.bin --out wide.bin --neurons 256 --epochs 1 --step 4").0,
        0
    );
    let wide = Weights::decode(&std::fs::read(folder.path().join("wide.bin")).unwrap()).unwrap();
    assert_eq!((wide.hidden, wide.inputs()), (256, 3 * 768));
    assert!(wide.rows[..wide.inputs() * wide.hidden].iter().all(|weight| weight % 4 == 0));

    assert!(run("network a.games --out new.bin --neurons 100").1.contains("multiple of 128"));
    assert_eq!(run("network a.games --out new.bin --rate nan").0, 2);
    assert!(
        run("--network a.games selfplay d.games --games 1").1.contains("not a Kibitzer network")
    );
}

#[test]
fn rated_games_become_examples_and_measure_the_model_of_human_moves() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer-train"));
        let done = command.args(line.split(' ')).current_dir(&folder).output().unwrap();
        String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
    };
    let moves = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5+ c6 dxc6 bxc6 *";
    let tags = "[WhiteElo \"1500\"] [BlackElo \"1500\"] [TimeControl \"300+0\"]";
    std::fs::write(folder.path().join("rated.pgn"), format!("{tags}\n{moves}\n\n{moves}")).unwrap();
    std::fs::write(folder.path().join("unrated.pgn"), moves).unwrap();

    assert!(run("human examples rated.pgn --out a").starts_with("14 examples"));
    assert!(run("human examples unrated.pgn --out b").contains("no game with both ratings"));
    let score = run("human score rated.pgn --all");
    let all = score.lines().find(|line| line.starts_with("all ")).unwrap();
    assert_eq!(Vec::from_iter(all.split_whitespace())[1..3], ["4", "100.0%"]);
    assert!(run("human score rated.pgn --model rated.pgn").contains("not a model of human moves"));
}
