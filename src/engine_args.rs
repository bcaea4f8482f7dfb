//! The flags that equip a command's engine.

use std::ffi::OsString;
use std::sync::Arc;

use kibitzer_engine::{Engine, Syzygy};

use crate::output;

#[derive(Debug, clap::Args)]
pub struct EngineArgs {
    /// A folder of Syzygy endgame tables, or several, separated as in PATH
    #[arg(long, value_name = "DIR")]
    syzygy: Option<OsString>,
}

impl EngineArgs {
    pub fn open(&self) -> anyhow::Result<Engines> {
        let engines = Engines(self.syzygy.as_deref().map(Syzygy::open).transpose()?.map(Arc::new));
        engines.warn();
        Ok(engines)
    }
}

/// Makes engines that share the tables. When it is dropped, it tells of the damage that they met.
#[derive(Debug)]
pub struct Engines(Option<Arc<Syzygy>>);

impl Engines {
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::default();
        if let Some(syzygy) = self.0.clone() {
            engine.set_tablebase(Some(syzygy));
        }
        engine
    }

    fn warn(&self) {
        self.0.iter().flat_map(|syzygy| syzygy.take_errors()).for_each(output::warn);
    }
}

impl Drop for Engines {
    fn drop(&mut self) {
        self.warn();
    }
}
