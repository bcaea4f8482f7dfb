//! One `[[player]]` of the tournament file.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use kibitzer_engine::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toml::Spanned;

use super::machine::Machine;
use super::players::{Endpoint, Launch, Model, Prompts, UciEngine};
use super::source::Source;
use super::version::Version;
use crate::limits;
use crate::protocol::{check_max_illegal, check_player_name, level};
use crate::table::Seat;

const USUAL_TIMEOUT: Duration = Duration::from_secs(60);
/// A reasoning model may think for minutes.
const MODEL_TIMEOUT: Duration = Duration::from_secs(600);
const USUAL_PATIENCE: Duration = Duration::from_secs(300);
const MODEL_ILLEGAL_MOVES: u32 = 5;

const KINDS: [&str; 5] = ["level", "random", "uci", "program", "model"];
/// Each other key, and the kinds of player that take it.
const KEYS: [(&str, &[&str]); 13] = [
    ("name", &["random", "uci", "program", "model"]),
    ("timeout", &["uci", "program", "model"]),
    ("legal_moves", &["program", "model"]),
    ("max_illegal", &["program", "model"]),
    ("options", &["uci"]),
    ("go", &["uci"]),
    ("url", &["model"]),
    ("key_env", &["model"]),
    ("patience", &["model"]),
    ("system", &["model"]),
    ("prompt", &["model"]),
    ("retry_prompt", &["model"]),
    ("parameters", &["model"]),
];
/// Changing these changes no game, so a tournament resumes across it.
const INCIDENTAL_KEYS: [&str; 4] = ["timeout", "url", "key_env", "patience"];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table headed [[player]]")]
pub struct WrittenPlayer {
    name: Option<Spanned<String>>,
    level: Option<Spanned<u64>>,
    random: Option<Spanned<bool>>,
    uci: Option<Spanned<Words>>,
    program: Option<Spanned<Words>>,
    model: Option<Spanned<String>>,
    timeout: Option<Spanned<f64>>,
    legal_moves: Option<bool>,
    max_illegal: Option<Spanned<u64>>,
    options: Option<Spanned<BTreeMap<String, Value>>>,
    go: Option<Spanned<String>>,
    url: Option<Spanned<String>>,
    key_env: Option<Spanned<String>>,
    patience: Option<Spanned<f64>>,
    system: Option<Spanned<String>>,
    prompt: Option<Spanned<String>>,
    retry_prompt: Option<Spanned<String>>,
    parameters: Option<Spanned<Map<String, Value>>>,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a command, as text or as a list of words")]
enum Words {
    Line(String),
    List(Vec<String>),
}

#[derive(Debug)]
pub struct Entrant {
    pub seat: Seat,
    pub kind: Kind,
    /// For a move without a clock, and for an engine to start.
    pub timeout: Duration,
    pub version: Version,
}

#[derive(Debug)]
pub enum Kind {
    Level(Level),
    Random,
    Uci(UciEngine),
    Program(Launch),
    Model(Box<Model>),
}

struct Reading<'a> {
    source: &'a Source,
    machine: &'a Machine,
    player: &'a WrittenPlayer,
    span: Range<usize>,
    /// The variables that hold models' keys, which no program is to inherit.
    secrets: &'a [String],
}

impl WrittenPlayer {
    pub fn key_variable(&self) -> Option<String> {
        self.key_env.as_ref().map(|name| name.get_ref().clone())
    }
}

impl Entrant {
    pub fn new(
        source: &Source,
        machine: &Machine,
        written: &Spanned<WrittenPlayer>,
        secrets: &[String],
    ) -> anyhow::Result<Self> {
        let (player, span) = (written.get_ref(), written.span());
        let reading = Reading { source, machine, player, span, secrets };
        let mut given: Map<_, _> = serde_json::from_value(json!(player))?;
        given.retain(|_, value| !value.is_null());
        reading.check_keys(&given)?;
        given.retain(|key, _| !INCIDENTAL_KEYS.contains(&key.as_str()));

        let usual = if player.model.is_some() { MODEL_TIMEOUT } else { USUAL_TIMEOUT };
        let timeout = reading.seconds(&player.timeout, usual)?;
        let kind = reading.kind(timeout)?;
        let mut seat = reading.seat(&kind)?;
        let version = reading.version(json!([given, seat.anchor.map(|it| it.ladder)]), &kind)?;
        seat.version = (!matches!(kind, Kind::Level(_) | Kind::Random)).then(|| version.label());
        Ok(Self { seat, kind, timeout, version })
    }
}

impl Kind {
    /// The paths that its command and its options may name, each once.
    pub fn files(&self) -> Vec<PathBuf> {
        let (launch, options) = match self {
            Self::Uci(engine) => (&engine.launch, &engine.options[..]),
            Self::Program(launch) => (launch, &[][..]),
            _ => return Vec::new(),
        };
        let (values, mut seen) =
            (options.iter().map(|(_, it)| launch.folder.join(it)), HashSet::new());
        launch.files().chain(values).filter(|path| seen.insert(path.clone())).collect()
    }
}

impl Reading<'_> {
    fn check_keys(&self, given: &Map<String, Value>) -> anyhow::Result<()> {
        let mut kinds = KINDS.into_iter().filter(|&kind| given.contains_key(kind));
        let (Some(kind), None) = (kinds.next(), kinds.next()) else {
            let rule = format!("a player has exactly one of these keys: {}", KINDS.join(", "));
            return Err(self.source.mistake(self.span.clone(), rule));
        };
        let is_stray =
            |(key, kinds): &(_, &[_])| given.contains_key(*key) && !kinds.contains(&kind);
        KEYS.into_iter().find(is_stray).map_or(Ok(()), |(key, _)| {
            let cause = format!("this player has `{kind}`, and so takes no `{key}`");
            Err(self.source.mistake(self.span.clone(), cause))
        })
    }

    fn kind(&self, timeout: Duration) -> anyhow::Result<Kind> {
        let Self { source, player, .. } = self;
        Ok(if let Some(number) = &player.level {
            let level = level(*number.get_ref());
            Kind::Level(
                level.ok_or_else(|| source.mistake(number.span(), "levels go from 1 to 10"))?,
            )
        } else if let Some(command) = &player.uci {
            Kind::Uci(self.engine(self.launch(command)?)?)
        } else if let Some(command) = &player.program {
            Kind::Program(self.launch(command)?)
        } else if let Some(model) = &player.model {
            Kind::Model(Box::new(self.model(model.get_ref(), timeout)?))
        } else if let Some(random) = player.random.as_ref().filter(|it| !it.get_ref()) {
            return Err(source.mistake(random.span(), "random can only be true"));
        } else {
            Kind::Random
        })
    }

    fn version(&self, settings: Value, kind: &Kind) -> anyhow::Result<Version> {
        let files = kind.files().into_iter().filter_map(|path| {
            let unread = |error| format!("cannot read {}: {error}", path.display());
            let snapshot = (self.machine.snapshot)(&path);
            snapshot
                .map_err(|error| self.source.mistake(self.span.clone(), unread(error)))
                .transpose()
        });
        Ok(Version { settings, files: files.collect::<Result<_, _>>()? })
    }

    fn seat(&self, kind: &Kind) -> anyhow::Result<Seat> {
        let (usual_name, max_illegal) = match kind {
            Kind::Level(level) => return Ok(Seat::of_level(*level)),
            Kind::Random => ("Random".into(), None),
            Kind::Uci(engine) => (engine.launch.title(), None),
            Kind::Program(launch) => (launch.title(), Some(0)),
            Kind::Model(model) => (model.name.clone(), Some(MODEL_ILLEGAL_MOVES)),
        };
        let usual = Spanned::new(self.span.clone(), usual_name);
        let name = self.player.name.as_ref().unwrap_or(&usual);
        check_player_name(name.get_ref()).map_err(|why| self.source.mistake(name.span(), why))?;
        let allowance = self.player.max_illegal.as_ref().map(|most| {
            check_max_illegal(*most.get_ref())
                .map_err(|rule| self.source.mistake(most.span(), format!("max_illegal {rule}")))
        });
        Ok(Seat {
            sees_legal_moves: self.player.legal_moves.unwrap_or(max_illegal.is_some()),
            max_illegal: allowance.transpose()?.or(max_illegal).or(Some(0)),
            ..Seat::named(name.get_ref())
        })
    }

    fn launch(&self, command: &Spanned<Words>) -> anyhow::Result<Launch> {
        let mistake = |cause: String| self.source.mistake(command.span(), cause);
        let words = match command.get_ref() {
            Words::Line(line) => {
                shell_words::split(line).map_err(|why| mistake(why.to_string()))?
            }
            Words::List(words) => words.clone(),
        };
        let (name, arguments) = words.split_first().ok_or_else(|| mistake("no command".into()))?;
        let folder = std::path::absolute(self.source.folder())?;
        let program = (self.machine.find_program)(name, &folder).ok_or_else(|| {
            mistake(format!(
                "there is no program {name:?} that can be run. One beside this file is written as \
                 ./NAME, and a script after its interpreter"
            ))
        })?;
        Ok(Launch { program, arguments: arguments.into(), folder, secrets: self.secrets.into() })
    }

    fn engine(&self, launch: Launch) -> anyhow::Result<UciEngine> {
        let on_one_line = |text: String, span| match text.contains(char::is_control) {
            true => Err(self.source.mistake(span, "this must be one line of text")),
            false => Ok(text),
        };
        let span = self.player.options.as_ref().map_or(self.span.clone(), Spanned::span);
        let options = self.player.options.iter().flat_map(Spanned::get_ref).map(|(name, value)| {
            let value = value.as_str().map_or_else(|| value.to_string(), String::from);
            Ok((on_one_line(name.clone(), span.clone())?, on_one_line(value, span.clone())?))
        });
        let go = self.player.go.as_ref().map(|go| on_one_line(go.get_ref().clone(), go.span()));
        let (options, go) = (options.collect::<anyhow::Result<_>>()?, go.transpose()?);
        Ok(UciEngine { launch, options, go, place: self.source.place(span) })
    }

    fn model(&self, name: &str, timeout: Duration) -> anyhow::Result<Model> {
        let Self { source, player, .. } = self;
        let url = player.url.as_ref().ok_or_else(|| {
            let need = r#"a model needs its endpoint, as in url = "http://localhost:8080/v1""#;
            source.mistake(self.span.clone(), need)
        })?;
        let key = player.key_env.as_ref().map(|variable| {
            let key = (self.machine.variable)(variable.get_ref()).map(|key| key.trim().to_owned());
            // It is not quoted, in case the key itself was written there.
            let cause = "key_env names an environment variable that is not set";
            key.filter(|key| !key.is_empty()).ok_or_else(|| source.mistake(variable.span(), cause))
        });
        let endpoint =
            Endpoint::new(url.get_ref(), key.transpose()?, timeout, self.machine.variable)
                .map_err(|why| source.mistake(url.span(), why))?;

        let mut prompts = Prompts::default();
        let written = [
            ("system", &player.system),
            ("prompt", &player.prompt),
            ("retry", &player.retry_prompt),
        ];
        for (name, text) in written.into_iter().filter_map(|(name, it)| Some((name, it.as_ref()?)))
        {
            prompts.set(name, text.get_ref()).map_err(|why| source.mistake(text.span(), why))?;
        }
        let is_ours = |key: &String| ["model", "messages", "stream"].contains(&key.as_str());
        if let Some(table) =
            player.parameters.as_ref().filter(|it| it.get_ref().keys().any(is_ours))
        {
            return Err(
                source.mistake(table.span(), "model, messages and stream cannot be set here")
            );
        }
        let parameters = player.parameters.clone().map(Spanned::into_inner).unwrap_or_default();
        let patience = self.seconds(&player.patience, USUAL_PATIENCE)?;
        Ok(Model { name: name.into(), endpoint, prompts, parameters, patience })
    }

    fn seconds(&self, value: &Option<Spanned<f64>>, usual: Duration) -> anyhow::Result<Duration> {
        let Some(value) = value else { return Ok(usual) };
        let rule = format!("expected seconds, above 0 and up to {}", limits::TIMEOUT_SECONDS);
        let fits = *value.get_ref() > 0.0 && *value.get_ref() <= limits::TIMEOUT_SECONDS;
        let duration = fits.then(|| Duration::from_secs_f64(*value.get_ref()));
        duration.ok_or_else(|| self.source.mistake(value.span(), rule))
    }
}
