//! A client that keeps cookies, follows redirects and submits forms as a browser does.

use std::{collections::BTreeMap, time::Duration};

use tower_sessions::cookie::Cookie;
use ureq::{
    Agent,
    http::Request,
    tls::{Certificate, RootCerts, TlsConfig},
};
use url::Url;

use super::{Page, page::Form};

/// A clone is a second tab.
#[derive(Clone)]
pub struct Browser {
    /// With no slash at its end.
    pub site: String,
    pub cookies: BTreeMap<String, Cookie<'static>>,
    pub accepts_cookies: bool,
    /// Sent with every request, in place of any that the browser would send itself.
    pub headers: Vec<(&'static str, String)>,
    agent: Agent,
}

impl Browser {
    pub fn new(site: &str) -> Self {
        Self::trusting(site, None)
    }

    pub fn trusting(site: &str, certificate: Option<&[u8]>) -> Self {
        let roots = Vec::from_iter(certificate.map(|pem| Certificate::from_pem(pem).unwrap()));
        let agent = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(30)))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots)).build());
        Self {
            site: site.into(),
            cookies: BTreeMap::new(),
            accepts_cookies: true,
            headers: Vec::new(),
            agent: agent.build().into(),
        }
    }

    /// The same cookies, sent to another server.
    pub fn at(&self, site: &str) -> Self {
        Self { site: site.into(), ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((name, value.into()));
        browser
    }

    pub fn url(&self, path: &str) -> Url {
        format!("{}{path}", self.site).parse().unwrap()
    }

    pub fn get(&mut self, path: &str) -> Page {
        self.open(self.url(path))
    }

    pub fn open(&mut self, url: Url) -> Page {
        let page = self.send(url, None).unwrap();
        self.follow(page)
    }

    pub fn post(&mut self, path: &str, body: &str) -> Page {
        let page = self.send(self.url(path), Some(body)).unwrap();
        self.follow(page)
    }

    pub fn submit(&mut self, form: &Form) -> Page {
        let page = self.submit_only(form).unwrap();
        self.follow(page)
    }

    /// Does not follow the redirect, and lets the connection fail.
    pub fn submit_only(&mut self, form: &Form) -> Result<Page, ureq::Error> {
        let fields = form.body();
        let mut url = form.action.clone();
        if !form.is_post {
            url.set_query(Some(&fields));
        }
        self.send(url, form.is_post.then_some(&fields))
    }

    /// Presses the button or link whose text begins with `label`.
    pub fn press(&mut self, page: &Page, label: &str) -> Page {
        match page.link(label) {
            Some(url) if page.try_form(label).is_none() => self.open(url),
            _ => self.submit(&page.form(label)),
        }
    }

    pub fn take(&mut self, page: &Page, (row, take): (usize, u64)) -> Page {
        self.press(page, &format!("Take {take} from row {row}"))
    }

    pub fn start(&mut self, query: &str) -> Page {
        let form = self.get(&format!("/new?{query}"));
        self.press(&form, "Start the game")
    }

    /// Takes single sticks until the game ends.
    pub fn finish(&mut self, mut page: Page) -> Page {
        while !page.is_over() {
            page = self.press(&page, "Take 1 from");
        }
        page
    }

    fn follow(&mut self, page: Page) -> Page {
        match page.header("location") {
            "" => page,
            location => self.open(page.url.join(location).unwrap()),
        }
    }

    pub fn send(&mut self, url: Url, body: Option<&str>) -> Result<Page, ureq::Error> {
        let applies = |cookie: &&Cookie| {
            let path = cookie.path().unwrap().trim_end_matches('/');
            format!("{}/", url.path()).starts_with(&format!("{path}/"))
                && (url.scheme() == "https" || cookie.secure() != Some(true))
        };
        let cookies: Vec<_> = self
            .cookies
            .values()
            .filter(applies)
            .map(|cookie| cookie.stripped().to_string())
            .collect();
        let mut headers = BTreeMap::from([("cookie", cookies.join("; "))]);
        if body.is_some() {
            headers.insert("origin", url.origin().ascii_serialization());
            headers.insert("content-type", "application/x-www-form-urlencoded".into());
        }
        headers.extend(self.headers.clone());
        let request = Request::builder().uri(&url[..url::Position::AfterQuery]);
        let request = headers
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .fold(request, |request, (name, value)| request.header(*name, value));
        let response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body)?)?,
            None => self.agent.run(request.body(())?)?,
        };

        let (head, mut body) = response.into_parts();
        for line in head.headers.get_all("set-cookie").iter().filter(|_| self.accepts_cookies) {
            let cookie = Cookie::parse(line.to_str().unwrap().to_owned()).unwrap();
            match cookie.value() {
                "" => self.cookies.remove(cookie.name()),
                _ => self.cookies.insert(cookie.name().into(), cookie),
            };
        }
        Ok(Page::new(url, head.status.as_u16(), head.headers, body.read_to_vec()?))
    }
}
