//! The page's files, embedded in the binary and stamped with their version.

mod messages;
mod translations;

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;
use std::sync::OnceLock;

use axum::body::Bytes;
use flate2::bufread::DeflateDecoder;
use kibitzer_arena::PublicUrl;
use kibitzer_rules::Openings;
use minijinja::HtmlEscape;
use serde_json::json;
use sha2::{Digest, Sha256};

pub use self::translations::translation_for_commands;

pub const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

/// `build.rs` writes both.
const FILES: &[Packed] = include!(concat!(env!("OUT_DIR"), "/web.rs"));
static DEFLATED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/web.deflate"));

struct Packed {
    path: &'static str,
    media_type: &'static str,
    sha256: [u8; 32],
    /// In `DEFLATED`.
    span: Range<usize>,
}

pub struct Asset {
    /// Relative to the site's root, with forward slashes.
    pub path: &'static str,
    pub media_type: &'static str,
    sha256: [u8; 32],
    deflated: &'static [u8],
    bytes: OnceLock<Bytes>,
}

impl Asset {
    fn new(path: &'static str, media_type: &'static str, bytes: Bytes) -> Self {
        Self {
            path,
            media_type,
            sha256: Sha256::digest(&bytes).into(),
            deflated: &[],
            bytes: bytes.into(),
        }
    }

    /// Unpacked when first asked for, so that the server starts at once.
    pub fn bytes(&self) -> &Bytes {
        self.bytes.get_or_init(|| {
            let mut bytes = Vec::new();
            DeflateDecoder::new(self.deflated)
                .read_to_end(&mut bytes)
                .expect("the build packed it");
            bytes.into()
        })
    }
}

/// What answers the page beside its own files.
#[derive(Clone, Copy)]
pub enum Backing<'a> {
    None,
    Arena { public_url: Option<&'a PublicUrl> },
}

fn embedded() -> Vec<Asset> {
    Vec::from_iter(FILES.iter().map(|&Packed { path, media_type, sha256, ref span }| Asset {
        path,
        media_type,
        sha256,
        deflated: &DEFLATED[span.clone()],
        bytes: OnceLock::new(),
    }))
}

/// Every file that a browser needs. Until a player chooses, the page speaks `language`, or else the
/// browser's.
pub fn assets(backing: Backing, language: Option<&str>) -> Vec<Asset> {
    let mut assets = embedded();
    assets.push(Asset::new("openings.tsv", "text/tab-separated-values", Openings::list().into()));
    assets.push(Asset::new("puzzles.csv", "text/csv", kibitzer_learn::puzzle_list().into()));
    write_messages(&mut assets, language);
    if let Backing::Arena { public_url } = backing {
        if let Some(url) = public_url {
            let url = HtmlEscape(&url.to_string()).to_string();
            let head = format!("  <meta name=\"public-url\" content=\"{url}\" />\n  </head>");
            rewrite(&mut assets, INDEX, "</head>", &head);
        }
        // Said in the page, so that a static site never has to ask and be refused.
        rewrite(&mut assets, INDEX, " id=\"arena\" hidden>", " id=\"arena\">");
    }
    stamp(&mut assets);
    assets
}

/// English goes into the page itself, so that it needs no request. Other languages stay files.
fn write_messages(assets: &mut Vec<Asset>, preferred: Option<&str>) {
    let english = Vec::from_iter(assets.extract_if(.., |it| it.path.starts_with("locales/en/")));
    let english = Vec::from_iter(english.iter().filter_map(|asset| {
        let name = asset.path.strip_prefix("locales/en/page/")?;
        Some((name, str::from_utf8(asset.bytes()).expect("the messages are UTF-8")))
    }));
    let languages = translations::join(assets, preferred);
    edit(assets, INDEX, |html| messages::fill(html, &english));
    let blocks = format!("  {languages}\n{}  </body>", messages::data_blocks(&english));
    rewrite(assets, INDEX, "</body>", &blocks);
}

/// Tells the page its version, and the service worker which files make up that version.
fn stamp(assets: &mut [Asset]) {
    let hashes = |assets: &[Asset]| {
        BTreeMap::from_iter(assets.iter().map(|asset| (asset.path, hex::encode(asset.sha256))))
    };
    let version = hex::encode(&Sha256::digest(json!(hashes(assets)).to_string())[..8]);
    let head = format!("  <meta name=\"version\" content=\"{version}\" />\n  </head>");
    rewrite(assets, INDEX, "</head>", &head);

    let mut files = hashes(assets);
    files.remove(SERVICE_WORKER);
    let site = json!({ "version": version, "files": files });
    rewrite(assets, SERVICE_WORKER, "{ version: '', files: {} }", &format!("{site:#}"));
}

fn rewrite(assets: &mut [Asset], path: &str, mark: &str, with: &str) {
    edit(assets, path, |text| {
        assert!(text.contains(mark), "web/{path} must contain `{mark}`");
        text.replacen(mark, with, 1)
    });
}

fn edit(assets: &mut [Asset], path: &str, change: impl FnOnce(&str) -> String) {
    let asset = assets.iter_mut().find(|asset| asset.path == path).expect("the file is embedded");
    let text = change(&String::from_utf8_lossy(asset.bytes()));
    *asset = Asset::new(asset.path, asset.media_type, text.into());
}
