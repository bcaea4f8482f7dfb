//! A cause in a player's words.

use std::fmt;

use super::message::say;
use crate::facts::Cause;

/// Its name, such as "Ignored threat".
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say("cause-name").key("cause", self).text())
    }
}

impl Cause {
    /// How to avoid such faults, in one sentence.
    pub fn advice(self) -> String {
        say("cause-lesson").key("cause", self).text()
    }
}
