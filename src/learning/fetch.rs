//! The requests that a [`Fetch`] asks for.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use kibitzer_learn::{Fetch, GameHead, Request, Site};
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::pgn::Reader;
use reqwest::header::{ACCEPT, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Client, Response};

use super::store::Store;
use crate::{output, shutdown};

const CONNECT_TIME: Duration = Duration::from_secs(15);
/// A stream that says nothing for this long is broken.
const SILENCE: Duration = Duration::from_secs(60);
/// No line of a stream, and no month's archive, is as large.
const MOST_BYTES: usize = 256 << 20;

/// Keeps each new game as it comes, and moves the bookmark once all have.
pub fn fetch(store: &Store, site: Site, name: &str, most: u32) -> anyhow::Result<()> {
    let variable = match site {
        Site::Lichess => "KIBITZER_LICHESS_URL",
        Site::Chesscom => "KIBITZER_CHESSCOM_URL",
    };
    let origin = std::env::var(variable).unwrap_or_else(|_| site.origin().into());
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let fetch = Fetch::new(site, name, store.bookmark(site, name)?, most)?;
    let mut download = Download { store, site, fetch, progress, games: 0 };
    download.show_progress();
    shutdown::block_on(download.run(origin.trim_end_matches('/')))?;
    download.fetch.bookmark().map_or(Ok(()), |it| store.set_bookmark(site, name, it))
}

struct Download<'a> {
    store: &'a Store,
    site: Site,
    fetch: Fetch,
    progress: ProgressBar,
    games: u32,
}

impl Download<'_> {
    async fn run(&mut self, origin: &str) -> anyhow::Result<()> {
        let client = client(origin)?;
        while let Some(request) = self.fetch.request() {
            let url = request.url.replacen(self.site.origin(), origin, 1);
            let sent = client.get(url).header(ACCEPT, &request.accept).send().await;
            let response = sent.map_err(|_| self.outage())?;
            let retry_after = response.headers().get(RETRY_AFTER);
            let retry_after = retry_after.and_then(|it| it.to_str().ok()?.parse().ok());
            match self.fetch.status(response.status().as_u16(), retry_after)? {
                Some(wait) => {
                    drop(response);
                    self.progress.suspend(|| output::warn(wait.text));
                    tokio::time::sleep(Duration::from_millis(wait.ms.into())).await;
                }
                None => self.read(&request, response).await?,
            }
        }
        Ok(())
    }

    async fn read(&mut self, request: &Request, mut response: Response) -> anyhow::Result<()> {
        let mut unread = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| self.outage())? {
            let line_end = memchr::memrchr(b'\n', &chunk).filter(|_| request.is_streamed);
            let (whole, rest) = chunk.split_at(line_end.map_or(0, |end| end + 1));
            if !whole.is_empty() {
                unread.extend(whole);
                self.take(&std::mem::take(&mut unread))?;
            }
            unread.extend(rest);
            if unread.len() > MOST_BYTES {
                return Err(self.outage());
            }
        }
        self.take(&unread)?;
        self.fetch.end_reply();
        Ok(())
    }

    fn take(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let games = self.fetch.read(&String::from_utf8_lossy(bytes))?;
        games.iter().try_for_each(|pgn| self.keep(pgn))
    }

    fn keep(&mut self, pgn: &str) -> anyhow::Result<()> {
        let site = self.site.name();
        match Reader::new(pgn.as_bytes()).next() {
            Some(Ok(record)) => {
                // A game that was given up before its first move has nothing to review.
                if let Ok(head) = GameHead::of(&record) {
                    self.store.keep_game(self.site, self.fetch.name(), &head, pgn)?;
                    self.games += 1;
                }
            }
            Some(Err(error)) => {
                self.progress.suspend(|| output::warn(format_args!("{site}:{error}")))
            }
            None => {}
        }
        self.show_progress();
        Ok(())
    }

    fn show_progress(&self) {
        let (site, count) = (self.site.name(), self.games);
        self.progress.set_message(message!(REPORTS, "progress-fetching", site, count));
    }

    /// As an error of the system, since the input may be sound.
    fn outage(&self) -> anyhow::Error {
        io::Error::other(self.fetch.outage().message).into()
    }
}

fn client(origin: &str) -> reqwest::Result<Client> {
    // This fails only if a provider is set already.
    #[allow(deprecated, reason = "the other provider takes minutes to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // Chess.com asks a program for a way to reach whoever runs it.
    let contact = std::env::var("KIBITZER_CONTACT").map(|it| format!(" (contact: {it})"));
    let client = Client::builder()
        .user_agent(format!(
            "kibitzer/{}{}",
            env!("CARGO_PKG_VERSION"),
            contact.unwrap_or_default()
        ))
        .redirect(Policy::none())
        .connect_timeout(CONNECT_TIME)
        .read_timeout(SILENCE);
    // Plain HTTP must also work where no root certificates are installed.
    if origin.starts_with("http://") { client.tls_certs_only([]) } else { client }.build()
}
