//! Judges a server's certificate. `docs/postgresql.md` says where libpq accepts more.

use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::WebPkiSupportedAlgorithms,
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, Version,
    der::{Decode, Encode, oid::db},
};

#[derive(Debug)]
pub struct Roots {
    store: RootCertStore,
    certificates: Vec<CertificateDer<'static>>,
}

impl Roots {
    pub fn new(certificates: Vec<CertificateDer<'static>>) -> Self {
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates.iter().cloned());
        Self { store, certificates }
    }
}

/// The web's rules, and two kinds of certificate that they refuse but PostgreSQL's manual makes:
/// one that is its own authority, and one of version 1 that a root has signed directly.
#[derive(Debug)]
pub struct Verifier {
    /// `None` if the connection is only to be encrypted.
    pub roots: Option<Roots>,
    pub checks_name: bool,
    pub algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    fn is_issued_by_a_root(&self, certificate: &Certificate, roots: &Roots) -> bool {
        let (Ok(signed), signature) =
            (certificate.tbs_certificate.to_der(), &certificate.signature)
        else {
            return false;
        };
        let issuers = roots.certificates.iter().filter_map(|root| parse(root).ok());
        issuers
            .filter(|root| root.tbs_certificate.subject == certificate.tbs_certificate.issuer)
            .any(|root| {
                self.algorithms.all.iter().any(|algorithm| {
                    algorithm.verify_signature(key(&root), &signed, signature.raw_bytes()).is_ok()
                })
            })
    }

    /// rustls's own check cannot find the key in a certificate of version 1.
    fn check_handshake(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(certificate)?;
        let schemes = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        schemes
            .flat_map(|(_, algorithms)| *algorithms)
            .find(|algorithm| {
                algorithm.verify_signature(key(&certificate), message, signed.signature()).is_ok()
            })
            .map(|_| HandshakeSignatureValid::assertion())
            .ok_or(CertificateError::BadSignature.into())
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        der: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let certificate = parse(der)?;
        let fields = &certificate.tbs_certificate;
        if fields.version == Version::V1 || fields.subject == fields.issuer {
            let [from, to] = [fields.validity.not_before, fields.validity.not_after]
                .map(|time| time.to_unix_duration().as_secs());
            if !self.is_issued_by_a_root(&certificate, roots) {
                return Err(CertificateError::UnknownIssuer.into());
            }
            if !(from..=to).contains(&now.as_secs()) {
                return Err(CertificateError::Expired.into());
            }
        } else {
            let parsed = ParsedCertificate::try_from(der)?;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &roots.store,
                intermediates,
                now,
                self.algorithms.all,
            )?;
        }
        if self.checks_name {
            check_name(der, &certificate, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if parse(certificate)?.tbs_certificate.version == Version::V1 {
            return self.check_handshake(message, certificate, signed);
        }
        rustls::crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = parse(certificate)?.tbs_certificate.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?.into();
        rustls::crypto::verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// The common name counts only when there are no alternative names of any kind.
fn check_name(
    der: &CertificateDer<'_>,
    certificate: &Certificate,
    name: &ServerName<'_>,
) -> Result<(), Error> {
    let fields = &certificate.tbs_certificate;
    let mut extensions = fields.extensions.iter().flatten();
    if extensions.any(|extension| extension.extn_id == db::rfc5280::ID_CE_SUBJECT_ALT_NAME) {
        return verify_server_name(&ParsedCertificate::try_from(der)?, name);
    }
    let mut parts = fields.subject.0.iter().flat_map(|part| part.0.iter());
    let common_name = parts.find(|part| part.oid == db::rfc4519::CN);
    if common_name
        .is_some_and(|part| part.value.value().eq_ignore_ascii_case(name.to_str().as_bytes()))
    {
        Ok(())
    } else {
        Err(CertificateError::NotValidForName.into())
    }
}

fn parse(der: &CertificateDer<'_>) -> Result<Certificate, Error> {
    Certificate::from_der(der).map_err(|_| CertificateError::BadEncoding.into())
}

fn key(certificate: &Certificate) -> &[u8] {
    certificate.tbs_certificate.subject_public_key_info.subject_public_key.raw_bytes()
}
