//! Rewrites a path as the route table spells it, before the request is routed. It removes the
//! public URL's prefix and the language, and undoes what chat programs and typing do to a link.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::Uri,
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use percent_encoding::percent_decode_str;

use crate::{i18n, web::state::AppState};

/// A request extension: the index in `AppState::languages` of the language that the path began
/// with.
#[derive(Clone, Copy)]
pub struct PathLanguage(pub usize);

pub async fn path(
    State(state): State<Arc<AppState>>,
    mut request: Request,
    next: Next,
) -> Response {
    let prefix = state.base_url.prefix();
    if rewrite(request.uri_mut(), prefix) {
        // A browser sends the cookie only under the prefix's exact spelling.
        return Redirect::temporary(&format!("{prefix}{}", request.uri())).into_response();
    }
    if let Some(language) = take_language(request.uri_mut(), &state.languages) {
        request.extensions_mut().insert(language);
    }
    next.run(request).await
}

/// The route and the language of one of the site's own addresses. `None` if it is outside the
/// prefix.
pub fn resolve(state: &AppState, address: &str) -> Option<(Uri, Option<usize>)> {
    let prefix = state.base_url.prefix();
    let mut uri: Uri =
        address.strip_prefix(prefix).filter(|rest| rest.starts_with('/'))?.parse().ok()?;
    rewrite(&mut uri, "");
    let language = take_language(&mut uri, &state.languages);
    Some((uri, language.map(|PathLanguage(index)| index)))
}

/// Removes `prefix` and cleans the rest of the path. True if the prefix was misspelt.
fn rewrite(uri: &mut Uri, prefix: &str) -> bool {
    let whole = uri.path();
    // Some proxies pass the prefix on and some remove it, so it is optional on the way in.
    let (rest, is_misspelt) = match whole.split_at_checked(prefix.len()) {
        Some((start, rest)) if !prefix.is_empty() && start.eq_ignore_ascii_case(prefix) => {
            match rest {
                _ if rest.is_empty() || rest.starts_with('/') => (rest, start != prefix),
                _ if clean(rest) == "/" => (rest, true),
                _ => (whole, false),
            }
        }
        _ => (whole, false),
    };
    // A link that was encoded whole has its query inside its path.
    let (rest, inner) =
        rest.split_once("%3F").map_or((rest, None), |(rest, query)| (rest, Some(query)));
    let path = clean(rest);
    if path != whole {
        let query = inner.or(uri.query()).map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(cleaned) = (path + &query).parse() {
            *uri = cleaned;
            return is_misspelt;
        }
    }
    false
}

/// Removes the language from the start of a cleaned path, if it has one.
fn take_language(uri: &mut Uri, codes: &[&str]) -> Option<PathLanguage> {
    let first = uri.path().split('/').nth(1)?;
    // `/pt-BR/` is served by the closest language, but a plain word such as `new` must be a code
    // itself.
    let index = if first.contains('-') {
        i18n::closest(codes, first)?
    } else {
        codes.iter().position(|&code| code == first)?
    };
    let rest = &uri.path_and_query()?.as_str()[1 + first.len()..];
    *uri = format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse().ok()?;
    Some(PathLanguage(index))
}

/// Lowers the case of all but a code, and drops trailing punctuation, which no route has.
fn clean(path: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    let trimmed = decoded.trim_end_matches(|c: char| !c.is_alphanumeric());
    if !trimmed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-.".contains(&byte)) {
        return path.into();
    }
    let mut parts: Vec<String> =
        trimmed.split('/').filter(|part| !part.is_empty()).map(String::from).collect();
    let code =
        parts.iter_mut().skip_while(|part| !["c", "continue"].contains(&part.as_str())).nth(1);
    code.into_iter().for_each(|code| code.make_ascii_uppercase());
    format!("/{}", parts.join("/")).replace("/analyze", "/analyse")
}
