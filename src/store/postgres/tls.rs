//! What each `sslmode` demands of the server's certificate.

use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use rustls::{
    ClientConfig,
    crypto::ring,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    passfile::in_libpq_folder,
    url::Options,
    verifier::{Roots, Verifier},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

const MODES: [(&str, Mode); 6] = [
    ("disable", Mode::Disable),
    ("allow", Mode::Allow),
    ("prefer", Mode::Prefer),
    ("require", Mode::Require),
    ("verify-ca", Mode::VerifyCa),
    ("verify-full", Mode::VerifyFull),
];

pub struct Tls {
    /// With and without TLS, in the order in which they may be tried.
    pub attempts: &'static [SslMode],
    pub connector: MakeRustlsConnect,
}

impl Tls {
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let wants_system = options.get("sslrootcert") == Some("system");
        let usual = if wants_system { Mode::VerifyFull } else { Mode::Prefer };
        let mode = options.one_of("sslmode", &MODES)?.unwrap_or(usual);
        ensure!(!wants_system || mode == usual, "sslrootcert=system needs sslmode=verify-full");

        #[allow(
            deprecated,
            reason = "unlike the default provider, it builds anywhere with a C compiler"
        )]
        let provider = Arc::new(ring::default_provider());
        let mut verifier = Verifier {
            roots: None,
            checks_name: mode == Mode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let read =
            |name, usual| if mode == Mode::Disable { Ok(None) } else { pem(options, name, usual) };
        match if wants_system { None } else { read("sslrootcert", "root.crt")? } {
            Some(pem) => verifier.roots = Some(Roots::new(certificates(&pem, "sslrootcert")?)),
            None if mode >= Mode::VerifyCa => {
                verifier.roots = Some(Roots::new(rustls_native_certs::load_native_certs().certs));
                // Anyone can get some certificate from a public authority, so the name must count.
                verifier.checks_name = true;
            }
            None => {}
        }
        if let Some(list) = in_libpq_folder("root.crl").filter(|_| verifier.roots.is_some()) {
            bail!(
                "nimsum cannot check certificates against {}: move that file away",
                list.display()
            );
        }
        let config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let config = match (read("sslcert", "postgresql.crt")?, read("sslkey", "postgresql.key")?) {
            (Some(chain), Some(key)) => {
                let key = PrivateKeyDer::from_pem_slice(&key)
                    .map_err(|_| anyhow!("sslkey holds no unencrypted private key in PEM form"))?;
                config
                    .with_client_auth_cert(certificates(&chain, "sslcert")?, key)
                    .context("sslcert must be a version 3 certificate for the key in sslkey")?
            }
            (None, None) => config.with_no_client_auth(),
            _ => bail!("sslcert and sslkey must be given together"),
        };
        let attempts: &[SslMode] = match mode {
            Mode::Disable => &[SslMode::Disable],
            Mode::Allow => &[SslMode::Disable, SslMode::Require],
            // libpq tries again in plain text if TLS fails. Here a server that offers TLS must use
            // it.
            Mode::Prefer => &[SslMode::Prefer],
            _ => &[SslMode::Require],
        };
        Ok(Self { attempts, connector: MakeRustlsConnect::new(config) })
    }
}

/// The option's own text, or the file that it names, or libpq's `usual` file.
fn pem(options: &Options, name: &str, usual: &str) -> anyhow::Result<Option<Vec<u8>>> {
    let path = match options.get(name) {
        Some(text) if text.contains("-----BEGIN") => return Ok(Some(text.into())),
        given => given.map(Into::into).or_else(|| in_libpq_folder(usual)),
    };
    let read = |path| std::fs::read(&path).with_context(|| format!("cannot read {name} {path:?}"));
    path.map(read).transpose()
}

fn certificates(pem: &[u8], name: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let all = CertificateDer::pem_slice_iter(pem).collect::<Result<Vec<_>, _>>();
    all.ok()
        .filter(|all| !all.is_empty())
        .with_context(|| format!("{name} holds no PEM certificate"))
}
