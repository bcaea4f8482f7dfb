//! Chooses the embedded network: the file that `KIBITZER_EVALFILE` names, or our own.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=KIBITZER_EVALFILE");
    let named = env::var("KIBITZER_EVALFILE").ok().filter(|path| !path.is_empty());
    println!("cargo::rustc-env=EMBEDDED_NETWORK={}", named.as_deref().unwrap_or("weights.bin"));
}
