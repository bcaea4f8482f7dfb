//! One `[[player]]` of the tournament file.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toml::Spanned;

use super::environment::Environment;
use super::players::{CommandLine, CutOff, Endpoint, Model, Prices, Prompts, Secrets, UciEngine};
use super::source::Source;
use super::version::Version;
use crate::game::{Bot, Seat};
use crate::limits;
use crate::protocol::{check_max_illegal, check_player_name};

const USUAL_TIMEOUT: Duration = Duration::from_secs(60);
/// A reasoning model may think for minutes.
const MODEL_TIMEOUT: Duration = Duration::from_secs(600);
const USUAL_PATIENCE: Duration = Duration::from_secs(300);
const MODEL_ILLEGAL_MOVES: u32 = 5;

const KINDS: [&str; 6] = ["level", "rating", "random", "uci", "program", "model"];
/// Each other key, and the kinds of player that take it.
const KEYS: [(&str, &[&str]); 15] = [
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
    ("prices", &["model"]),
    ("cut_off", &["model"]),
];
/// Changing these changes no game, so a tournament resumes across it.
const INCIDENTAL_KEYS: [&str; 5] = ["timeout", "url", "key_env", "patience", "prices"];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table headed [[player]]")]
pub struct WrittenPlayer {
    name: Option<Spanned<String>>,
    level: Option<Spanned<u64>>,
    rating: Option<Spanned<u64>>,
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
    prices: Option<Spanned<Prices>>,
    cut_off: Option<CutOff>,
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
    Bot(Bot),
    Uci(UciEngine),
    Program(CommandLine),
    Model(Box<Model>),
}

struct Reading<'a> {
    source: &'a Source,
    environment: &'a Environment,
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
        environment: &Environment,
        written: &Spanned<WrittenPlayer>,
        secrets: &[String],
    ) -> anyhow::Result<Self> {
        let (player, span) = (written.get_ref(), written.span());
        let reading = Reading { source, environment, player, span, secrets };
        let mut given: Map<_, _> = serde_json::from_value(json!(player))?;
        given.retain(|_, value| !value.is_null());
        reading.check_keys(&given)?;
        given.retain(|key, _| !INCIDENTAL_KEYS.contains(&key.as_str()));

        let usual = if player.model.is_some() { MODEL_TIMEOUT } else { USUAL_TIMEOUT };
        let timeout = reading.seconds(&player.timeout, usual)?;
        let kind = reading.kind(timeout)?;
        let mut seat = reading.seat(&kind)?;
        let version = reading.version(json!([given, seat.anchor.map(|it| it.ladder)]), &kind)?;
        seat.version = (!matches!(kind, Kind::Bot(_))).then(|| version.label());
        Ok(Self { seat, kind, timeout, version })
    }

    /// Its settings for a reader of the results. Commands and addresses are left out, as nothing
    /// tells which of their words is a key.
    pub fn public_settings(&self) -> Value {
        let mut settings = self.version.settings[0].as_object().cloned().unwrap_or_default();
        settings.retain(|key, _| !["name", "uci", "program"].contains(&key.as_str()));
        settings
            .extend(self.seat.version.clone().map(|version| ("version".into(), version.into())));
        let mut secrets = Secrets::default();
        if let Kind::Model(model) = &self.kind {
            secrets = model.endpoint.secrets.clone();
            settings.extend(model.prices.map(|prices| ("prices".into(), json!(prices))));
        }
        let settings = Value::Object(settings);
        secrets.add_those_of_settings(&settings);
        secrets.blot_in(settings)
    }
}

impl Kind {
    /// The paths that its command and its options may name, each once.
    pub fn files(&self) -> Vec<PathBuf> {
        let (command_line, options) = match self {
            Self::Uci(engine) => (&engine.command_line, &engine.options[..]),
            Self::Program(command_line) => (command_line, &[][..]),
            _ => return Vec::new(),
        };
        let (values, mut seen) =
            (options.iter().map(|(_, it)| command_line.folder.join(it)), HashSet::new());
        command_line.files().chain(values).filter(|path| seen.insert(path.clone())).collect()
    }
}

impl Reading<'_> {
    fn check_keys(&self, given: &Map<String, Value>) -> anyhow::Result<()> {
        let mut kinds = KINDS.into_iter().filter(|&kind| given.contains_key(kind));
        let (Some(kind), None) = (kinds.next(), kinds.next()) else {
            let rule = format!("a player has exactly one of these keys: {}", KINDS.join(", "));
            return Err(self.source.error_at(self.span.clone(), rule));
        };
        let is_stray =
            |(key, kinds): &(_, &[_])| given.contains_key(*key) && !kinds.contains(&kind);
        KEYS.into_iter().find(is_stray).map_or(Ok(()), |(key, _)| {
            let cause = format!("this player has `{kind}`, and so takes no `{key}`");
            Err(self.source.error_at(self.span.clone(), cause))
        })
    }

    fn kind(&self, timeout: Duration) -> anyhow::Result<Kind> {
        let Self { source, player, .. } = self;
        let bot = |number: &Spanned<u64>, of: fn(u64) -> Result<Bot, String>| {
            of(*number.get_ref())
                .map(Kind::Bot)
                .map_err(|rule| source.error_at(number.span(), rule))
        };
        Ok(if let Some(number) = &player.level {
            bot(number, Bot::of_level)?
        } else if let Some(number) = &player.rating {
            bot(number, Bot::of_rating)?
        } else if let Some(command) = &player.uci {
            Kind::Uci(self.engine(self.command_line(command)?)?)
        } else if let Some(command) = &player.program {
            Kind::Program(self.command_line(command)?)
        } else if let Some(model) = &player.model {
            Kind::Model(Box::new(self.model(model.get_ref(), timeout)?))
        } else if let Some(random) = player.random.as_ref().filter(|it| !it.get_ref()) {
            return Err(source.error_at(random.span(), "random can only be true"));
        } else {
            Kind::Bot(Bot::Random)
        })
    }

    fn version(&self, settings: Value, kind: &Kind) -> anyhow::Result<Version> {
        let files = kind.files().into_iter().filter_map(|path| {
            let unread = |error| format!("cannot read {}: {error}", path.display());
            let snapshot = (self.environment.snapshot)(&path);
            snapshot
                .map_err(|error| self.source.error_at(self.span.clone(), unread(error)))
                .transpose()
        });
        Ok(Version { settings, files: files.collect::<Result<_, _>>()? })
    }

    fn seat(&self, kind: &Kind) -> anyhow::Result<Seat> {
        let (usual_name, max_illegal) = match kind {
            Kind::Bot(Bot::Random) => (Seat::of_bot(Bot::Random).name, None),
            Kind::Bot(bot) => return Ok(Seat::of_bot(*bot)),
            Kind::Uci(engine) => (engine.command_line.title(), None),
            Kind::Program(command_line) => (command_line.title(), Some(0)),
            Kind::Model(model) => (model.name.clone(), Some(MODEL_ILLEGAL_MOVES)),
        };
        let usual = Spanned::new(self.span.clone(), usual_name);
        let name = self.player.name.as_ref().unwrap_or(&usual);
        check_player_name(name.get_ref()).map_err(|why| self.source.error_at(name.span(), why))?;
        let allowance = self.player.max_illegal.as_ref().map(|most| {
            check_max_illegal(*most.get_ref())
                .map_err(|rule| self.source.error_at(most.span(), format!("max_illegal {rule}")))
        });
        Ok(Seat {
            sees_legal_moves: self.player.legal_moves.unwrap_or(max_illegal.is_some()),
            max_illegal: allowance.transpose()?.or(max_illegal).or(Some(0)),
            ..Seat::named(name.get_ref())
        })
    }

    fn command_line(&self, command: &Spanned<Words>) -> anyhow::Result<CommandLine> {
        let mistake = |cause: String| self.source.error_at(command.span(), cause);
        let words = match command.get_ref() {
            Words::Line(line) => {
                shell_words::split(line).map_err(|why| mistake(why.to_string()))?
            }
            Words::List(words) => words.clone(),
        };
        let (name, arguments) = words.split_first().ok_or_else(|| mistake("no command".into()))?;
        let folder = std::path::absolute(self.source.folder())?;
        let program = (self.environment.find_program)(name, &folder).ok_or_else(|| {
            mistake(format!(
                "there is no program {name:?} that can be run. One beside this file is written as \
                 ./NAME, and a script after its interpreter"
            ))
        })?;
        Ok(CommandLine {
            program,
            arguments: arguments.into(),
            folder,
            secrets: self.secrets.into(),
        })
    }

    fn engine(&self, command_line: CommandLine) -> anyhow::Result<UciEngine> {
        let on_one_line = |text: String, span| match text.contains(char::is_control) {
            true => Err(self.source.error_at(span, "this must be one line of text")),
            false => Ok(text),
        };
        let span = self.player.options.as_ref().map_or(self.span.clone(), Spanned::span);
        let options = self.player.options.iter().flat_map(Spanned::get_ref).map(|(name, value)| {
            let value = value.as_str().map_or_else(|| value.to_string(), String::from);
            Ok((on_one_line(name.clone(), span.clone())?, on_one_line(value, span.clone())?))
        });
        let go = self.player.go.as_ref().map(|go| on_one_line(go.get_ref().clone(), go.span()));
        let (options, go) = (options.collect::<anyhow::Result<_>>()?, go.transpose()?);
        Ok(UciEngine { command_line, options, go, place: self.source.place(span) })
    }

    fn model(&self, name: &str, timeout: Duration) -> anyhow::Result<Model> {
        let Self { source, player, .. } = self;
        let url = player.url.as_ref().ok_or_else(|| {
            let need = r#"a model needs its endpoint, as in url = "http://localhost:8080/v1""#;
            source.error_at(self.span.clone(), need)
        })?;
        let key = player.key_env.as_ref().map(|variable| {
            let key =
                (self.environment.variable)(variable.get_ref()).map(|key| key.trim().to_owned());
            // It is not quoted, in case the key itself was written there.
            let cause = "key_env names an environment variable that is not set";
            key.filter(|key| !key.is_empty()).ok_or_else(|| source.error_at(variable.span(), cause))
        });
        let mut endpoint =
            Endpoint::new(url.get_ref(), key.transpose()?, timeout, self.environment.variable)
                .map_err(|why| source.error_at(url.span(), why))?;

        let mut prompts = Prompts::default();
        let written = [
            ("system", &player.system),
            ("prompt", &player.prompt),
            ("retry", &player.retry_prompt),
        ];
        for (name, text) in written.into_iter().filter_map(|(name, it)| Some((name, it.as_ref()?)))
        {
            prompts.set(name, text.get_ref()).map_err(|why| source.error_at(text.span(), why))?;
        }
        let is_ours = |key: &String| ["model", "messages", "stream"].contains(&key.as_str());
        if let Some(table) =
            player.parameters.as_ref().filter(|it| it.get_ref().keys().any(is_ours))
        {
            return Err(
                source.error_at(table.span(), "model, messages and stream cannot be set here")
            );
        }
        let parameters = player.parameters.clone().map(Spanned::into_inner).unwrap_or_default();
        endpoint.secrets.add_those_of_settings(&json!(parameters));
        let patience = self.seconds(&player.patience, USUAL_PATIENCE)?;
        if let Some(prices) = player.prices.as_ref().filter(|it| !it.get_ref().are_sound()) {
            let rule = "a price is the dollars for a million tokens, from 0";
            return Err(source.error_at(prices.span(), rule));
        }
        let prices = player.prices.as_ref().map(|prices| *prices.get_ref());
        let cut_off = player.cut_off.unwrap_or_default();
        Ok(Model { name: name.into(), endpoint, prompts, parameters, patience, prices, cut_off })
    }

    fn seconds(&self, value: &Option<Spanned<f64>>, usual: Duration) -> anyhow::Result<Duration> {
        let Some(value) = value else { return Ok(usual) };
        let rule = format!("expected seconds, above 0 and up to {}", limits::TIMEOUT_SECONDS);
        let fits = *value.get_ref() > 0.0 && *value.get_ref() <= limits::TIMEOUT_SECONDS;
        let duration = fits.then(|| Duration::from_secs_f64(*value.get_ref()));
        duration.ok_or_else(|| self.source.error_at(value.span(), rule))
    }
}
