//! Packs `web/` for `src/page.rs` to embed.

#[cfg(not(feature = "full"))]
fn main() {}

#[cfg(feature = "full")]
fn main() -> std::io::Result<()> {
    use std::io::Write;
    use std::path::PathBuf;
    use std::{env, fs};

    use flate2::Compression;
    use flate2::write::DeflateEncoder;
    use sha2::{Digest, Sha256};

    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let level = if is_release { Compression::new(4) } else { Compression::none() };
    let (mut table, mut packed) = (String::new(), Vec::new());
    for entry in walkdir::WalkDir::new("web").min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let path = entry.path().to_string_lossy()["web/".len()..].replace('\\', "/");
        if entry.file_type().is_dir() || path.ends_with(".d.ts") || path.ends_with(".stamp") {
            continue;
        }
        let (bytes, start) = (fs::read(entry.path())?, packed.len());
        let mut encoder = DeflateEncoder::new(&mut packed, level);
        encoder.write_all(&bytes)?;
        encoder.finish()?;
        let media_type = mime_guess::from_path(&path).first_raw().unwrap_or("text/plain");
        let sha256 = &Sha256::digest(&bytes)[..];
        table += &format!(
            "Packed {{ path: {path:?}, media_type: {media_type:?}, sha256: {sha256:?}, span: {start}..{} }},\n",
            packed.len()
        );
    }
    fs::write(out.join("web.deflate"), packed)?;
    fs::write(out.join("web.rs"), format!("&[{table}]"))
}
