//! The language that commands speak, and the letters in which they read and show moves.

use std::sync::OnceLock;

use clap::ValueEnum;
use kibitzer_locales::{REPORTS, message, one_of};
use kibitzer_rules::{Letters, Refusal, RefusalCode, shown};

use crate::page;

static CHOSEN: OnceLock<LanguageArgs> = OnceLock::new();

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LanguageArgs {
    /// The language of the coach, refusals and reports, whose piece letters they show. The translations are model-written [default: en]
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, display_order = 101)]
    lang: Option<Language>,
    /// The language of the piece letters in the moves and the PGN that are read [default: en]
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, display_order = 102)]
    notation: Option<Language>,
    /// Show pieces as figurines, as in ♘f3
    #[arg(long, global = true, display_order = 103)]
    figurines: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Language {
    En,
    Es,
    De,
}

impl LanguageArgs {
    /// Makes these the flags that the other functions go by.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }
}

fn chosen() -> LanguageArgs {
    CHOSEN.get().copied().unwrap_or_default()
}

fn letters(language: Option<Language>) -> Letters {
    match language {
        None | Some(Language::En) => Letters::English,
        Some(Language::Es) => Letters::Spanish,
        Some(Language::De) => Letters::German,
    }
}

/// The tag that `--lang` gives, if it is given.
pub fn asked() -> Option<&'static str> {
    chosen().lang.map(|language| letters(Some(language)).language())
}

/// From now on, every sentence is in the chosen language.
pub fn speak() {
    let LanguageArgs { lang, figurines, .. } = chosen();
    if figurines { Letters::Figurines } else { letters(lang) }.show();
    if let Some(tag) = asked().filter(|&tag| tag != "en") {
        let files = page::translation_for_commands(tag);
        kibitzer_locales::set_language(tag, &[&files]).expect("the translations are valid");
    }
}

/// The letters that are read.
pub fn notation() -> Letters {
    letters(chosen().notation)
}

/// A move from the command line, if there is one, in the standard letters.
pub fn read_move(typed: Option<&str>) -> Result<Option<String>, Refusal> {
    typed.map(|text| notation().read(text)).transpose()
}

/// What to add to a refusal whose advice shows other letters than those that are read.
pub fn notation_advice(refusal: &Refusal) -> Option<String> {
    let (read, lang) = (notation(), letters(chosen().lang));
    let is_foreign = refusal.code == RefusalCode::Unreadable && !refusal.candidates.is_empty();
    if is_foreign {
        let is_needed = chosen().notation.is_none() && lang != read;
        return is_needed.then(|| message!(REPORTS, "notation-other", notation = lang.language()));
    }
    let differs = refusal.candidates.iter().any(|san| shown(san) != read.write(san));
    let moves = one_of(refusal.candidates.iter().map(|san| read.write(san)));
    (differs && !chosen().figurines)
        .then(|| message!(REPORTS, "notation-as-read", notation = read.language(), moves))
}
