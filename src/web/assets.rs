//! The files of `static/`, inside the binary, under names that change with their content.

use std::{io::Read, sync::LazyLock};

use axum::{
    http::{
        HeaderMap, HeaderValue, Uri,
        header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY},
    },
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};

use super::{error::AppError, middleware::cache::Cache};

const CSS: &str = "text/css; charset=utf-8";

static ASSETS: LazyLock<[Asset; 7]> = LazyLock::new(|| {
    [
        Asset::new("site.css", CSS, include_bytes!(concat!(env!("OUT_DIR"), "/site.css"))),
        Asset::new("study.css", CSS, include_bytes!(concat!(env!("OUT_DIR"), "/study.css"))),
        Asset::new("icon.svg", "image/svg+xml", include_bytes!("../../static/icon.svg")),
        Asset::new("icon-180.png", "image/png", include_bytes!("../../static/icon-180.png")),
        Asset::new("icon-192.png", "image/png", include_bytes!("../../static/icon-192.png")),
        Asset::new("icon-512.png", "image/png", include_bytes!("../../static/icon-512.png")),
        Asset::new("preview.png", "image/png", include_bytes!("../../static/preview.png")),
    ]
});

pub struct Asset {
    name: &'static str,
    hashed_name: String,
    content_type: &'static str,
    plain: &'static [u8],
    gzipped: Option<Vec<u8>>,
}

impl Asset {
    fn new(name: &'static str, content_type: &'static str, plain: &'static [u8]) -> Self {
        let mut gzipped = Vec::new();
        let size = GzEncoder::new(plain, Compression::best()).read_to_end(&mut gzipped);
        Self {
            name,
            hashed_name: name.replacen('.', &format!(".{}.", fingerprint(plain)), 1),
            content_type,
            plain,
            gzipped: size.is_ok_and(|size| size < plain.len() * 9 / 10).then_some(gzipped),
        }
    }

    pub fn hashed_name(name: &str) -> &str {
        ASSETS.iter().find(|asset| asset.name == name).map_or(name, |asset| &asset.hashed_name)
    }
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub async fn serve(uri: Uri, headers: HeaderMap) -> Result<Response, AppError> {
    let file = uri.path().rsplit('/').next().unwrap_or_default();
    let [stem, _, extension] = file.split('.').collect::<Vec<_>>()[..] else {
        return Err(AppError::NotFound);
    };
    let asset = ASSETS
        .iter()
        .find(|asset| asset.name.split_once('.') == Some((stem, extension)))
        .ok_or(AppError::NotFound)?;
    // A page from another version names another hash. It gets this version's file, uncached.
    let cache = if file == asset.hashed_name { Cache::Forever } else { Cache::Never };
    let common = [
        (CONTENT_TYPE, HeaderValue::from_static(asset.content_type)),
        (VARY, ACCEPT_ENCODING.into()),
    ];
    Ok(match &asset.gzipped {
        Some(gzipped) if accepts_gzip(&headers) => {
            (cache, common, [(CONTENT_ENCODING, "gzip")], gzipped.as_slice()).into_response()
        }
        _ => (cache, common, asset.plain).into_response(),
    })
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted =
        headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').filter_map(|item| item.trim().strip_prefix("gzip")).any(|weight| {
        weight.split_once("q=").is_none_or(|(_, quality)| {
            quality.trim().parse::<f32>().is_ok_and(|quality| quality > 0.0)
        })
    })
}
