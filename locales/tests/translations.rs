//! Every language against English: no message, variant or argument is missing, and none is in English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const LANGUAGES: [&str; 2] = ["es", "de"];
/// The messages that Rust formats, and those of the page's scripts.
const SETS: [&str; 2] = ["", "page"];
/// Their values are English words, which a translation may only select by.
const KEYS: [&str; 6] = ["role", "color", "side", "owner", "mover", "occupant"];
const ENGLISH_WORDS: [&str; 10] =
    ["the", "and", "with", "you", "your", "of", "is", "to", "for", "that"];
/// The starts of the ids that have no English message.
const WITHOUT_ENGLISH: [&str; 3] = ["logic-", "opening-", "openings-"];

type Names = BTreeSet<String>;
/// The pattern of each `id` and `id.attribute`.
type Messages = BTreeMap<String, Pattern<String>>;

fn path(from_locales: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(from_locales)
}

fn messages(language: &str, set: &str) -> Messages {
    let mut messages = Messages::new();
    let files = fs::read_dir(path(language).join(set)).unwrap().map(|it| it.unwrap().path());
    for file in files.filter(|file| file.is_file()) {
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes =
                message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(message.value.map(|it| (id.clone(), it))) {
                assert!(messages.insert(id.clone(), pattern).is_none(), "{file:?} repeats {id}");
            }
        }
    }
    messages
}

fn key(variant: &Variant<String>) -> &String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        &variant.key;
    key
}

/// What formatting a message comes by.
#[derive(Default)]
struct Walk {
    text: String,
    printed: Names,
    /// The keys of each variable that selects.
    selectors: BTreeMap<String, Names>,
    parts: Names,
}

impl Walk {
    /// Through every variant, or only those of a `choice`, which names one variable's key.
    fn of(messages: &Messages, id: &str, choice: Option<(&str, &str)>) -> Self {
        let mut walk = Self::default();
        walk.pattern(messages, &messages[id], choice);
        walk
    }

    fn pattern(&mut self, all: &Messages, pattern: &Pattern<String>, choice: Option<(&str, &str)>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += &format!(" {value}"),
                PatternElement::Placeable { expression } => self.placed(all, expression, choice),
            }
        }
    }

    fn placed(&mut self, all: &Messages, it: &Expression<String>, choice: Option<(&str, &str)>) {
        use InlineExpression::*;
        match it {
            Expression::Select { selector: VariableReference { id }, variants } => {
                let keys = self.selectors.entry(id.name.clone()).or_default();
                keys.extend(variants.iter().map(key).cloned());
                let chosen = choice.filter(|&(name, _)| name == id.name).map(|(_, wanted)| {
                    let named = variants.iter().find(|variant| key(variant) == wanted);
                    named.or(variants.iter().find(|variant| variant.default)).unwrap()
                });
                for variant in variants.iter().filter(|&it| chosen.is_none_or(|one| one == it)) {
                    self.pattern(all, &variant.value, choice);
                }
            }
            Expression::Inline(VariableReference { id }) => {
                self.printed.insert(id.name.clone());
            }
            Expression::Inline(MessageReference { id, attribute }) => {
                let attribute = attribute.iter().map(|it| format!(".{}", it.name));
                let id = id.name.clone() + &String::from_iter(attribute);
                self.pattern(all, all.get(&id).unwrap_or_else(|| panic!("no {id}")), choice);
                self.parts.insert(id);
            }
            Expression::Inline(StringLiteral { .. }) => {}
            other => panic!("{other:?} is not checked"),
        }
    }

    fn variables(&self) -> Names {
        self.printed.iter().chain(self.selectors.keys()).cloned().collect()
    }
}

fn parts(messages: &Messages) -> Names {
    messages.keys().flat_map(|id| Walk::of(messages, id, None).parts).collect()
}

fn source(path: PathBuf) -> String {
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| source(entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).into(),
    }
}

/// The messages that the code asks for. One that is only a part of others may take other arguments.
fn whole_messages(english: &Messages, set: &str) -> Vec<String> {
    let folders: &[&str] = match set {
        "page" => &["../web/js"],
        _ => &["../crates/coach/src", "../crates/learn/src", "../crates/rules/src/messages"],
    };
    let code = String::from_iter(folders.iter().map(|folder| source(path(folder))));
    let is_asked_for = |id: &str| {
        ["say('", "say(\"", ", \"", "=> \""].iter().any(|before| {
            ['"', '\''].iter().any(|quote| code.contains(&format!("{before}{id}{quote}")))
        })
    };
    let parts = parts(english);
    english.keys().filter(|id| !parts.contains(*id) || is_asked_for(id)).cloned().collect()
}

/// Each language has its own plurals.
fn is_plural(key: &str) -> bool {
    matches!(key, "one" | "other") || key.parse::<u32>().is_ok()
}

fn differences(english: &Messages, translated: &Messages, id: &str) -> Vec<String> {
    let (ours, theirs) = (Walk::of(english, id, None), Walk::of(translated, id, None));
    let mut found = Vec::new();
    for (name, keys) in &ours.selectors {
        let none = Names::new();
        let others = theirs.selectors.get(name).unwrap_or(&none);
        let is_open = ours.printed.contains(name) || keys.len() == 1;
        let odd = keys.difference(others).chain(others.difference(keys).filter(|_| !is_open));
        let odd = odd.filter(|key| !is_plural(key));
        found.extend(odd.map(|key| format!("has other variants than English: ${name} [{key}]")));
    }
    // A variant may need an argument that is given only for it.
    let choices = ours.selectors.iter().flat_map(|(name, keys)| {
        keys.iter().filter(|key| !is_plural(key)).map(move |key| Some((&**name, &**key)))
    });
    for choice in choices.chain([None]) {
        let (ours, theirs) = (Walk::of(english, id, choice), Walk::of(translated, id, choice));
        let lost = ours.printed.iter().filter(|name| !theirs.variables().contains(*name));
        found.extend(lost.map(|name| format!("leaves out ${name} at {choice:?}")));
        let unknown = Vec::from_iter(theirs.variables().difference(&ours.variables()).cloned());
        found.extend(unknown.iter().map(|name| format!("is not given ${name} at {choice:?}")));
    }
    let keys = theirs.printed.iter().filter(|name| KEYS.contains(&name.as_str()));
    found.extend(keys.map(|name| format!("prints ${name}, which is English")));
    let words = theirs.text.split(|it: char| !it.is_alphanumeric()).map(str::to_lowercase);
    let left = words.filter(|word| ENGLISH_WORDS.contains(&word.as_str()));
    found.extend(left.map(|word| format!("has the English word {word:?}")));
    found
}

#[test]
fn each_language_has_every_message_with_its_variants_and_arguments() {
    let mut faults = Vec::new();
    for set in SETS {
        let english = messages("en", set);
        let whole = whole_messages(&english, set);
        assert!(whole.len() > 400);
        for language in LANGUAGES {
            let translated = messages(language, set);
            let mut report =
                |id: &str, fault: &str| faults.push(format!("{language}: {id} {fault}"));
            for id in &whole {
                match translated.contains_key(id) {
                    true => {
                        differences(&english, &translated, id).iter().for_each(|it| report(id, it))
                    }
                    false => report(id, "is missing"),
                }
            }
            let parts = parts(&translated);
            let is_used = |id: &String| {
                english.contains_key(id)
                    || parts.contains(id)
                    || WITHOUT_ENGLISH.iter().any(|start| id.starts_with(start))
            };
            translated.keys().filter(|id| !is_used(id)).for_each(|id| report(id, "is unused"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_language_has_every_symbol_of_the_line_of_logic() {
    let code = ["logic.rs", "faults.rs", "endings.rs"].map(|name| {
        let code = source(path("../crates/coach/src/render").join(name));
        code.split_once("line of logic.\n").map_or(code.clone(), |(_, terms)| terms.into())
    });
    let literals = code.iter().flat_map(|code| code.split('"').skip(1).step_by(2));
    let words = literals.filter_map(|literal| literal.split('(').next());
    let is_word = |it: &&str| !it.is_empty() && it.chars().all(|it| it.is_ascii_alphabetic());
    let symbols = BTreeSet::from_iter(words.filter(is_word));
    assert!(symbols.len() > 100);
    for language in LANGUAGES {
        let translated = messages(language, "");
        let missing = symbols.iter().filter(|it| !translated.contains_key(&format!("logic-{it}")));
        assert_eq!(Vec::from_iter(missing), [] as [&&str; 0], "{language}");
    }
}
