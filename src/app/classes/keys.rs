//! Making a teacher's key.

use std::sync::Arc;

use super::access::{as_teacher, class_by_code};
use crate::{
    app::{browser::Browser, error::Error, records::Class, state::App, transaction::Transaction},
    play::{ClassCode, TeacherKey},
    problem::Problem,
    store::Key,
};

/// Makes a teacher's key, and cancels the last. The same form, sent again by a double click or a
/// reload, gives the same key for as long as that is the latest. `replaced` is the class's
/// `keys_made` when the form was drawn.
pub async fn make_key(
    browser: &Browser,
    code: ClassCode,
    replaced: u64,
    fingerprint: &str,
) -> Result<TeacherKey, Error> {
    browser
        .transact(async move |tx| {
            let (_, class) = as_teacher(tx, code).await?;
            let secret = class.key().child(tx.session.id.to_le_bytes()).child(fingerprint);
            let key = TeacherKey::new(class.id, secret.to_id());
            // An old form must neither bring back a key that has been cancelled, nor cancel the
            // present one.
            if class.keys_made != replaced && class.key_hash != Some(Key::of(key)) {
                return Err(Problem::KeyReplaced.into());
            }
            Ok(set_key(tx, class, key))
        })
        .await
}

/// As [`make_key`], for the host, who needs no right to the class.
pub async fn issue_key(app: Arc<App>, code: ClassCode) -> Result<TeacherKey, Error> {
    Browser::none(app)
        .transact(async move |tx| {
            let class = class_by_code(tx, code).await?.ok_or(Error::NoSuchClass)?;
            let key = TeacherKey::new(class.id, rand::random());
            Ok(set_key(tx, class, key))
        })
        .await
}

fn set_key(tx: &mut Transaction, mut class: Class, key: TeacherKey) -> TeacherKey {
    class.keys_made += u64::from(class.key_hash != Some(Key::of(key)));
    (class.key_hash, class.key_made_in) = (Some(Key::of(key)), Some(tx.browser));
    tx.put(class.key(), &class);
    key
}
