//! A line of a book or a test suite: a FEN, or an EPD with its operations.

#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    /// Not yet checked.
    pub fen: String,
    /// Each as its opcode and operands.
    pub operations: Vec<Vec<&'a str>>,
}

impl<'a> Entry<'a> {
    /// `None` for a blank line or a comment.
    pub fn read(line: &'a str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| !line.is_empty() && !line.starts_with('#'))?;
        let mut parts = line.split(';').map(|part| Vec::from_iter(part.split_whitespace()));
        // After four fields come FEN's counters, or EPD's operations, two of which give the counters.
        let mut fields = parts.next().unwrap_or_default();
        let first_opcode = fields.iter().skip(4).position(|it| it.starts_with(char::is_alphabetic));
        let first = fields.split_off(first_opcode.map_or(fields.len(), |after| 4 + after));
        let operations = [first].into_iter().chain(parts).filter(|words| !words.is_empty());
        let entry = Self { fen: String::new(), operations: operations.collect() };
        if fields.len() == 4 {
            fields.extend([("hmvc", "0"), ("fmvn", "1")].map(|(opcode, usual)| {
                if let Some(&[counter]) = entry.operands(opcode) { counter } else { usual }
            }));
        }
        Some(Self { fen: fields.join(" "), ..entry })
    }

    pub fn operands(&self, opcode: &str) -> Option<&[&'a str]> {
        self.operations.iter().find(|words| words[0] == opcode).map(|words| &words[1..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_come_from_the_fields_or_the_operations() {
        for (rest, counters) in [
            ("", "0 1"),
            ("3 4 id \"x\";", "3 4"),
            ("bm Ra7; hmvc 12; fmvn 30;", "12 30"),
            (";D1 20 ;D2 400", "0 1"),
        ] {
            let line = format!(" k7/8/8/8/8/8/8/K7\tw - - {rest}\r\n");
            assert_eq!(
                Entry::read(&line).unwrap().fen,
                format!("k7/8/8/8/8/8/8/K7 w - - {counters}")
            );
        }
    }

    #[test]
    fn operations_are_found_by_their_opcode() {
        let entry = Entry::read("k7/8/8/8/8/8/8/K7 w - - bm Ka2  Kb1;; id \"x\";").unwrap();
        assert_eq!(entry.operations, [vec!["bm", "Ka2", "Kb1"], vec!["id", "\"x\""]]);
        assert_eq!((entry.operands("bm"), entry.operands("am")), (Some(&["Ka2", "Kb1"][..]), None));
        assert_eq!((Entry::read(" # A title"), Entry::read("\r\n")), (None, None));
    }
}
