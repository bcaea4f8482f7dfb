//! The page's files, embedded in the binary and stamped with their version.

use std::borrow::Cow;
use std::collections::BTreeMap;

use kibitzer_arena::PublicUrl;
use minijinja::HtmlEscape;
use rust_embed::Embed;
use serde_json::json;
use sha2::{Digest, Sha256};

pub const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

#[derive(Embed)]
#[folder = "web"]
struct Web;

pub struct Asset {
    /// Relative to the site's root, with forward slashes.
    pub path: String,
    pub media_type: String,
    pub bytes: Cow<'static, [u8]>,
}

/// What answers the page beside its own files.
#[derive(Clone, Copy)]
pub enum Backing<'a> {
    None,
    Arena { public_url: Option<&'a PublicUrl> },
}

/// Every file that a browser needs.
pub fn assets(backing: Backing) -> Vec<Asset> {
    let is_for_developers = |path: &str| path.ends_with(".d.ts") || path.ends_with(".stamp");
    let (mut assets, mut hashes) = (Vec::new(), BTreeMap::new());
    for path in Web::iter().filter(|path| !is_for_developers(path)) {
        let Some(file) = Web::get(&path) else { continue };
        hashes.insert(path.to_string(), hex::encode(file.metadata.sha256_hash()));
        let media_type = file.metadata.mimetype().into();
        assets.push(Asset { path: path.into(), media_type, bytes: file.data });
    }
    if let Backing::Arena { public_url } = backing {
        if let Some(url) = public_url {
            let url = HtmlEscape(&url.to_string()).to_string();
            let head = format!("  <meta name=\"public-url\" content=\"{url}\" />\n  </head>");
            rewrite(&mut assets, INDEX, "</head>", &head);
        }
        // Said in the page, so that a static site never has to ask and be refused.
        let index = rewrite(&mut assets, INDEX, " id=\"arena\" hidden>", " id=\"arena\">");
        hashes.insert(INDEX.into(), hex::encode(Sha256::digest(index)));
    }
    stamp(&mut assets, hashes);
    assets
}

/// Tells the page its version, and the service worker which files make up that version.
fn stamp(assets: &mut [Asset], mut hashes: BTreeMap<String, String>) {
    let version = hex::encode(&Sha256::digest(json!(hashes).to_string())[..8]);
    hashes.remove(SERVICE_WORKER);

    let head = format!("  <meta name=\"version\" content=\"{version}\" />\n  </head>");
    let index = rewrite(assets, INDEX, "</head>", &head);
    hashes.insert(INDEX.into(), hex::encode(Sha256::digest(index)));

    let site = json!({ "version": version, "files": hashes });
    rewrite(assets, SERVICE_WORKER, "{ version: '', files: {} }", &format!("{site:#}"));
}

fn rewrite<'a>(assets: &'a mut [Asset], path: &str, mark: &str, with: &str) -> &'a [u8] {
    let asset = assets.iter_mut().find(|asset| asset.path == path).expect("the file is embedded");
    let text = String::from_utf8_lossy(&asset.bytes);
    assert!(text.contains(mark), "web/{path} must contain `{mark}`");
    asset.bytes = text.replacen(mark, with, 1).into_bytes().into();
    &asset.bytes
}
