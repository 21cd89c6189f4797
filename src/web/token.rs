//! Form tokens, and the ids that follow from them.
//!
//! A new session, match, seat or class gets an id that is derived from a random hidden field. So both
//! halves of a double click make the same one.

use sha2::{Digest, Sha256};

use super::params::{Field, RawParams};

pub fn form_token() -> (Field, String) {
    (Field::FormToken, format!("{:032x}", rand::random::<u128>()))
}

/// The form's token, or a random one if a script has sent none.
pub fn secret(form: &RawParams) -> String {
    form.form_token().map_or_else(|| form_token().1, Into::into)
}

/// A number that follows from `secret`, and differs for each `purpose`. It is the same in every release.
pub fn digest(purpose: &str, secret: impl AsRef<[u8]>) -> u128 {
    let hash = Sha256::new().chain_update(purpose).chain_update(secret).finalize();
    u128::from_le_bytes(std::array::from_fn(|index| hash[index]))
}
