//! The engine's tests on an emulated ARM processor, which is where its NEON code runs.

use xshell::{Shell, cmd};

use crate::tools::{self, Tool};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const QEMU: Tool = Tool { names: &["qemu-aarch64"], package: "qemu-user" };
const LINKER: Tool = Tool { names: &["aarch64-linux-gnu-gcc"], package: "gcc-aarch64-linux-gnu" };
const SYSROOT: &str = "/usr/aarch64-linux-gnu";

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let [qemu, linker] = tools::require(sh, [&QEMU, &LINKER])?;
    if !sh.path_exists(format!("{SYSROOT}/lib/libc.so")) {
        tools::install(sh, &["libc6-dev-arm64-cross"])?;
    }
    let cargo = tools::cargo_for(sh, TARGET)?;
    sh.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", linker);
    sh.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", qemu);
    sh.set_var("QEMU_LD_PREFIX", SYSROOT);
    // A toolchain with this target may be a little older than the one that we ask for.
    cmd!(sh, "{cargo} test --package kibitzer-engine --lib --locked --ignore-rust-version")
        .args(["--target", TARGET, "--target-dir", "target/arm", "--", "--show-output", "network"])
        .run()?;
    Ok(())
}
