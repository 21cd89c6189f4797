//! The line under the menu that says which number in a class the page is for.

use askama::Template;

use crate::{
    app::PlayingAs,
    field::Field,
    i18n::Messages,
    web::{context::Context, urls::Link},
};

#[derive(Template)]
#[template(path = "components/class-banner.html")]
pub struct ClassBanner {
    t: &'static Messages,
    name: String,
    has_news: bool,
    class: Link,
    not_you: Link,
    /// Set while the teacher is showing a position to discuss.
    vote: Option<Link>,
}

impl ClassBanner {
    /// `None` unless the browser is using a number.
    pub fn new(ctx: &Context) -> Option<Self> {
        let PlayingAs::Number { id, code, has_news, has_discussion, .. } = ctx.playing_as() else {
            return None;
        };
        let (t, class) = (ctx.t, ctx.urls.class(code, ""));
        let is_invited = has_discussion && !ctx.uri.path().starts_with("/c/");
        Some(Self {
            t,
            name: t.with_code(t.class_and_number(code.to_string(), u64::from(id.number)), code),
            has_news,
            not_you: class.clone().with(Field::Open, "not-you").at("not-you"),
            vote: is_invited.then(|| ctx.urls.class(code, "/board").at_status()),
            class,
        })
    }
}
