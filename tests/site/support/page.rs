//! A response, read as a player reads it.

use std::{cell::OnceCell, collections::BTreeMap};

use scraper::{ElementRef, Html, Selector};
use ureq::http::HeaderMap;
use url::Url;

pub struct Page {
    pub url: Url,
    pub code: u16,
    pub body: String,
    headers: HeaderMap,
    html: OnceCell<Html>,
}

/// What pressing one button would send.
#[derive(Clone, Debug)]
pub struct Form {
    pub action: Url,
    pub is_post: bool,
    pub fields: BTreeMap<String, String>,
}

impl Form {
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.fields.insert(name.into(), value.into());
        self
    }

    pub fn body(&self) -> String {
        url::form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.fields).finish()
    }

    /// The same form, posted to another server.
    pub fn at(&self, site: &str) -> Self {
        Self { action: format!("{site}{}", self.action.path()).parse().unwrap(), ..self.clone() }
    }
}

fn words(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// "Take 1 from row 1" must not find "Take 1 from row 10".
fn is_labelled(element: ElementRef, label: &str) -> bool {
    words(element)
        .strip_prefix(label)
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

impl Page {
    pub fn new(url: Url, code: u16, headers: HeaderMap, body: Vec<u8>) -> Self {
        Self {
            url,
            code,
            headers,
            body: String::from_utf8_lossy(&body).into(),
            html: OnceCell::new(),
        }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn select(&self, css: &str) -> Vec<ElementRef<'_>> {
        self.html
            .get_or_init(|| Html::parse_document(&self.body))
            .select(&Selector::parse(css).unwrap())
            .collect()
    }

    pub fn has(&self, css: &str) -> bool {
        !self.select(css).is_empty()
    }

    pub fn texts(&self, css: &str) -> Vec<String> {
        self.select(css).into_iter().map(words).collect()
    }

    pub fn text(&self, css: &str) -> String {
        self.texts(css).join(" ")
    }

    #[track_caller]
    pub fn says(&self, css: &str, expected: &str) -> &Self {
        assert!(
            self.text(css).contains(expected),
            "{css} of {} lacks {expected:?}: {:?}",
            self.url,
            self.text(css)
        );
        self
    }

    #[track_caller]
    pub fn refuses(&self, code: u16, cause: &str) -> &Self {
        assert_eq!(self.code, code, "{}: {}", self.url, self.text("main"));
        self.says("#error", cause)
    }

    #[track_caller]
    pub fn attribute(&self, css: &str, name: &str) -> &str {
        let found = self.select(css).first().and_then(|element| element.attr(name));
        found.unwrap_or_else(|| panic!("no {css}[{name}] in {}: {}", self.url, self.text("main")))
    }

    #[track_caller]
    pub fn rows(&self) -> Vec<u64> {
        self.attribute("#board", "data-rows")
            .split(',')
            .map(|sticks| sticks.parse().unwrap())
            .collect()
    }

    pub fn is_over(&self) -> bool {
        self.rows().iter().all(|&sticks| sticks == 0)
    }

    /// Wins and losses.
    pub fn score(&self) -> (u64, u64) {
        ["data-wins", "data-losses"]
            .map(|name| self.attribute("#scoreboard", name).parse().unwrap())
            .into()
    }

    pub fn link(&self, label: &str) -> Option<Url> {
        let link = self.select("a").into_iter().find(|link| is_labelled(*link, label))?;
        Some(self.url.join(link.attr("href")?).unwrap())
    }

    pub fn offers(&self, label: &str) -> bool {
        self.link(label).is_some() || self.try_form(label).is_some()
    }

    #[track_caller]
    pub fn form(&self, label: &str) -> Form {
        self.try_form(label)
            .unwrap_or_else(|| panic!("no {label:?} in {}: {}", self.url, self.text("main")))
    }

    pub fn try_form(&self, label: &str) -> Option<Form> {
        let buttons = self.select("button:not([disabled])");
        let exact = buttons.iter().find(|button| words(**button) == label);
        exact
            .or_else(|| buttons.iter().find(|button| is_labelled(**button, label)))
            .map(|button| self.form_of(*button))
    }

    pub fn form_of(&self, button: ElementRef) -> Form {
        let form = button
            .ancestors()
            .filter_map(ElementRef::wrap)
            .find(|element| element.value().name() == "form")
            .unwrap();
        let inputs =
            Selector::parse("input:not([type=radio]), input[checked], option[selected]").unwrap();
        let field = |element: ElementRef| {
            // An option has the name of its list.
            let mut around = element.ancestors().filter_map(ElementRef::wrap);
            let list = around.find(|it| it.value().name() == "select");
            Some((list.unwrap_or(element).attr("name")?.into(), element.attr("value")?.into()))
        };
        Form {
            action: self.url.join(form.attr("action").unwrap()).unwrap(),
            is_post: form.attr("method") == Some("post"),
            fields: form.select(&inputs).chain([button]).filter_map(field).collect(),
        }
    }
}
