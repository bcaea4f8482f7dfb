//! Keys, wherever a tournament's file may put them, and blotting them out of all that is kept.

use reqwest::Url;
use serde_json::Value;

/// Local servers take any key, and a stand-in such as `x` must not blot out moves.
const SHORTEST: usize = 8;
/// A setting, or a part of an address, whose name has one of these holds a secret.
const NAMES: [&str; 8] = ["key", "token", "secret", "auth", "passw", "credential", "sig", "code"];

#[derive(Clone, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn add(&mut self, secret: &str) {
        let secret = secret.trim_start_matches("Bearer ");
        if secret.len() >= SHORTEST {
            self.0.push(secret.into());
        }
    }

    /// Each as it is written and as it is meant, since a server may repeat either.
    pub fn add_those_of_url(&mut self, url: &Url) {
        let written =
            url.query().unwrap_or_default().split('&').filter_map(|it| it.split_once('='));
        let pairs =
            url.query_pairs().chain(written.map(|(name, value)| (name.into(), value.into())));
        pairs.filter(|(name, _)| is_secret(name)).for_each(|(_, value)| self.add(&value));
        self.add(url.password().unwrap_or_default());
    }

    pub fn add_those_of_settings(&mut self, settings: &Value) {
        for (name, value) in settings.as_object().into_iter().flatten() {
            match value {
                Value::String(text) if is_secret(name) => self.add(text),
                _ => self.add_those_of_settings(value),
            }
        }
    }

    pub fn blot(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, secret| text.replace(secret, "[key]"))
    }

    pub fn blot_in(&self, value: Value) -> Value {
        match value {
            Value::String(text) => self.blot(&text).into(),
            Value::Array(items) => items.into_iter().map(|it| self.blot_in(it)).collect(),
            Value::Object(fields) => {
                fields.into_iter().map(|(name, it)| (self.blot(&name), self.blot_in(it))).collect()
            }
            other => other,
        }
    }
}

fn is_secret(name: &str) -> bool {
    NAMES.iter().any(|part| name.to_lowercase().contains(part))
}
