//! Which certificates the client trusts.

use std::env;
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, crypto};
use rustls_platform_verifier::Verifier;
use tokio_tungstenite::Connector;

/// Makes a connector that asks the system whether to trust a server, as a browser does, and that
/// also trusts the certificates in `SSL_CERT_FILE`. Windows fetches a root that it lacks only
/// when it is asked in this way.
pub fn connector() -> Result<Connector, String> {
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but needs only a C compiler"
    )]
    let provider = Arc::new(crypto::ring::default_provider());
    let roots = named_roots()?;
    let verifier = if roots.is_empty() {
        Verifier::new(provider.clone())
    } else {
        Verifier::new_with_extra_roots(roots, provider.clone())
    };
    let verifier = verifier.map_err(|error| error.to_string())?;
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        // This is rustls's name for any verifier but its own.
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

/// Reads the certificates in the file that `SSL_CERT_FILE` names, if it names one.
fn named_roots() -> Result<Vec<CertificateDer<'static>>, String> {
    let Some(file) = env::var_os("SSL_CERT_FILE").filter(|file| !file.is_empty()) else {
        return Ok(Vec::new());
    };
    let roots = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    roots.map_err(|error| format!("SSL_CERT_FILE: {error}"))
}
