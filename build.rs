//! Packs `web/` and the languages for `src/page/mod.rs` to embed.

#[cfg(not(feature = "full"))]
fn main() {}

#[cfg(feature = "full")]
fn main() -> std::io::Result<()> {
    use std::io::Write;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use flate2::Compression;
    use flate2::write::DeflateEncoder;
    use sha2::{Digest, Sha256};

    /// Each file under `dir`, with its path in the site.
    fn files(dir: &Path, prefix: &str) -> std::io::Result<Vec<(String, PathBuf)>> {
        println!("cargo::rerun-if-changed={}", dir.display());
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(dir).sort_by_file_name() {
            let file = entry?.into_path();
            if let Some(path) = file.strip_prefix(dir).ok().filter(|_| file.is_file()) {
                files.push((format!("{prefix}{}", path.display()).replace('\\', "/"), file));
            }
        }
        Ok(files)
    }

    let locales = env::var_os("DEP_KIBITZER_LOCALES_DIR").expect("its build script sets it");
    let locales = PathBuf::from(locales);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let level = if is_release { Compression::new(4) } else { Compression::none() };
    let (mut table, mut packed) = (String::new(), Vec::new());
    let web = files(Path::new("web"), "")?.into_iter();
    let web = web.filter(|(path, _)| !path.ends_with(".d.ts") && !path.ends_with(".stamp"));
    let languages = files(&locales, "locales/")?.into_iter();
    for (path, file) in web.chain(languages.filter(|(path, _)| path.ends_with(".ftl"))) {
        let (bytes, start) = (fs::read(file)?, packed.len());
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
