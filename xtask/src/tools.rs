//! Finding the programs that tests need, and installing those that are missing.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use xshell::{Shell, cmd};

/// A program under any of its names, and the Debian package that has it.
pub struct Tool {
    pub names: &'static [&'static str],
    pub package: &'static str,
}

pub const PYTHON_CHESS: &str = "chess==1.11.2";

const OLDEST_NODE: u32 = 20;
const NODE: Tool = Tool { names: &["node"], package: "nodejs" };
const NGINX: Tool = Tool { names: &["nginx", "/usr/sbin/nginx"], package: "nginx" };
const NPM: Tool = Tool { names: &["npm"], package: "npm" };
const PYTHON: Tool = Tool { names: &["python3"], package: "python3" };
const PIP: Tool = Tool { names: &["pip3"], package: "python3-pip" };
const FIREFOX: Tool = Tool { names: &["firefox-esr", "firefox"], package: "firefox-esr" };
const WEBKIT: Tool = Tool { names: &["WebKitWebDriver"], package: "webkit2gtk-driver" };
const XVFB: Tool = Tool { names: &["Xvfb"], package: "xvfb" };

impl Tool {
    fn find(&self) -> Option<PathBuf> {
        self.names.iter().find_map(|name| which::which(name).ok())
    }
}

/// The tools' paths. Missing ones are installed where that needs no password, and named elsewhere.
pub fn require<const N: usize>(sh: &Shell, tools: [&Tool; N]) -> anyhow::Result<[PathBuf; N]> {
    let missing = tools.iter().filter(|tool| tool.find().is_none());
    let packages: Vec<&str> = missing.map(|tool| tool.package).collect();
    if !packages.is_empty() {
        install(sh, &packages).with_context(|| {
            let packages = packages.join(" ");
            format!("please install {packages} (on Debian: sudo apt-get install {packages})")
        })?;
    }
    Ok(tools.map(|tool| tool.find().unwrap_or_else(|| tool.names[0].into())))
}

pub fn install(sh: &Shell, packages: &[&str]) -> anyhow::Result<()> {
    if which::which("apt-get").is_err() {
        bail!("this system has no apt-get");
    }
    let as_root: &[&str] = if cmd!(sh, "id -u").read()? == "0" { &[] } else { &["sudo", "-n"] };
    let apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet=2"];
    cmd!(sh, "env {as_root...} {apt...} update").run()?;
    cmd!(sh, "env {as_root...} {apt...} install --no-install-recommends {packages...}").run()?;
    Ok(())
}

/// Debian's package is only unpacked, since installing it would start a web server on this machine.
pub fn nginx(sh: &Shell) -> anyhow::Result<PathBuf> {
    let folder = sh.current_dir().join("target/nginx");
    let unpacked = folder.join("usr/sbin/nginx");
    if let Some(found) = NGINX.find().or(unpacked.exists().then(|| unpacked.clone())) {
        return Ok(found);
    }
    let unpack = || {
        install(sh, &[])?;
        let _inside = sh.push_dir(sh.create_dir(&folder)?);
        cmd!(sh, "apt-get --quiet=2 download").arg(NGINX.package).run()?;
        let package =
            sh.read_dir(".")?.into_iter().find(|it| it.extension() == Some("deb".as_ref()));
        anyhow::Ok(cmd!(sh, "dpkg-deb --extract {package...} .").run()?)
    };
    unpack().map(|()| unpacked).context("please install nginx")
}

/// Installs `cargo NAME` unless it is there.
pub fn cargo_plugin(sh: &Shell, name: &str, flags: &[&str]) -> anyhow::Result<()> {
    if cmd!(sh, "cargo {name} --version").quiet().ignore_stderr().read().is_err() {
        cmd!(sh, "cargo install --locked cargo-{name} {flags...}").run()?;
    }
    Ok(())
}

/// A cargo that builds for `target`: the one under `CROSS_TOOLCHAIN`, or rustup's with it added.
pub fn cargo_for(sh: &Shell, target: &str) -> anyhow::Result<PathBuf> {
    let Some(prefix) = sh.var_os("CROSS_TOOLCHAIN") else {
        cmd!(sh, "rustup target add {target}").run().with_context(|| {
            format!("set CROSS_TOOLCHAIN to the folder of a Rust that has the {target} target")
        })?;
        return Ok("cargo".into());
    };
    let bin = Path::new(&prefix).join("bin");
    sh.set_var("RUSTC", bin.join("rustc"));
    Ok(bin.join("cargo"))
}

/// Installs the page's development packages unless they are current, and returns npm's path.
pub fn node_packages(sh: &Shell) -> anyhow::Result<PathBuf> {
    let [node, npm] = require(sh, [&NODE, &NPM])?;
    let major: u32 = cmd!(sh, "{node} --print parseInt(process.versions.node)").read()?.parse()?;
    ensure!(major >= OLDEST_NODE, "please install Node.js {OLDEST_NODE} or later; this is {major}");
    let (wanted, record) = (sh.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if sh.read_file(record).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
        sh.write_file(record, wanted)?;
    }
    Ok(npm)
}

/// Installs these packages into a folder of their own unless it has them. Returns Python and that
/// folder.
pub fn python_packages(sh: &Shell, packages: &[&str]) -> anyhow::Result<(PathBuf, PathBuf)> {
    let [python, pip] = require(sh, [&PYTHON, &PIP])?;
    let folder = sh.current_dir().join("target/python").join(packages.join("+"));
    // pip fills the folder only once it has every package.
    if !folder.exists() {
        cmd!(sh, "{pip} install --quiet --no-compile --target {folder} {packages...}").run()?;
    }
    Ok((python, folder))
}

/// Firefox, and on Linux WebKitGTK with a virtual display. Elsewhere WebKit's tests skip themselves.
pub fn other_browsers(sh: &Shell) -> anyhow::Result<()> {
    if sh.var_os("FIREFOX").is_none() {
        let [firefox] = require(sh, [&FIREFOX])?;
        sh.set_var("FIREFOX", firefox);
    }
    if cfg!(target_os = "linux") {
        require(sh, [&WEBKIT, &XVFB])?;
    }
    Ok(())
}
