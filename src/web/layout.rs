//! The parts of every page that depend only on its language. They are rendered once, at start.

use std::fmt::Display;

use askama::Template;

use super::urls::Urls;
use crate::i18n::{Messages, escaped};

/// Each item's path and label.
fn menu(t: &Messages) -> [(&'static str, &str); 5] {
    [
        ("/", t.menu_play()),
        ("/learn", t.menu_learn()),
        ("/challenge", t.menu_challenge()),
        ("/teach", t.menu_teach()),
        ("/rules", t.menu_rules()),
    ]
}

pub struct Layout {
    head: String,
    /// By the argument of [`Layout::header`].
    headers: Vec<(&'static str, String)>,
    /// Without the link to the analysis, and with it.
    footer_links: [String; 2],
    alternates: HtmlWithPlaceholders,
    languages: HtmlWithPlaceholders,
}

/// Stand for what differs from page to page, in the links to the same page in other languages.
const ORIGIN: char = '\u{1}';
const ADDRESS: char = '\u{2}';

/// Rendered HTML, cut after each [`ORIGIN`] and [`ADDRESS`] in it.
struct HtmlWithPlaceholders(Vec<String>);

impl HtmlWithPlaceholders {
    fn new(template: impl Display) -> Self {
        Self(template.to_string().split_inclusive([ORIGIN, ADDRESS]).map(String::from).collect())
    }

    fn fill(&self, origin: &str, address: &str) -> String {
        let (origin, address) = (escaped(origin), escaped(address));
        let mut html = String::with_capacity(1024);
        for piece in &self.0 {
            html.extend(match (piece.strip_suffix(ORIGIN), piece.strip_suffix(ADDRESS)) {
                (Some(text), _) => [text, &origin],
                (_, Some(text)) => [text, &address],
                _ => [piece, ""],
            });
        }
        html
    }
}

#[derive(Template)]
#[template(path = "layout/alternates.html")]
struct AlternatesTemplate<'a> {
    languages: &'a [(&'a Messages, Urls)],
    root: &'a str,
}

#[derive(Template)]
#[template(path = "layout/languages.html")]
struct LanguagesTemplate<'a> {
    t: &'a Messages,
    languages: &'a [(&'a Messages, Urls)],
}

#[derive(Template)]
#[template(path = "layout/head.html")]
struct HeadTemplate<'a> {
    urls: &'a Urls,
}

#[derive(Template)]
#[template(path = "layout/header.html")]
struct HeaderTemplate<'a> {
    t: &'a Messages,
    urls: &'a Urls,
    current: &'a str,
}

#[derive(Template)]
#[template(path = "layout/footer.html")]
struct FooterTemplate<'a> {
    t: &'a Messages,
    urls: &'a Urls,
    has_analysis: bool,
}

impl Layout {
    /// `root` is the public URL's prefix.
    pub fn new(t: &Messages, urls: &Urls, all: &[Messages], root: &str) -> Self {
        let languages = &Vec::from_iter(all.iter().map(|t| (t, Urls::new(root, Some(t.code())))));
        let paths = ["", "/learn/"].into_iter().chain(menu(t).map(|(path, _)| path));
        Self {
            alternates: HtmlWithPlaceholders::new(AlternatesTemplate { languages, root }),
            languages: HtmlWithPlaceholders::new(LanguagesTemplate { t, languages }),
            head: HeadTemplate { urls }.to_string(),
            headers: paths
                .map(|current| (current, HeaderTemplate { t, urls, current }.to_string()))
                .collect(),
            footer_links: [false, true]
                .map(|has_analysis| FooterTemplate { t, urls, has_analysis }.to_string()),
        }
    }

    /// The `<link>` to each language's version of the page at `address`.
    pub fn alternates(&self, origin: &str, address: &str) -> String {
        self.alternates.fill(origin, address)
    }

    /// The menu of languages, for the page at `address`.
    pub fn languages(&self, address: &str) -> String {
        self.languages.fill("", address)
    }

    pub fn head(&self) -> &str {
        &self.head
    }

    /// The header with one item of the menu marked: `current` is its path, or `/learn/` for a lesson.
    /// Any other text marks none.
    pub fn header(&self, current: &str) -> &str {
        &self.headers.iter().find(|(path, _)| *path == current).unwrap_or(&self.headers[0]).1
    }

    /// A game without hints must not link to the analysis.
    pub fn footer_links(&self, has_analysis: bool) -> &str {
        &self.footer_links[usize::from(has_analysis)]
    }
}
