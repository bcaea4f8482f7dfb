//! A scratch folder with a database, a server on it, and a game's two seats.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const KIBITZER: &str = env!("CARGO_BIN_EXE_kibitzer");

pub struct Scratch(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub json: Value,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// The rows that a mock's tournament wrote with `--jsonl`.
    pub fn requests(&self) -> Vec<Value> {
        self.read("requests.jsonl")
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("KIBITZER_DB", self.path("arena.db"));
        command.env_remove("KIBITZER_ADMIN_TOKEN").env("NO_PROXY", "*");
        command
    }

    pub fn kibitzer(&self, args: &[&str]) -> Command {
        let mut command = self.program(KIBITZER);
        command.args(args);
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        finish(&mut self.kibitzer(args))
    }

    pub fn tournament(&self, config: &str) -> Run {
        self.write("cup.toml", config);
        self.run(&["tournament", "cup.toml", "--pgn", "games.pgn", "--csv", "table.csv"])
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("arena.db")).unwrap()
    }

    #[track_caller]
    pub fn assert_verified(&self) -> u64 {
        let run = self.run(&["verify"]);
        assert_eq!((run.status, &run.json["faults"]), (Some(0), &json!([])), "{}", run.json);
        run.json["games"].as_u64().unwrap()
    }

    /// Whether the database, its log or any other file here has this text.
    pub fn holds(&self, text: &str) -> bool {
        let files = fs::read_dir(self.0.path()).unwrap().map(|it| fs::read(it.unwrap().path()));
        files.flatten().any(|bytes| memchr::memmem::find(&bytes, text.as_bytes()).is_some())
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        self.serve_by(self.kibitzer(&[]), flags)
    }

    pub fn serve_by(&self, mut command: Command, flags: &[&str]) -> Server {
        let log = fs::File::options().append(true).create(true).open(self.path("log")).unwrap();
        command.args(["serve", "--port", "0", "--no-open", "--json"]).args(flags).stderr(log);
        let mut process = Running(command.stdout(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(process.0.stdout.take().unwrap()).lines().next();
        let news: Value = serde_json::from_str(&line.expect("it starts").unwrap()).unwrap();
        let url = news["url"].as_str().unwrap().trim_end_matches('/').into();
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        Server { process, client: Client { url, agent: config.build().into() }, news }
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.arg("--json").output().unwrap();
    let (json, stderr) = (serde_json::from_slice(&output.stdout), String::from_utf8(output.stderr));
    Run { status: output.status.code(), json: json.unwrap_or_default(), stderr: stderr.unwrap() }
}

/// Dropping it is a SIGKILL.
pub struct Running(pub Child);

impl Running {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub process: Running,
    pub client: Client,
    /// What it printed when it started.
    pub news: Value,
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.json
    }

    /// "409 stale_ply"
    pub fn refusal(&self) -> String {
        format!("{} {}", self.status, self.json["error"]["code"].as_str().unwrap_or(&self.text))
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: String,
    pub tokens: [String; 2],
}

pub const WHITE: usize = 0;
pub const BLACK: usize = 1;

impl Game {
    pub fn of(created: &Value) -> Self {
        let tokens = ["w", "b"].map(|color| created["tokens"][color].as_str().unwrap_or("").into());
        Self { id: created["id"].as_str().unwrap().into(), tokens }
    }

    pub fn route(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }
}

/// Ann against Bob, unless `settings` say otherwise.
pub fn terms(settings: Value) -> Value {
    let mut terms = json!({ "white": { "agent": "Ann" }, "black": { "agent": "Bob" } });
    terms.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    terms
}

impl Client {
    /// A GET, or with a body a POST. None if the server is gone.
    pub fn attempt(
        &self,
        route: &str,
        headers: &[(&str, &str)],
        body: Option<&[u8]>,
    ) -> Option<Reply> {
        let method = if body.is_some() { "POST" } else { "GET" };
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}{route}", self.url));
        let request = headers.iter().fold(request, |it, (name, value)| it.header(*name, *value));
        let mut response = self.agent.run(request.body(body.unwrap_or_default()).unwrap()).ok()?;
        let text = response.body_mut().read_to_string().ok()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Some(Reply { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text })
    }

    pub fn attempt_as(&self, token: &str, route: &str, body: Option<&Value>) -> Option<Reply> {
        let (bearer, body) = (format!("Bearer {token}"), body.map(Value::to_string));
        self.attempt(route, &[("authorization", &bearer)], body.as_deref().map(str::as_bytes))
    }

    pub fn get(&self, route: &str) -> Reply {
        self.attempt(route, &[], None).unwrap()
    }

    pub fn post(&self, route: &str, body: impl ToString) -> Reply {
        self.attempt(route, &[], Some(body.to_string().as_bytes())).unwrap()
    }

    #[track_caller]
    pub fn create(&self, settings: Value) -> Game {
        Game::of(&self.post("/api/games", terms(settings)).ok())
    }

    pub fn view(&self, game: &Game, seat: usize, query: &str) -> Reply {
        self.attempt_as(&game.tokens[seat], &game.route(&format!("/view{query}")), None).unwrap()
    }

    pub fn act(&self, game: &Game, seat: usize, action: Value) -> Reply {
        self.attempt_as(&game.tokens[seat], &game.route("/actions"), Some(&action)).unwrap()
    }

    pub fn try_move(&self, game: &Game, seat: usize, text: &str) -> Reply {
        self.act(game, seat, json!({ "type": "move", "move": text }))
    }

    /// Plays moves by turns, White's first, and returns the last view.
    #[track_caller]
    pub fn play(&self, game: &Game, moves: &str) -> Value {
        let views =
            moves.split(' ').enumerate().map(|(ply, text)| self.try_move(game, ply % 2, text).ok());
        views.reduce(|_, last| last).unwrap()
    }

    pub fn report(&self, game: &Game) -> Value {
        self.get(&game.route("")).ok()
    }

    pub fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").text;
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}

/// Waits, far longer than it should take, for something that happens by itself.
#[track_caller]
pub fn until(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(60), "it did not happen");
        thread::sleep(Duration::from_millis(10));
    }
}

/// The row of standings with this name.
#[track_caller]
pub fn player<'a>(standings: &'a Value, name: &str) -> &'a Value {
    let mut players = standings["players"].as_array().into_iter().flatten();
    players.find(|it| it["name"] == name).unwrap_or_else(|| panic!("no {name} in {standings}"))
}

/// One field of each row.
pub fn column(rows: &[Value], pointer: &str) -> Value {
    rows.iter().map(|row| row.pointer(pointer).cloned().unwrap_or_default()).collect()
}
