//! The page's speed and memory. The measuring is done by `bench/page`.

use xshell::{Shell, cmd};

use crate::test::CHROMIUM;
use crate::tools;

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    tools::node_packages(sh)?;
    if sh.var_os("KIBITZER").is_none() {
        sh.set_var("KIBITZER", super::build_ours(sh)?);
    }
    if sh.var_os("CHROMIUM").is_none() {
        let [chromium] = tools::require(sh, [&CHROMIUM])?;
        sh.set_var("CHROMIUM", chromium);
    }
    Ok(cmd!(sh, "node bench/page/main.js").run()?)
}
