//! What every command has in common: exit status, streams and colour.

use crate::{answer, finish, kibitzer, run};

#[test]
fn wrong_usage_exits_with_2_and_leaves_standard_output_empty() {
    for line in [
        "castle",
        "position --colour",
        "perft",
        "perft deep --json",
        "perft 2 --threads 0",
        "analyse --depth 0",
        "analyse --lines 0",
        "analyse --depth 2 --nodes 100",
        "serve --port 65536",
        "site",
    ] {
        let run = run(&line.split(' ').collect::<Vec<_>>());
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{line}");
        assert!(run.stderr.starts_with("error: "), "{line}: {}", run.stderr);
    }
}

#[test]
fn refused_input_exits_with_1_and_is_explained_on_standard_error() {
    let run = run(&["position", "Nd2"]);
    assert_eq!((run.status, &*run.stdout), (Some(1), ""));
    assert_eq!(
        run.stderr,
        "error: Your knight on b1 cannot go to d2: your own pawn stands there. (FIDE article 3.1)\n"
    );
}

#[test]
fn each_commands_help_has_an_example() {
    let help = run(&["--help"]).stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()));
    assert!(commands.len() > 15 && help.contains("Examples:"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = run(&[command, "--help"]).stdout;
        let (_, examples) = help.split_once("Example").expect(command);
        assert!(examples.contains("kibitzer") && examples.contains(command), "{help}");
    }
}

#[test]
fn both_programs_have_man_pages_and_a_shell_completes_the_commands() {
    let folder = tempfile::tempdir().unwrap();
    answer(&["manual", folder.path().to_str().unwrap()]);
    let page = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(page("kibitzer-review.1").contains("kibitzer review games.pgn"));
    assert!(page("kibitzer-uci.1").contains("bench"));

    let script = run(&["completions", "bash"]).stdout;
    let typed = "COMP_WORDS=(kibitzer review --ht); COMP_CWORD=2; _kibitzer kibitzer --ht review";
    if cfg!(target_os = "linux") {
        let script = format!("{script}\n{typed}; echo ${{COMPREPLY[@]}}");
        assert_eq!(
            finish(std::process::Command::new("bash").args(["-c", &script])).stdout,
            "--html\n"
        );
    }
}

#[test]
fn json_may_be_asked_for_before_the_command() {
    let before: serde_json::Value =
        serde_json::from_str(&run(&["--json", "position"]).stdout).unwrap();
    assert_eq!(before, answer(&["position"]));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = finish(kibitzer(&["perft", "2", "--divide"]).stdout(writer));
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
}

#[test]
fn colour_stays_out_of_pipes_and_json_and_yields_to_no_color() {
    let is_coloured = |args: &[&str], variables: &[&str]| {
        let variables = variables.iter().map(|name| (name, "1"));
        finish(kibitzer(args).envs(variables)).stdout.contains('\x1b')
    };
    assert!(!is_coloured(&["position"], &[]));
    assert!(is_coloured(&["position"], &["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["position"], &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured(&["position", "--json"], &["CLICOLOR_FORCE"]));
}
