//! The whole recipe in small: play, train, and search with the result.

use std::process::Command;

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
    let (status, report) = run("network a.games --out new.bin --epochs 5 --rate 0.01");
    let losses = report.lines().filter_map(|line| line.split_once("loss ")?.1.split_once(','));
    let losses = Vec::from_iter(losses.map(|(loss, _)| loss.parse::<f64>().unwrap()));
    assert!(status == 0 && losses.len() == 5 && losses[4] < losses[0], "{report}");

    assert_eq!(run("--network new.bin selfplay b.games --games 1 --nodes 50").0, 0);
    assert_eq!(run("selfplay c.games --games 1 --nodes 50").0, 0);
    let [new, usual] =
        ["b.games", "c.games"].map(|it| std::fs::read(folder.path().join(it)).unwrap());
    assert_ne!(new, usual);

    assert_eq!(run("network a.games --out new.bin --rate nan").0, 2);
    assert!(
        run("--network a.games selfplay d.games --games 1").1.contains("not a Kibitzer network")
    );
}
