//! The catalogue's part of `index.html`. `web/js/language.js` reads what is written here.

use std::collections::BTreeMap;

use kibitzer_locales::Bundle;
use minijinja::HtmlEscape;
use serde_json::json;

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
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let text = Vec::from_iter(lines).join("\n");
        format!("    <script type=\"text/x-fluent\" data-file=\"{name}\">\n{text}\n</script>\n")
    });
    blocks.collect()
}

/// A block that lists the files of each language among the site's `paths`.
pub fn languages<'a>(paths: impl Iterator<Item = &'a str>) -> String {
    let mut languages = BTreeMap::<_, Vec<_>>::new();
    for (tag, file) in paths.filter_map(|path| path.strip_prefix("locales/")?.split_once('/')) {
        languages.entry(tag).or_default().push(file);
    }
    format!("<script type=\"application/json\" id=\"languages\">{}</script>", json!(languages))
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

    #[test]
    fn each_folder_is_a_language() {
        let paths = ["js/main.js", "locales/de/a.ftl", "locales/de/page/b.ftl", "locales/es/a.ftl"];
        let block = languages(paths.into_iter());
        assert!(block.contains(r#">{"de":["a.ftl","page/b.ftl"],"es":["a.ftl"]}<"#), "{block}");
    }
}
