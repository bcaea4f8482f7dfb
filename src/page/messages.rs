//! The catalogue's part of `index.html`. `web/js/language.js` reads what is written here.

use kibitzer_locales::Bundle;
use minijinja::HtmlEscape;

const MARK: &str = " data-say=\"";
/// Its messages are all written into the elements, so the page needs no copy of it.
const MARKUP: &str = "markup.ftl";

/// Gives each element that has `data-say="ID"` the text and the attributes of that message.
/// `files` are the names and the texts of the page's English files.
pub fn fill(html: &str, files: &[(&str, &str)]) -> String {
    let texts = Vec::from_iter(files.iter().map(|&(_, text)| text));
    let bundle = Bundle::parse("en", &texts).expect("the English messages are valid");
    let escaped = |id: &str| HtmlEscape(&bundle.format(id, &[]).unwrap_or_default()).to_string();

    let mut parts = html.split(MARK);
    let mut filled = String::from_iter(parts.next());
    for part in parts {
        let (id, rest) = part.split_once('"').expect("the attribute ends");
        let (tag, rest) = rest.split_once('>').expect("the tag ends");
        filled += &format!("{MARK}{id}\"");
        for name in bundle.attributes(id) {
            filled += &format!(" {name}=\"{}\"", escaped(&format!("{id}.{name}")));
        }
        filled += &format!("{tag}>{}{rest}", escaped(id));
    }
    filled
}

/// The messages that scripts use, as blocks that the browser holds but does not run.
pub fn data_blocks(files: &[(&str, &str)]) -> String {
    let blocks = files.iter().filter(|&&(name, _)| name != MARKUP).map(|(name, text)| {
        assert!(!text.contains('<'), "a < in {name} could end its block");
        let text = compact(text);
        format!("    <script type=\"text/x-fluent\" data-file=\"{name}\">\n{text}\n</script>\n")
    });
    blocks.collect()
}

/// A file's messages, without its comments and empty lines.
pub fn compact(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Vec::from_iter(lines).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_stays_text_in_an_element_and_in_its_attributes() {
        let file = "go = A & <b>\n  .title = \"B\"\nfield =\n  .placeholder = C\n";
        assert_eq!(
            fill(r#"<p data-say="go" id="p"></p><input data-say="field" />"#, &[(MARKUP, file)]),
            concat!(
                r#"<p data-say="go" title="&quot;B&quot;" id="p">A &amp; &lt;b&gt;</p>"#,
                r#"<input data-say="field" placeholder="C" />"#
            )
        );
    }
}
