use std::io::ErrorKind;

use anyhow::{Context, anyhow};
use axum::Router;
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::routing::get;
use serde_json::json;
use tokio::net::TcpListener;

use crate::output::{BOLD, Output};
use crate::page;

const DEFAULT_HOST: &str = "127.0.0.1";
/// Fixed, because a browser keeps saved games by port.
const DEFAULT_PORT: u16 = 6464;

/// Serve the page, and open it in a browser
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer serve --port 8000 --no-open")]
pub struct Args {
    /// The address to listen on
    #[arg(long, default_value = DEFAULT_HOST)]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Default for Args {
    fn default() -> Self {
        Self { host: DEFAULT_HOST.into(), port: DEFAULT_PORT, no_open: false }
    }
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = listen(args).await?;
        let url = format!("http://{}/", listener.local_addr()?);
        output.show(&json!({ "url": url }), || {
            format!("Kibitzer is at {BOLD}{url}{BOLD:#} (Ctrl-C stops it)")
        })?;
        if !args.no_open {
            // Without a browser, the printed address is enough.
            let _ = open::that_detached(&url);
        }
        Ok(axum::serve(listener, page_routes()).await?)
    })
}

async fn listen(Args { host, port, .. }: &Args) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((host.as_str(), *port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(anyhow!(
            "port {port} is already in use, perhaps by another Kibitzer. Stop that program, or \
             choose another port with `kibitzer serve --port PORT`."
        )),
        bound => bound.with_context(|| format!("cannot listen on {host}, port {port}")),
    }
}

fn page_routes() -> Router {
    let mut router = Router::new().fallback((StatusCode::NOT_FOUND, "There is no such page."));
    for asset in page::assets() {
        let headers = [
            (header::CONTENT_TYPE, asset.media_type),
            (header::CACHE_CONTROL, "no-cache".into()),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
            // The page carries the rest of its policy itself; this part works only as a header.
            (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'".into()),
        ];
        let file = get((headers, Bytes::from_owner(asset.bytes)));
        if asset.path == "index.html" {
            router = router.route("/", file.clone());
        }
        router = router.route(&format!("/{}", asset.path), file);
    }
    router
}
