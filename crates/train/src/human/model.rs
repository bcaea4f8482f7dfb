//! The flag by which a newly fitted model is measured before it is embedded.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use kibitzer_players::human::Predictor;

#[derive(Debug, clap::Args)]
pub struct ModelArg {
    /// Measure this model, and not the embedded one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl ModelArg {
    /// Makes a predictor for each thread.
    pub fn loader(&self) -> anyhow::Result<impl Fn() -> Predictor + Sync + Send + use<>> {
        let first = match &self.model {
            Some(path) => (|| anyhow::Ok(Predictor::from_file(&fs::read(path)?)?))()
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => Predictor::default(),
        };
        Ok(move || first.clone())
    }
}
