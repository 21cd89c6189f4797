//! What all requests share.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use ipnet::IpNet;
use tokio::sync::Semaphore;

use super::{
    base_url::{BaseUrl, PublicUrl},
    blocking::BlockingPool,
    long_poll::LongPolls,
    middleware::{metrics::Metrics, security::FrameAncestors},
    rate_limit::RateLimit,
    session_store::Sessions,
    urls::Urls,
};
use crate::{app::App, i18n::Messages};

#[derive(Default)]
pub struct Settings {
    pub public_url: Option<PublicUrl>,
    pub listening_on: Option<SocketAddr>,
    /// Who runs the site, for the privacy page.
    pub contact: Option<String>,
    pub frame_ancestors: FrameAncestors,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
}

pub struct AppState {
    pub app: Arc<App>,
    pub sessions: Arc<Sessions>,
    pub base_url: BaseUrl,
    /// Who runs the site, for the privacy page.
    pub contact: Option<String>,
    pub frame_ancestors: FrameAncestors,
    pub metrics: Arc<Metrics>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit: RateLimit,
    pub long_polls: LongPolls,
    /// Limits how many of a class's long polls are being checked at once.
    pub class_poll_checks: Semaphore,
    /// Runs theory, analysis and the teacher's pages.
    pub costly_pages: BlockingPool,
    /// Renders games with hundreds of sticks, so that their players do not queue behind those
    /// pages.
    pub large_boards: BlockingPool,
    /// The language codes, with the site's default first.
    pub languages: Vec<&'static str>,
    /// One for each of `languages`, with links that begin with its code.
    pub locales: Vec<Locale>,
    /// The default language, with links that name no language.
    unprefixed: Locale,
}

/// The site in one language.
pub struct Locale {
    pub t: &'static Messages,
    pub urls: Arc<Urls>,
}

impl AppState {
    pub fn new(
        settings: Settings,
        languages: &'static [Messages],
        app: App,
        max_connections: usize,
    ) -> Self {
        let base_url = BaseUrl::new(settings.public_url, settings.listening_on);
        let locale = |t, code| Locale { t, urls: Arc::new(Urls::new(base_url.prefix(), code)) };
        let app = Arc::new(app);
        Self {
            sessions: Arc::new(Sessions(app.clone())),
            contact: settings.contact,
            frame_ancestors: settings.frame_ancestors,
            metrics: Arc::new(Metrics::new(&app)),
            rate_limit: RateLimit::new(settings.rate_limit),
            trusted_proxies: settings.trusted_proxies,
            long_polls: LongPolls::new(max_connections),
            class_poll_checks: Semaphore::new(16),
            costly_pages: BlockingPool::default(),
            large_boards: BlockingPool::default(),
            languages: languages.iter().map(Messages::code).collect(),
            locales: languages.iter().map(|t| locale(t, Some(t.code()))).collect(),
            unprefixed: locale(&languages[0], None),
            base_url,
            app,
        }
    }

    /// Forgets clients' addresses once they are no longer needed.
    pub async fn prune_forever(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.rate_limit.prune();
            self.app.prune();
        }
    }

    /// The locale at `index` in `languages`, or the one for an address that names no language.
    pub fn locale(&self, index: Option<usize>) -> &Locale {
        index.map_or(&self.unprefixed, |index| &self.locales[index])
    }
}
