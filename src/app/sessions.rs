//! Where sessions are kept. The session middleware calls these.

use std::sync::Arc;

use super::{browser::Browser, error::Error, records::SessionData, state::App};
use crate::store::{Key, Kind};

/// A session that has no row has the default data.
pub async fn load(app: &App, id: u128) -> Result<SessionData, Error> {
    Ok(app.read(vec![Key::of(id)]).await?.pop().unwrap_or_default())
}

/// The last to save wins. A session alone opens no player and no number, so a lost change costs at most typing a number again.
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
