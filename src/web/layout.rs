//! The parts of every page that depend only on its language. They are rendered once, at start.

use askama::Template;

use super::urls::Urls;
use crate::i18n::Messages;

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
    pub fn new(t: &Messages, urls: &Urls) -> Self {
        let paths = ["", "/learn/"].into_iter().chain(menu(t).map(|(path, _)| path));
        Self {
            head: HeadTemplate { urls }.to_string(),
            headers: paths
                .map(|current| (current, HeaderTemplate { t, urls, current }.to_string()))
                .collect(),
            footer_links: [false, true]
                .map(|has_analysis| FooterTemplate { t, urls, has_analysis }.to_string()),
        }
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
