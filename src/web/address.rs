//! Finds the page that an address means, after proxies, chat programs and people have had it.

use axum::http::Request;
use percent_encoding::percent_decode_str;

/// On a request whose prefix was misspelt. A browser would not send the cookie to that address,
/// so it has to be sent on to the right one.
#[derive(Clone, Copy)]
pub struct Misspelt;

/// Rewrites the request's path as the route table spells it.
pub fn mend<B>(request: &mut Request<B>, prefix: &str) {
    let whole = request.uri().path();
    // Some proxies pass the prefix on and some remove it, so it is optional on the way in.
    let (rest, is_misspelt) = match whole.split_at_checked(prefix.len()) {
        Some((start, rest)) if !prefix.is_empty() && start.eq_ignore_ascii_case(prefix) => {
            match rest {
                _ if rest.is_empty() || rest.starts_with('/') => (rest, start != prefix),
                _ if tidy(rest) == "/" => (rest, true),
                _ => (whole, false),
            }
        }
        _ => (whole, false),
    };
    // A link that was encoded whole has its query inside its path.
    let (rest, inner) =
        rest.split_once("%3F").map_or((rest, None), |(rest, query)| (rest, Some(query)));
    let path = tidy(rest);
    if path != whole {
        let query =
            inner.or(request.uri().query()).map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(uri) = (path + &query).parse() {
            *request.uri_mut() = uri;
            if is_misspelt {
                request.extensions_mut().insert(Misspelt);
            }
        }
    }
}

/// Every route is in lower case, and ends in a letter or a digit.
fn tidy(path: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    let trimmed = decoded.trim_end_matches(|c: char| !c.is_alphanumeric());
    if !trimmed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-.".contains(&byte)) {
        return path.into();
    }
    let parts: Vec<&str> = trimmed.split('/').filter(|part| !part.is_empty()).collect();
    format!("/{}", parts.join("/")).replace("/analyze", "/analyse")
}
