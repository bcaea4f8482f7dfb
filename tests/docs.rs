//! The README and the docs: their links lead somewhere, and their commands run.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

const KIBITZER: &str = env!("CARGO_BIN_EXE_kibitzer");
const GAME: &str = "[White \"Anna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
/// How the docs start each of our programs.
const PROGRAMS: [(&str, &str); 5] = [
    ("cargo run --release -p kibitzer-train -- ", "kibitzer-train"),
    ("cargo run --release -- ", "kibitzer"),
    ("cargo xtask ", "xtask"),
    ("kibitzer-train ", "kibitzer-train"),
    ("kibitzer ", "kibitzer"),
];

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md".into()]).filter(|it| it.extension().unwrap() == "md");
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target = fs::read(target).unwrap_or_else(|_| panic!("{page:?}: {link}"));
            let target = String::from_utf8_lossy(&target);
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(
                heading.is_empty() || headings.any(|it| anchor(it) == heading),
                "{page:?}: {link}"
            );
        }
    }
}

#[test]
#[ignore = "needs the developers' programs, which `cargo xtask test` builds"]
fn every_command_that_is_named_has_its_flags() {
    let mut checked = 0;
    for (page, text) in pages() {
        let spans = text.split("```").enumerate().flat_map(|(place, part)| match place % 2 {
            0 => Vec::from_iter(part.split('`').skip(1).step_by(2)),
            _ => part.lines().map(|line| line.trim_start_matches("$ ")).collect(),
        });
        for span in spans {
            let started = |(start, program)| Some((program, span.strip_prefix(start)?));
            let Some((program, rest)) = PROGRAMS.into_iter().find_map(started) else { continue };
            let words =
                Vec::from_iter(rest.split([' ', '\n', '[', ']']).take_while(|&it| it != "#"));
            let is_name =
                |word: &&&str| word.starts_with(char::is_lowercase) && !word.contains(['.', '/']);
            let names = Vec::from_iter(words.iter().take_while(is_name).take(2));
            let help = (0..=names.len()).map(|count| {
                let mut command = Command::new(Path::new(KIBITZER).with_file_name(program));
                let done = command.args(&names[..count]).arg("--help").output().unwrap();
                assert!(done.status.success(), "{page:?}: {span}");
                String::from_utf8(done.stdout).unwrap()
            });
            let help = String::from_iter(help);
            for flag in words.iter().filter(|word| word.starts_with("--")) {
                assert!(
                    help.split([' ', '\n']).any(|it| it == *flag),
                    "{page:?}: {flag} in {span}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");
}

/// A reader's folder, with the files that the examples name, and a server that has no games yet.
struct Sandbox {
    folder: tempfile::TempDir,
    server: Child,
    url: String,
    token: String,
}

impl Sandbox {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("examples")).unwrap();
        for example in fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path()) {
            fs::copy(&example, folder.path().join(&example)).unwrap();
        }
        for name in ["games.pgn", "old.pgn", "untidy.pgn"] {
            fs::write(folder.path().join(name), GAME).unwrap();
        }
        fs::create_dir(folder.path().join("club")).unwrap();
        fs::write(folder.path().join("club/games.pgn"), GAME.replace("Qh4", "Dh4")).unwrap();
        let mut serve = Command::new(KIBITZER);
        serve.args("serve --json --no-open --port 0 --log off --db arena.db".split(' '));
        let mut server = serve.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let said: serde_json::Value = serde_json::from_str(&line).unwrap();
        let url = said["url"].as_str().unwrap().trim_end_matches('/').into();
        Self { folder, server, url, token: "TOKEN".into() }
    }

    /// Whether the command succeeded, and all that it printed.
    fn run(&mut self, command: &str) -> (bool, String) {
        let command = command
            .replace("localhost:6464", &self.url)
            .replace("agent.py", &format!("agent.py {}", self.url))
            .replace("curl ", "curl --silent --fail-with-body --noproxy '*' ")
            .replace("TOKEN", &self.token);
        let script = format!("kibitzer() {{ \"$0\" \"$@\"; }}; exec 2>&1; {command}");
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", &script, KIBITZER]).env("KIBITZER_DB", "arena.db");
        bash.env("KIBITZER_STORE", "learning.db");
        let done = bash.current_dir(&self.folder).output().unwrap();
        let said = String::from_utf8(done.stdout).unwrap();
        if let Some((_, rest)) = said.split_once(r#""tokens":{"w":""#) {
            self.token = rest.split('"').next().unwrap().into();
        }
        (done.status.success(), said.replace(&self.token, "TOKEN"))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        drop(self.server.kill().and_then(|()| self.server.wait()));
    }
}

#[test]
#[ignore = "needs bash, curl and Python"]
fn the_examples_run_and_print_what_is_shown() {
    let is_quick = |command: &str| {
        ["kibitzer ", "curl ", "cat ", "python3 examples/"].iter().any(|it| command.starts_with(it))
            && !command.starts_with("kibitzer serve")
            // It needs a model's server. `tests/arena/model.rs` plays it against a mock.
            && !command.contains("examples/model.toml")
    };
    let mut ran = 0;
    for (page, text) in pages() {
        for block in text.split("```").skip(1).step_by(2) {
            let steps = match block.split_once('\n').unwrap() {
                ("sh", lines) => Vec::from_iter(lines.lines().map(|line| (line, ""))),
                ("console", lines) => {
                    lines.split("$ ").skip(1).map(|step| step.split_once('\n').unwrap()).collect()
                }
                _ => continue,
            };
            let mut sandbox = Sandbox::new();
            for (command, shown) in steps.into_iter().filter(|(command, _)| is_quick(command)) {
                let (has_succeeded, said) = sandbox.run(command);
                assert_eq!(
                    has_succeeded,
                    !shown.starts_with("error"),
                    "{page:?}: {command}\n{said}"
                );
                for part in shown.split(['\n', '…']) {
                    assert!(said.contains(part), "{page:?}: {command}\n{said}");
                }
                ran += 1;
            }
        }
    }
    assert!(ran > 10, "{ran}");
}
