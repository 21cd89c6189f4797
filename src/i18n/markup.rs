//! Links and emphasis inside a sentence. A message names them; only this file writes their HTML.

use std::fmt::{self, Display};

use askama::filters::{self, Escaper, HtmlSafe};

const EMPHASIS: [&str; 7] = ["strong", "em", "dfn", "cite", "code", "kbd", "var"];
/// Replaces each `<` in a value while the message's own tags are parsed. It is a Unicode
/// noncharacter, so real text never has it.
const ESCAPED_LT: char = '\u{fdd0}';

pub struct Html(String);

/// Text that cannot open or close a tag once it is inside a message.
pub(super) fn neutralise_tags(text: &str) -> String {
    text.replace('<', &ESCAPED_LT.to_string())
}

impl Html {
    /// Anything that is not a known tag in its right place is shown as text.
    pub(super) fn new(message: &str, links: &[(&str, &dyn Display)]) -> Self {
        let mut pieces = message.split('<');
        let mut html = String::with_capacity(2 * message.len());
        push_escaped(&mut html, pieces.next().unwrap_or_default());
        let mut open: Vec<(&str, &str)> = Vec::new();
        for piece in pieces {
            let (name, rest) = piece.split_once('>').unwrap_or_default();
            let is_in_link = open.iter().any(|&(_, element)| element == "a");
            if let Some((_, element)) =
                open.pop_if(|(last, _)| name.strip_prefix('/') == Some(last))
            {
                html.extend(["</", element, ">"]);
            } else if EMPHASIS.contains(&name) {
                open.push((name, name));
                html.extend(["<", name, ">"]);
            } else if let Some((_, link)) =
                links.iter().find(|(known, _)| *known == name && !is_in_link)
            {
                open.push((name, "a"));
                html.extend(["<a href=\"", &escaped(&link.to_string()), "\">"]);
            } else {
                push_escaped(&mut html, &format!("<{piece}"));
                continue;
            }
            push_escaped(&mut html, rest);
        }
        html.extend(open.iter().rev().map(|(_, element)| format!("</{element}>")));
        Self(html)
    }
}

pub fn escaped(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    push_escaped(&mut html, text);
    html
}

fn push_escaped(html: &mut String, text: &str) {
    // Most text has nothing to replace, and so need not be copied.
    let _ = match text.is_ascii() {
        true => filters::Html.write_escaped_str(html, text),
        false => filters::Html.write_escaped_str(html, &text.replace(ESCAPED_LT, "<")),
    };
}

impl Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl HtmlSafe for Html {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_tags_become_markup_and_all_are_closed() {
        let value = neutralise_tags("</em><help>");
        for (message, html) in [
            ("See <help><em>this</em></help>.", r#"See <a href="/?a&#38;b"><em>this</em></a>."#),
            ("<script>x</script>", "&#60;script&#62;x&#60;/script&#62;"),
            ("<em onclick=x>1 < 2", "&#60;em onclick=x&#62;1 &#60; 2"),
            ("</strong><em><code>x</em>", "&#60;/strong&#62;<em><code>x&#60;/em&#62;</code></em>"),
            (&format!("<em>{value}</em>"), "<em>&#60;/em&#62;&#60;help&#62;</em>"),
        ] {
            assert_eq!(Html::new(message, &[("help", &"/?a&b")]).to_string(), html);
        }
    }
}
