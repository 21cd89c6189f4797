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
    /// `None` if the number has been freed.
    name: Option<String>,
    news: Option<String>,
    class: Link,
    not_you: Link,
    /// Set while the teacher is showing a position to discuss.
    vote: Option<Link>,
}

impl ClassBanner {
    /// `None` unless the browser is using a number, or has just lost it.
    pub fn new(ctx: &Context) -> Option<Self> {
        let t = ctx.t;
        let (code, name, news) = match ctx.playing_as() {
            PlayingAs::Own => return None,
            PlayingAs::OwnSinceFreed(id) => {
                (id.class.0, None, Some(t.class_freed_banner(u64::from(id.number))))
            }
            PlayingAs::Number { id, code, has_news, .. } => (
                code,
                Some(t.with_code(t.class_and_number(code.to_string(), u64::from(id.number)), code)),
                has_news.then(|| t.class_something_new().into()),
            ),
        };
        let class = ctx.urls.class(code, "");
        let not_you = class.clone().with(Field::Open, "not-you").at("not-you");
        let is_invited = matches!(ctx.playing_as(), PlayingAs::Number { has_discussion: true, .. });
        let is_there = ctx.uri.path().starts_with("/c/");
        let vote = (is_invited && !is_there).then(|| ctx.urls.class(code, "/board").at_status());
        Some(Self { t, name, news, class, not_you, vote })
    }
}
