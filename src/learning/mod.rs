//! What `insights` and `exercises` share: a player's games from files or sites, and their reviews.

mod fetch;
pub mod html;
mod input;
mod store;
mod workers;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_files::{Destination, Kind};
use kibitzer_learn::{Digest, Effort, Exercise, Fetch, GameHead, Names, Site, Tutor};
use kibitzer_locales::{REPORTS, all_of, message};
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::quoted;

pub use self::input::Entry;
pub use self::store::Findings;
use self::store::{Store, StoreArgs};
pub use self::workers::in_order;
use crate::limit_args::LimitArgs;
use crate::output::{self, AlreadyReported};
use crate::text_file::EncodingArgs;

/// So many names are offered to someone whose own is in no game.
const OFFERED_NAMES: usize = 3;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct GamesArgs {
    /// Files of games, compressed or not; - is standard input
    #[arg(value_name = "FILE", group = "source")]
    files: Vec<PathBuf>,
    /// Whose games they are [default: the name that is in most]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Fetch this player's games from lichess; a later run fetches only the new ones
    #[arg(long, value_name = "NAME", group = "source")]
    lichess: Option<String>,
    /// The same from chess.com
    #[arg(long, value_name = "NAME", group = "source")]
    chesscom: Option<String>,
    /// Take only the newest N games [default: all; a first fetch takes 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    limit: LimitArgs,
    #[command(flatten)]
    store: StoreArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
}

/// The games of one run. They wait in the store, so that memory does not grow with their number.
pub struct Archive<'a> {
    args: &'a GamesArgs,
    store: Store,
    names: Names,
    accounts: Vec<String>,
    games: u32,
    doubles: u32,
    without_moves: u32,
    /// Whether some of the input was refused, which has been said.
    has_failed: bool,
}

impl GamesArgs {
    pub fn effort(&self) -> Effort {
        self.limit.effort()
    }

    /// Whether `--player` is one of a record's two names.
    pub fn is_players(&self, record: &Record) -> bool {
        let is_in =
            |name: &String| GameHead::of(record).is_ok_and(|it| it.color_of(name).is_some());
        self.player.as_ref().is_some_and(is_in)
    }

    /// Refuses at once a result that would replace an input.
    pub fn destination(&self, html: Option<&Path>) -> anyhow::Result<Option<Destination>> {
        kibitzer_files::ensure_stdout_is_not_read(&self.files)?;
        let inputs = Vec::from_iter(self.files.iter().map(PathBuf::as_path));
        Ok(html.map(|path| Destination::check(path, Kind::HTML, &inputs)).transpose()?)
    }

    /// What the files hold, one after another. A file that cannot be opened stops the run before it begins.
    pub fn entries(&self) -> anyhow::Result<impl Iterator<Item = Entry>> {
        input::entries(&self.files, &self.encoding)
    }
}

impl<'a> Archive<'a> {
    pub fn open(args: &'a GamesArgs) -> anyhow::Result<Self> {
        Ok(Self {
            args,
            store: args.store.open()?,
            names: Names::default(),
            accounts: Vec::new(),
            games: 0,
            doubles: 0,
            without_moves: 0,
            has_failed: false,
        })
    }

    /// A game from a file. Those that are left out have a number too, so that it is the place in the input.
    pub fn add(&mut self, record: &Record) -> anyhow::Result<()> {
        self.games += 1;
        match GameHead::of(record) {
            Ok(head) if self.store.enlist(self.games, &head, &record.to_string())? => {
                self.names.add(&head);
            }
            Ok(_) => self.doubles += 1,
            Err(_) => self.without_moves += 1,
        }
        Ok(())
    }

    /// Something that the input holds and that cannot be used.
    pub fn refuse(&mut self, line: &str) {
        self.games += 1;
        self.has_failed = true;
        output::complain(line);
    }

    pub fn is_empty(&self) -> anyhow::Result<bool> {
        Ok(self.store.run_length()? == 0)
    }

    /// Adds the games of the accounts. After an outage, those of earlier runs still count.
    pub fn fetch(&mut self) -> anyhow::Result<()> {
        let most = self.args.games.unwrap_or(Fetch::USUAL_GAMES);
        let accounts = [(Site::Lichess, &self.args.lichess), (Site::Chesscom, &self.args.chesscom)];
        for (site, name) in accounts {
            let Some(name) = name else { continue };
            let name = Fetch::new(site, name, None, most)?.name().to_owned();
            let fetched = fetch::fetch(&self.store, site, &name, most);
            let added = self.store.enlist_account(site, &name, self.games)?;
            match fetched {
                Err(error) if added == 0 => return Err(error),
                Err(error) => {
                    output::warn(format_args!("{error:#}"));
                    self.has_failed = true;
                }
                Ok(()) if added == 0 => {
                    output::warn(message!(
                        REPORTS,
                        "learning-no-site-games",
                        name = &name,
                        site = site.name()
                    ));
                }
                Ok(()) => {}
            }
            self.games += added;
            self.accounts.push(name);
        }
        Ok(())
    }

    /// Decides whose games they are, and tells of those that are left out.
    pub fn player(&self) -> anyhow::Result<String> {
        if self.is_empty()? {
            bail!(message!(REPORTS, "learning-no-games"));
        }
        let commonest = self.names.commonest(OFFERED_NAMES);
        let given = self.args.player.clone().or_else(|| self.accounts.first().cloned());
        let player = given.or_else(|| self.names.likeliest()).unwrap_or_else(|| {
            let name = commonest.first().map_or(GameHead::NOBODY, String::as_str);
            output::warn(match commonest.is_empty() {
                true => message!(REPORTS, "learning-nameless"),
                false => message!(REPORTS, "learning-tied", name = quoted(name)),
            });
            name.into()
        });
        let others = self.store.keep_only(&player)?;
        let (name, names) = (quoted(&player), all_of(commonest.iter().map(|it| quoted(it))));
        ensure!(
            !self.is_empty()?,
            match commonest.is_empty() {
                true => message!(REPORTS, "learning-no-names", name),
                false => message!(REPORTS, "learning-no-such-player", name, names),
            }
        );
        let left_out = [
            (others, message!(REPORTS, "learning-others", count = others, name)),
            (self.doubles, message!(REPORTS, "learning-doubles", count = self.doubles)),
            (self.without_moves, message!(REPORTS, "learning-empty", count = self.without_moves)),
        ];
        left_out
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .for_each(|(_, text)| output::warn(text));
        Ok(player)
    }

    /// Gives `each` the games' numbers and findings, the newest first, until it answers false. What
    /// the store lacks is found on all cores, and kept as it comes.
    pub fn review(
        &self,
        wanted: Wanted,
        mut each: impl FnMut(u32, Findings, &ProgressBar) -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let (effort, store) = (self.args.effort(), &self.store);
        let count = store.run_length()?.min(self.args.games.unwrap_or(u32::MAX));
        let text =
            message!(REPORTS, "progress-games", done = "{pos}", all = "{len}", time = "{eta}");
        let progress = ProgressBar::new(count.into())
            .with_style(ProgressStyle::with_template(&format!("{{wide_bar}} {text}"))?)
            .with_finish(ProgressFinish::AndClear);
        let games = store.newest_first().take(count as usize).map(|game| {
            let game = game?;
            Ok((store.findings(&game.id, game.color, effort)?, game))
        });
        let work = move |tutor: &mut Tutor, (known, game): (Option<Findings>, store::Waiting)| {
            let is_new = known.as_ref().is_none_or(|it| !wanted.is_in(it));
            let mut findings = match known {
                Some(findings) => findings,
                None => {
                    let record = Reader::new(game.pgn.as_bytes()).next().transpose()?;
                    let record = record.unwrap_or_else(|| Record::new(Default::default()));
                    Findings {
                        digest: tutor.digest(&record, game.color)?,
                        own: None,
                        substitutes: None,
                    }
                }
            };
            wanted.add_to(&mut findings, tutor);
            Ok((game.number, findings, is_new))
        };
        in_order(games, effort, work, |(number, findings, is_new)| {
            if is_new {
                store.keep(&findings)?;
            }
            progress.inc(1);
            each(number, findings, &progress)
        })
    }

    pub fn finish(self) -> anyhow::Result<()> {
        if self.has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
    }
}

/// How much is to be found in each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    Digest,
    Exercises,
    Substitutes,
}

impl Wanted {
    fn is_in(self, findings: &Findings) -> bool {
        (self < Self::Exercises || findings.own.is_some())
            && (self < Self::Substitutes || findings.substitutes.is_some())
    }

    fn add_to(self, Findings { digest, own, substitutes }: &mut Findings, tutor: &mut Tutor) {
        let Digest { faults, .. } = &*digest;
        if self >= Self::Exercises && own.is_none() {
            *own = Some(faults.iter().filter_map(|fault| tutor.exercise(digest, fault)).collect());
        }
        if self >= Self::Substitutes && substitutes.is_none() {
            let has_one = |ply| {
                own.iter()
                    .flatten()
                    .any(|it: &Exercise| it.source.as_ref().is_some_and(|it| it.ply == ply))
            };
            let others = faults.iter().filter(|fault| !has_one(fault.moment.ply));
            *substitutes =
                Some(others.filter_map(|fault| tutor.substitute(digest, fault)).collect());
        }
    }
}
