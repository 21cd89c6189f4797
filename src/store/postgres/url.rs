//! A `postgres://` URL and the `PG…` variables, as far as `docs/postgresql.md` promises.
//!
//! An option that is not understood is refused, since it may have been the one that made the
//! connection safe. No error repeats a value, which could be part of a password.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use percent_encoding::percent_decode_str;

const INVALID: &str = "this is not a valid URL: write postgres://user:password@host:port/database?sslmode=MODE, \
    with any odd characters in the password percent-encoded";

/// Each option, and the variable that stands in for it.
const OPTIONS: [(&str, &str); 17] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("passfile", "PGPASSFILE"),
    ("application_name", "PGAPPNAME"),
    ("options", "PGOPTIONS"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("gssencmode", "PGGSSENCMODE"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];

/// Variables that could make a connection safer, each with the values that ask for nothing more
/// than nimsum does.
const UNSUPPORTED: [(&str, &[&str]); 8] = [
    ("PGSERVICE", &[]),
    ("PGREQUIRESSL", &["0"]),
    ("PGREQUIREAUTH", &[]),
    ("PGREQUIREPEER", &[]),
    ("PGSSLCRL", &[]),
    ("PGSSLCRLDIR", &[]),
    ("PGSSLCERTMODE", &["allow"]),
    ("PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
];

pub struct Options(BTreeMap<&'static str, String>);

impl Options {
    /// `address` is what follows `://`.
    pub fn read(address: &str) -> anyhow::Result<Self> {
        let mut options = Self(BTreeMap::new());
        let (address, query) = split_query(address);
        let (authority, database) = address.split_once('/').unwrap_or((address, ""));
        // An unencoded slash pushes the rest of a password into the database's name, which is
        // shown.
        ensure!(!database.contains('@'), INVALID);
        let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(host_and_port).unzip();
        let (hosts, ports) = (hosts.join(","), ports.join(","));
        ensure!(ports.bytes().all(|byte| byte.is_ascii_digit() || byte == b','), INVALID);
        for (name, text) in [
            ("host", hosts.as_str()),
            ("port", &ports),
            ("dbname", database),
            ("user", user),
            ("password", password),
        ] {
            options.set(name, &percent_decode_str(text).decode_utf8().ok().context(INVALID)?)?;
        }
        for (name, value) in url::form_urlencoded::parse(escape_pluses(query).as_bytes()) {
            ensure!(!name.contains('@'), INVALID);
            options.set(&name, &value)?;
        }
        for (variable, harmless) in UNSUPPORTED {
            let value = std::env::var(variable).unwrap_or_default();
            let is_harmless =
                value.is_empty() || harmless.iter().any(|it| it.eq_ignore_ascii_case(&value));
            ensure!(
                is_harmless,
                "nimsum cannot honour {variable}: unset it, and put the options in the URL"
            );
        }
        for (name, variable) in OPTIONS {
            if let Some(value) = std::env::var(variable).ok().filter(|value| !value.is_empty()) {
                options.0.entry(name).or_insert(value);
            }
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        if (name, value) == ("ssl", "true") {
            return self.set("sslmode", self.at_least_require());
        }
        let Some(&(name, _)) = OPTIONS.iter().find(|(known, _)| *known == name) else {
            let known = OPTIONS.map(|(name, _)| name).join(", ");
            bail!("nimsum cannot honour the option {name:?}; it knows {known}");
        };
        ensure!(name != "sslmode" || !value.is_empty(), "the option \"sslmode\" has no value");
        match self.0.get_mut(name) {
            Some(earlier) if name == "options" => earlier.extend([" ", value]),
            _ if value.is_empty() => {}
            _ => drop(self.0.insert(name, value.into())),
        }
        Ok(())
    }

    fn at_least_require(&self) -> &'static str {
        let stricter = ["verify-ca", "verify-full"];
        stricter.into_iter().find(|&mode| self.get("sslmode") == Some(mode)).unwrap_or("require")
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The meaning of an option with a few fixed values.
    pub fn one_of<T: Copy>(&self, name: &str, values: &[(&str, T)]) -> anyhow::Result<Option<T>> {
        let Some(given) = self.get(name) else { return Ok(None) };
        let found = values.iter().find(|(value, _)| value.eq_ignore_ascii_case(given));
        found.map(|&(_, meaning)| Some(meaning)).with_context(|| {
            let values: Vec<_> = values.iter().map(|(value, _)| *value).collect();
            format!("nimsum can honour the option {name:?} only as {}", values.join(", "))
        })
    }

    /// The entry for host number `index` in an option that lists one for each host, or one for all.
    pub fn for_host(&self, name: &str, index: usize) -> Option<&str> {
        let list = self.get(name)?;
        let entry = if list.contains(',') { list.split(',').nth(index)? } else { list };
        Some(entry).filter(|entry| !entry.is_empty())
    }
}

/// A `?` before the `@` is part of the password, unless an option follows it.
fn split_query(address: &str) -> (&str, &str) {
    let login_end =
        address.split('/').next().and_then(|authority| authority.find('@')).unwrap_or(0);
    let starts_query =
        |&(at, _): &(usize, &str)| at >= login_end || address[at..login_end].contains('=');
    address
        .match_indices('?')
        .find(starts_query)
        .map_or((address, ""), |(at, _)| (&address[..at], &address[at + 1..]))
}

/// A `+` is itself, as in libpq, except where only a space makes sense.
fn escape_pluses(query: &str) -> String {
    let is_form_encoded =
        |pair: &str| pair.starts_with("options=-c+") || pair.contains("-----BEGIN+");
    let escape =
        |pair: &str| if is_form_encoded(pair) { pair.into() } else { pair.replace('+', "%2B") };
    query.split('&').map(escape).collect::<Vec<String>>().join("&")
}

/// The port is empty if there is none.
fn host_and_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((ipv6, port)) => (ipv6, port.trim_start_matches(':')),
        None => text.split_once(':').unwrap_or((text, "")),
    }
}
