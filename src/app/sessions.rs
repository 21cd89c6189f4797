//! Loads and saves sessions, for the store behind tower-sessions.
//!
//! Two kinds of write go round it. Signing in must be in the same commit as the player, or a crash
//! between the two would lose the player. And another browser's session is known only by its hash.

use std::sync::Arc;

use super::{browser::Browser, error::Error, records::SessionData, state::App};
use crate::store::{Key, Kind};

/// A session that has no row has the default data.
pub async fn load(app: &App, id: u128) -> Result<SessionData, Error> {
    Ok(app.read(vec![Key::of(id)]).await?.pop().unwrap_or_default())
}

/// The last to save wins. Access is checked against the player and the number, and never against
/// the session alone, so a lost change costs at most typing a number again.
pub async fn save(app: Arc<App>, id: u128, data: &SessionData) -> Result<(), Error> {
    Browser::none(app)
        .transact(async move |tx| {
            tx.preload(Kind::Session, vec![Key::of(id)]).await?;
            tx.put(Key::of(id), data);
            Ok(())
        })
        .await
}

pub async fn delete(app: Arc<App>, id: u128) -> Result<(), Error> {
    Browser::none(app).transact(async move |tx| tx.delete(Kind::Session, Key::of(id)).await).await
}
