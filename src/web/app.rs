//! What requests share. It lasts as long as the process, so pages borrow from it freely.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{Method, request::Parts},
    response::Response,
};

use super::{
    edition::{Edition, Site},
    fields::Fields,
};
use crate::{
    i18n::Messages,
    server::{Gate, Language, Refusal, Settings, lane::Lane, sessions::Sessions},
    store::Store,
};

/// A game of up to so many sticks is cheap enough to draw on an async thread.
const FEW_STICKS: u64 = 40;

pub struct App {
    pub gate: &'static Gate,
    pub sessions: Sessions,
    /// For theory, analysis and the teacher's pages.
    pub studies: Lane,
    /// For games with hundreds of sticks, whose players should not wait behind those.
    large_boards: Lane,
    unprefixed: Edition,
    /// One for each language, in the gate's order.
    editions: Vec<Edition>,
}

impl App {
    pub fn leak(settings: Settings, languages: Vec<Messages>, store: Store) -> &'static Self {
        let languages: &[Messages] = languages.leak();
        let gate: &Gate = Box::leak(Box::new(Gate::new(
            settings,
            languages.iter().map(Messages::code).collect(),
        )));
        Box::leak(Box::new(Self {
            gate,
            sessions: Sessions::new(store, gate),
            studies: Lane::default(),
            large_boards: Lane::default(),
            unprefixed: Edition::new(&gate.base, languages, None),
            editions: languages
                .iter()
                .map(|words| Edition::new(&gate.base, languages, Some(words)))
                .collect(),
        }))
    }

    pub fn edition(&'static self, language: Option<&Language>) -> &'static Edition {
        language.map_or(&self.unprefixed, |&Language(index)| &self.editions[index])
    }

    pub fn site(&'static self, request: &Parts) -> Site {
        let is_linkable =
            request.method != Method::POST && request.extensions.get::<Refusal>().is_none();
        let edition = self.edition(request.extensions.get());
        let page = || match Fields::of_link(&request.uri).typed_in(edition.t).for_any_language() {
            Some(query) => format!("{}?{query}", request.uri.path()).parse().ok(),
            None => request.uri.path_and_query().cloned(),
        };
        Site { edition, page: is_linkable.then(page).flatten() }
    }

    pub fn editions(&self) -> impl Iterator<Item = &Edition> {
        [&self.unprefixed].into_iter().chain(&self.editions)
    }

    /// Makes a page about a game that began with so many `sticks`, in place unless they are many.
    pub async fn draw(
        &'static self,
        sticks: u64,
        page: impl FnOnce() -> Response + Send + 'static,
    ) -> Result<Response, Refusal> {
        if sticks > FEW_STICKS { self.large_boards.run(page).await } else { Ok(page()) }
    }
}

impl FromRequestParts<&'static App> for Site {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self, Infallible> {
        // The outermost layer has worked it out already.
        Ok(parts.extensions.get().cloned().unwrap_or_else(|| app.site(parts)))
    }
}
