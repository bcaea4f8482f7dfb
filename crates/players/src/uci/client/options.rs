//! An engine's options. It ignores a setting that it cannot take, and would then be rated as
//! something that it is not, so each is checked against what it declares.

use super::number_after;

/// An option's name and value.
pub type Setting = (String, String);

/// By the protocol, the second does nothing until the first is true.
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
const ELO: &str = "UCI_Elo";

/// What an engine declares of the options that are to be set.
#[derive(Debug)]
pub struct Declarations<'a> {
    settings: &'a [Setting],
    declared: Vec<Declaration>,
}

#[derive(Debug)]
struct Declaration {
    name: String,
    kind: String,
    /// What follows the kind, such as `default 1 min 1 max 8`.
    rest: String,
}

impl<'a> Declarations<'a> {
    pub(super) fn of(settings: &'a [Setting]) -> Self {
        Self { settings, declared: Vec::new() }
    }

    /// The `setoption` commands in the engine's own spelling, or why it would ignore one.
    pub fn commands(&self) -> Result<Vec<String>, String> {
        let command = |(name, value): &Setting| {
            let declared = self.find(name).ok_or(format!("the engine has no option {name:?}"))?;
            declared.command(value)
        };
        let commands = self.settings.iter().map(command).collect::<Result<_, _>>()?;
        let set = |name| self.settings.iter().find(|(it, _)| is_same(it, name));
        let is_limited = match (set(LIMIT_STRENGTH), self.find(LIMIT_STRENGTH)) {
            (None, Some(declared)) => !declared.rest.eq_ignore_ascii_case("default false"),
            _ => true,
        };
        match set(ELO).is_some() && !is_limited {
            true => Err(format!("the engine ignores {ELO} without {LIMIT_STRENGTH} = true")),
            false => Ok(commands),
        }
    }

    /// Only the lines that matter are kept, as an engine may write any number.
    pub(super) fn note(&mut self, line: &str) {
        let is_wanted = |Declaration { name, .. }: &Declaration| {
            let mut wanted = self.settings.iter().map(|(it, _)| &**it).chain([LIMIT_STRENGTH]);
            wanted.any(|it| is_same(it, name)) && self.find(name).is_none()
        };
        let declared = Declaration::read(line).filter(is_wanted);
        self.declared.extend(declared);
    }

    fn find(&self, name: &str) -> Option<&Declaration> {
        self.declared.iter().find(|declared| is_same(&declared.name, name))
    }
}

impl Declaration {
    fn read(line: &str) -> Option<Self> {
        let line = Vec::from_iter(line.split_whitespace()).join(" ");
        let (name, rest) = line.strip_prefix("option name ")?.split_once(" type ")?;
        let (kind, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(Self { name: name.into(), kind: kind.to_lowercase(), rest: rest.into() })
    }

    fn command(&self, value: &str) -> Result<String, String> {
        let Self { name, kind, rest } = self;
        let one_of = |choices: &[&str]| {
            let chosen = choices.iter().find(|choice| is_same(choice, value));
            let rule = || format!("the engine's {name} is {}, not {value}", choices.join(" or "));
            chosen.map(|choice| choice.trim().to_owned()).ok_or_else(rule)
        };
        let value = match kind.as_str() {
            "check" => one_of(&["true", "false"])?,
            "combo" => one_of(&Vec::from_iter(format!(" {rest}").split(" var ").skip(1)))?,
            "button" => return one_of(&["true"]).map(|_| format!("setoption name {name}")),
            "spin" => self.number(value)?.to_string(),
            _ => value.into(),
        };
        Ok(format!("setoption name {name} value {value}"))
    }

    fn number(&self, value: &str) -> Result<i64, String> {
        let Self { name, rest, .. } = self;
        let number = value
            .trim()
            .parse()
            .map_err(|_| format!("the engine's {name} is a whole number, not {value}"))?;
        match number_after("min", rest).zip(number_after("max", rest)) {
            Some((least, most)) if !(least..=most).contains(&number) => {
                Err(format!("the engine's {name} goes from {least} to {most}"))
            }
            _ => Ok(number),
        }
    }
}

/// The protocol leaves the case of letters and the width of spaces free.
fn is_same(one: &str, other: &str) -> bool {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(str::to_lowercase));
    words(one) == words(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(settings: &[(&str, &str)]) -> Result<String, String> {
        let settings =
            Vec::from_iter(settings.iter().map(|&(name, value)| (name.into(), value.into())));
        let mut declarations = Declarations::of(&settings);
        for line in [
            "id name uciok",
            "option name Skill Level type spin default 20 min -5 max 20",
            "option  name UCI_LimitStrength\ttype check default false",
            "option name UCI_Elo type spin default 1350 min 1350 max 2850",
            "option name Style type combo default Normal var Very Solid var Normal",
            "option name Clear Hash type button",
            "option name Book type string default min 1 max 2",
        ] {
            declarations.note(line);
        }
        Ok(declarations.commands()?.join("|").replace("setoption name ", ""))
    }

    #[test]
    fn a_setting_is_sent_as_the_engine_spells_it() {
        for (name, value, sent) in [
            ("skill level", "-5", "Skill Level value -5"),
            ("uci_limitstrength", "True", "UCI_LimitStrength value true"),
            ("Style", "very solid", "Style value Very Solid"),
            ("Clear Hash", "true", "Clear Hash"),
            ("Book", "My Book.bin", "Book value My Book.bin"),
        ] {
            assert_eq!(commands(&[(name, value)]).as_deref(), Ok(sent));
        }
        assert!(commands(&[("UCI_Elo", "1500"), ("UCI_LimitStrength", "true")]).is_ok());
    }

    #[test]
    fn a_setting_that_the_engine_would_ignore_is_refused() {
        for (name, value, cause) in [
            ("Skill", "1", "has no option \"Skill\""),
            ("Skill Level", "21", "Skill Level goes from -5 to 20"),
            ("Skill Level", "1.5", "is a whole number, not 1.5"),
            ("UCI_LimitStrength", "1", "UCI_LimitStrength is true or false, not 1"),
            ("Style", "Wild", "is Very Solid or Normal, not Wild"),
            ("Clear Hash", "false", "is true, not false"),
            ("UCI_Elo", "1500", "ignores UCI_Elo without UCI_LimitStrength = true"),
        ] {
            let refusal = commands(&[(name, value)]).unwrap_err();
            assert!(refusal.ends_with(cause), "{refusal}");
        }
    }
}
