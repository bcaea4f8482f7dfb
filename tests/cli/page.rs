//! `serve` and `site`, the two ways in which the page leaves the binary.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::{answer, kibitzer, refusal};

struct Server {
    process: Child,
    url: String,
}

#[derive(Debug, PartialEq)]
struct Reply {
    status: u16,
    media_type: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        let mut command = kibitzer(&["serve", "--port", "0", "--no-open", "--json"]);
        let process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self { process, url: String::new() };
        let line = BufReader::new(server.process.stdout.take().unwrap()).lines().next();
        let announcement: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
        server.url = announcement["url"].as_str().unwrap().into();
        server
    }

    fn get(&self, path: &str) -> Reply {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let mut response =
            config.build().new_agent().get(format!("{}{path}", self.url)).call().unwrap();
        let content_type = response.headers()["content-type"].to_str().unwrap();
        Reply {
            status: response.status().as_u16(),
            media_type: content_type.split(';').next().unwrap().into(),
            body: response.body_mut().read_to_vec().unwrap(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn files_under(dir: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each file that a browser needs, by its path in the site.
fn page_files() -> Vec<(String, Vec<u8>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let web = root.join("web");
    let files = files_under(&web).into_iter().map(|file| {
        let path = file.strip_prefix(&web).unwrap().to_str().unwrap().replace('\\', "/");
        (path, fs::read(&file).unwrap())
    });
    let files = files.filter(|(path, _)| !path.ends_with(".d.ts") && !path.ends_with(".stamp"));
    let openings = ("openings.tsv".into(), kibitzer_rules::Openings::list().into());
    files.chain([openings, ("puzzles.csv".into(), kibitzer_learn::puzzle_list().into())]).collect()
}

/// These get the site's version written into them, which the browser tests check.
fn is_stamped(path: &str) -> bool {
    matches!(path, "index.html" | "sw.js")
}

#[test]
fn serve_gives_each_file_the_media_type_that_browsers_insist_on() {
    let server = Server::start();
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
    for (path, bytes) in page_files() {
        let reply = server.get(&path);
        assert!(reply.status == 200 && (reply.body == bytes || is_stamped(&path)), "{path}");
        let media_type = match path.rsplit('.').next() {
            Some("html") => "text/html",
            Some("css") => "text/css",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            _ => continue,
        };
        assert_eq!(reply.media_type, media_type, "{path}");
    }
    assert_eq!(server.get("?from=bookmark"), server.get("index.html"));
}

#[test]
fn serve_has_nothing_but_the_page() {
    let server = Server::start();
    for path in ["missing.js", "js/", "../Cargo.toml", "%2e%2e/Cargo.toml"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_taken_port_is_named_with_the_way_out() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port().to_string();
    let refusal = refusal(&["serve", "--no-open", "--port", &port]);
    let message = refusal["message"].as_str().unwrap();
    assert!(message.starts_with(&format!("port {port} is already in use")), "{message}");
    assert!(message.contains("--port"), "{message}");
}

#[test]
fn site_writes_the_page_and_leaves_other_files_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let dir = scratch.path().join("public/my chess");
    let report = answer(&["site", dir.to_str().unwrap()]);
    let translations = files_under(&dir.join("locales")).len();
    assert_eq!(report["files"], page_files().len() + translations);
    assert_eq!(report["files"], files_under(&dir).len());

    fs::write(dir.join("CNAME"), "mine").unwrap();
    fs::write(dir.join("js/main.js"), "stale").unwrap();
    answer(&["site", dir.to_str().unwrap()]);
    assert_eq!(fs::read_to_string(dir.join("CNAME")).unwrap(), "mine");
    for (path, bytes) in page_files() {
        assert!(fs::read(dir.join(&path)).unwrap() == bytes || is_stamped(&path), "{path}");
    }
}

#[test]
fn site_replaces_no_file_of_another_site() {
    for name in ["index.html", "sw.js"] {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join(name), "<!doctype html><title>Mine</title>").unwrap();
        let refusal = refusal(&["site", dir.path().to_str().unwrap()]);
        assert!(refusal["message"].as_str().unwrap().contains("is left as it is"), "{refusal}");
        assert!(std::fs::read_to_string(dir.path().join(name)).unwrap().contains("Mine"));
        assert!(!dir.path().join("manifest.webmanifest").exists());
    }
}

#[test]
fn site_says_what_it_cannot_write() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let refusal = refusal(&["site", path]);
    assert_eq!(refusal["code"], "invalid_input");
    assert!(refusal["message"].as_str().unwrap().starts_with(&format!("cannot write {path}")));
}
