use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use clap::Parser;
use clap::builder::NonEmptyStringValueParser;
use kibitzer_arena::{Access, Capacity, PublicUrl, Server};
use serde_json::json;
use tokio::net::{TcpListener, TcpSocket, lookup_host};

use crate::database::DatabaseArgs;
use crate::logging::LogArgs;
use crate::output::{self, BOLD, Output};
use crate::page::{self, Backing};
use crate::{language, shutdown};

/// Fixed, because a browser keeps saved games by port.
const DEFAULT_PORT: u16 = 6464;
/// Thousands of agents may connect at once after a restart.
const BACKLOG: u32 = 4096;

/// Serve the page and the arena, and open the page in a browser
#[derive(Debug, Parser)]
#[command(after_help = "Example:\n  kibitzer serve --port 8000 --db games.db --no-open")]
pub struct Args {
    /// The address to listen on. Off loopback, creating games and analysis need the admin token
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address at which a proxy offers this server, such as https://chess.example.org.
    /// Creating games and analysis then need the admin token
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    database: DatabaseArgs,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Ask for this token, also on loopback [default: off loopback or behind a proxy, a new one, which is printed]
    #[arg(long, value_name = "TOKEN", env = "KIBITZER_ADMIN_TOKEN", hide_env_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    admin_token: Option<String>,
    /// The most games in play
    #[arg(long, value_name = "N", default_value_t = Capacity::default().live_games)]
    #[arg(value_parser = from_one)]
    max_games: NonZeroU32,
    /// The most long polls and event streams
    #[arg(long, value_name = "N", default_value_t = Capacity::default().waiting)]
    #[arg(value_parser = from_one)]
    max_waiting: NonZeroU32,
    /// The most requests a second from one address [default: 1000 off loopback or behind a proxy]
    #[arg(long, value_name = "N", value_parser = from_one)]
    max_rate: Option<NonZeroU32>,
    #[command(flatten)]
    log: LogArgs,
}

fn from_one(text: &str) -> Result<NonZeroU32, String> {
    text.parse().map_err(|_| format!("expected a whole number from 1 to {}", u32::MAX))
}

impl Args {
    /// As if no flag had been given.
    pub fn usual() -> Self {
        Self::parse_from(["kibitzer serve"])
    }
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let _logs = args.log.start();
    // Each waiting agent holds a file descriptor, and the usual allowance is 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    shutdown::block_on(async {
        let (stop, listener) = (shutdown::signal()?, listen(args).await?);
        let ((server, has_arena), address) = (open_arena(args).await?, listener.local_addr()?);
        let (public_url, token) = (args.public_url.as_ref(), args.admin_token.as_deref());
        let (access, made_up) =
            Access::new(address.ip(), public_url.cloned(), token, args.max_rate);
        announce(args, address, made_up, output)?;
        let backing = if has_arena { Backing::Arena { public_url } } else { Backing::None };
        server.serve(listener, page_routes(backing), access, stop).await;
        Ok(())
    })
}

/// Somebody who named no database may only want to play, and the page needs none.
async fn open_arena(args: &Args) -> anyhow::Result<(Server, bool)> {
    let mut capacity = Capacity::default();
    (capacity.live_games, capacity.waiting) = (args.max_games, args.max_waiting);
    let opened = async { Server::open(&args.database.path()?, capacity).await };
    match opened.await {
        Err(error) if !args.database.is_named() => {
            output::warn(format_args!("the page is served without the arena: {error:#}"));
            Ok((Server::unavailable(&error), false))
        }
        opened => opened.map(|server| (server, true)),
    }
}

fn announce(
    args: &Args,
    address: SocketAddr,
    admin_token: Option<String>,
    output: Output,
) -> anyhow::Result<()> {
    let own_url = format!("http://{address}/");
    let url = args.public_url.as_ref().map_or(own_url.clone(), PublicUrl::to_string);
    let mut news = json!({ "url": own_url });
    let mut text = format!("Kibitzer is at {BOLD}{url}{BOLD:#} (Ctrl-C stops it)");
    if args.public_url.is_some() {
        text += &format!("\nThe proxy is to forward to {own_url}");
        news["publicUrl"] = url.clone().into();
    } else if address.port() != DEFAULT_PORT {
        text += &format!(
            "\nA browser keeps its games by address, so those from the usual port, {DEFAULT_PORT}, \
             are not shown here. To bring them, make a backup in the library there."
        );
    }
    if let Some(token) = admin_token {
        text += &format!("\nThe admin token, until it stops: {token}");
        news["adminToken"] = token.into();
    }
    output.show(&news, || text)?;
    tracing::info!(%address, "listening");
    if !args.no_open {
        // Without a browser, the printed address is enough.
        let _ = open::that_detached(&url);
    }
    Ok(())
}

async fn listen(Args { host, port, .. }: &Args) -> anyhow::Result<TcpListener> {
    let failed = || format!("cannot listen on {host}, port {port}");
    let mut bound = Err(ErrorKind::AddrNotAvailable.into());
    for address in lookup_host((host.as_str(), *port)).await.with_context(failed)? {
        bound = bound.or_else(|_: io::Error| bind(address));
    }
    match bound {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            let advice = format!(
                "port {port} is already in use, perhaps by another Kibitzer. Stop that program, or \
             choose another port with `kibitzer serve --port PORT`."
            );
            Err(io::Error::new(error.kind(), advice).into())
        }
        bound => bound.with_context(failed),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows, this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn page_routes(backing: Backing) -> Router {
    let mut router = Router::new().fallback((StatusCode::NOT_FOUND, "There is no such page."));
    for asset in page::assets(backing, language::asked()).into_iter().map(Arc::new) {
        let path = asset.path;
        let headers = [
            (header::CONTENT_TYPE, asset.media_type),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // The page carries the rest of its policy itself; this part works only as a header.
            (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        ];
        let file = get(async move || (headers, asset.bytes().clone()));
        if path == page::INDEX {
            router = router.route("/", file.clone());
        }
        router = router.route(&format!("/{path}"), file);
    }
    router
}
