//! Builds and starts the servers in `benches/rivals`, a package of its own.

use std::{collections::HashMap, path::Path, process::Command};

use serde_json::json;

use crate::support::{Page, Server};

const HEADERS: [&str; 7] = [
    "content-type",
    "location",
    "set-cookie",
    "cache-control",
    "content-security-policy",
    "x-content-type-options",
    "referrer-policy",
];

/// Saves a real board page and a real redirect for the rivals to send.
pub fn record(server: &Server, folder: &Path) {
    let mut browser = server.browser();
    let form = browser.get("/").form("Take 1 from row 4");
    let redirect = browser.submit_only(&form).unwrap();
    let page = browser.get("/");
    let headers = |page: &Page| -> HashMap<_, _> {
        let all = HEADERS.map(|name| (name, page.header(name).to_owned()));
        all.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    };
    let recorded = json!([page.body, headers(&page), headers(&redirect)]);
    std::fs::write(folder.join("recorded.json"), recorded.to_string()).unwrap();
}

/// `kind` is `bare` or `stock`. [`record`] must have been called with the same `folder`.
pub fn start(kind: &str, folder: &Path) -> Server {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rivals");
    let build = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--examples", "--target-dir"])
        .arg(&target)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rivals"))
        .status();
    assert!(build.unwrap().success(), "the rivals did not build");
    Server::spawn(Command::new(target.join("release/examples/rivals")).arg(kind).arg(folder))
}
