//! `xtask-bindgen MODULE NAME` writes `web/pkg/NAME.js`. Its library is slow to build, so it is apart
//! from `cargo xtask`, which every run of the tests needs.

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (module, name) = arguments.next().zip(arguments.next()).context("give MODULE and NAME")?;
    Bindgen::new()
        .input_path(module)
        .out_name(&name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate("web/pkg")
}
